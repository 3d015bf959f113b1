import { ask } from "../harness/child.ts";
import { requireWhole } from "../harness/complete.ts";
import { startTelegramMock } from "../harness/telegram-mock.ts";
import { ms, number, type Result } from "../report/figures.ts";
import { ANSWER, type Capacity, type Contender } from "./scale-search.ts";

/** The mock stays in this process, so that its work is not counted. */
async function capacityOf(contender: Contender) {
  const mock = await startTelegramMock();
  const script = new URL("scale-child.js", import.meta.url);
  const capacity = await ask<Capacity>(script, [contender, mock.url]);
  for (const chat of capacity.sampleChats) requireWhole(contender, ANSWER, mock.messages(chat));
  await mock.close();
  return { ...capacity, callsPerTurn: mock.calls() / capacity.turnsRun };
}

/** Each count is known only between the most that passed and the fewest that failed. */
const ratioOf = (above: Capacity, below: Capacity) => ({
  median: above.passed / below.passed,
  least: above.passed / below.failed,
  most: above.failed / below.passed,
});

export async function run(): Promise<Result> {
  const all = {
    Draftwire: await capacityOf("Draftwire"),
    "Chat SDK": await capacityOf("Chat SDK"),
    Floor: await capacityOf("Floor"),
  };
  const { Draftwire: ours, "Chat SDK": peer, Floor: floor } = all;
  const [overPeer, underFloor] = [ratioOf(ours, peer), ratioOf(floor, ours)];
  const common = { work: "Turns at once on one core", ours: `${ours.passed} turns` };
  return {
    figures: [
      {
        ...common,
        other: `Chat SDK ${peer.passed}`,
        ratio: overPeer,
        target: "10x more",
        met: overPeer.median >= 10,
        leastRatio: 10,
      },
      {
        ...common,
        other: `the floor ${floor.passed}`,
        ratio: underFloor,
        target: "at most 2x",
        met: underFloor.median <= 2,
      },
    ],
    tables: [
      {
        caption: "At the highest count that passed:",
        head: ["", "Passed", "Failed", "CPU per turn", "Delay at p99", "Calls per turn"],
        rows: Object.entries(all).map(([name, each]) => [
          name,
          String(each.passed),
          String(each.failed),
          ms(each.cpuPerTurnMs),
          ms(each.delayMs),
          number(each.callsPerTurn),
        ]),
      },
    ],
  };
}
