import { createHash } from "node:crypto";
import { readFile, readlink } from "node:fs/promises";
import { hostname } from "node:os";

/** A name is `place-pid-start`. A pid means something only in its place: one boot of one container. */
export async function nameThisProcess(): Promise<string> {
  const place = await Promise.all([
    readFile("/proc/sys/kernel/random/boot_id", "utf8").catch(() => ""),
    readlink("/proc/self/ns/pid").catch(() => ""),
  ]);
  const hash = createHash("sha256").update([hostname(), ...place].join());
  return [hash.digest("hex").slice(0, 12), process.pid, (await startOf(process.pid)) ?? 0].join(
    "-",
  );
}

/** Whether `owner` still runs. Undefined where the system cannot tell, so that the lease decides. */
export async function isRunning(owner: string, self: string): Promise<boolean | undefined> {
  if (owner === self) return true;
  const [place, pid, start] = owner.split("-");
  if (place !== self.split("-")[0]) return undefined;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ESRCH") return false;
  }
  const current = await startOf(Number(pid));
  return current === undefined ? undefined : current === start;
}

/** On Linux, tells a process from a later one with the same pid. */
async function startOf(pid: number): Promise<string | undefined> {
  const stat = await readFile(`/proc/${pid}/stat`, "utf8").catch(() => undefined);
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields?.[0] === "Z" ? "exited" : fields?.[19];
}
