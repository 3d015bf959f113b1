import { expect, test } from "vitest";

/** What every journal does. `workers()` gives three that share one empty store. */
export function journalContract(workers) {
  test("a released turn comes back with its records, in order", async () => {
    const [first, second] = await workers();
    const entry = await first.open("t1");
    await entry.append([{ n: 1, text: "two\nlines 🙂 \ud83d" }, { n: 2 }]);
    await entry.append([{ n: 3 }]);
    await entry.release();
    expect(await second.claimOrphans()).toMatchObject([
      { turnId: "t1", records: [{ n: 1, text: "two\nlines 🙂 \ud83d" }, { n: 2 }, { n: 3 }] },
    ]);
  });

  test("nobody claims a held turn or a removed one", async () => {
    const [first, second] = await workers();
    await (await first.open("held")).append([{ n: 1 }]);
    const done = await first.open("done");
    await done.append([{ n: 1 }]);
    await done.remove();
    expect([await first.claimOrphans(), await second.claimOrphans()]).toEqual([[], []]);
  });

  test("racing claimants never get the same turn", async () => {
    const journals = await workers();
    const ids = Array.from({ length: 40 }, (_, index) => `t${index + 10}`);
    for (const id of ids) await (await journals[0].open(id)).release();
    const claims = await Promise.all([...journals, ...journals].map((each) => each.claimOrphans()));
    const claimed = claims.flat().map(({ turnId }) => turnId);
    expect(claimed.sort((a, b) => a.localeCompare(b))).toEqual(ids);
  });

  test("a claimant can add records and pass the turn on", async () => {
    const [first, second, third] = await workers();
    const entry = await first.open("t1");
    await entry.append([{ n: 1 }]);
    await entry.release();
    await expect(entry.append([{ n: "late" }])).rejects.toThrow(/ENOENT|no longer holds/);
    const [orphan] = await second.claimOrphans();
    await orphan.append([{ n: 2 }]);
    await orphan.release();
    expect((await third.claimOrphans())[0].records).toEqual([{ n: 1 }, { n: 2 }]);
  });
}
