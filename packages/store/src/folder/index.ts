import { mkdir, readdir, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Journal, JournalEntry, Orphan } from "@draftwire/core";
import { heartbeat } from "../heartbeat.ts";
import { isRunning, nameThisProcess } from "./owner.ts";
import { TurnFile } from "./turn-file.ts";

export interface FolderStoreOptions {
  /**
   * How long a process that cannot be looked up, such as one in another container, keeps its turns
   * after its last sign of life. Default: 30,000.
   */
  leaseMs?: number;
}

/** The owner is part of the name, so one rename claims a turn, and only one claimant can win. */
const TURN_FILE = /^(\w+)\.([\w-]+)\.turn\.jsonl$/;
const NOBODY = "released";

/** A journal in a folder that only this user can read. The folder is created when first needed. */
export function folderStore(
  folder: string,
  { leaseMs = 30_000 }: FolderStoreOptions = {},
): { journal: Journal } {
  const root = resolve(folder);
  const pathOf = (turnId: string, owner: string): string =>
    join(root, `${turnId}.${owner}.turn.jsonl`);
  const held = new Set<string>();
  const touch = (path: string): Promise<void> => utimes(path, new Date(), new Date());
  const lease = heartbeat(
    leaseMs,
    () => held.size > 0,
    () => Promise.all([...held].map(touch)),
  );
  let name: Promise<string> | undefined;
  const self = (): Promise<string> => (name ??= nameThisProcess());

  function hold(turnId: string, file: TurnFile): JournalEntry {
    const { path } = file;
    held.add(path);
    lease.start();
    return {
      append: (records) => file.append(records),
      remove: () => rm(path, { force: true }).finally(() => held.delete(path)),
      release: () => rename(path, pathOf(turnId, NOBODY)).finally(() => held.delete(path)),
    };
  }

  async function isAbandoned(turnId: string, owner: string): Promise<boolean> {
    if (owner === NOBODY) return true;
    const running = await isRunning(owner, await self());
    if (running !== undefined) return !running;
    return Date.now() - (await stat(pathOf(turnId, owner))).mtimeMs > leaseMs;
  }

  async function claim(fileName: string): Promise<Orphan[]> {
    const [, turnId, owner] = TURN_FILE.exec(fileName) ?? [];
    if (!turnId || !owner || !(await isAbandoned(turnId, owner))) return [];
    const file = new TurnFile(pathOf(turnId, await self()));
    // First, or the turn would look abandoned under its new name too.
    await touch(pathOf(turnId, owner));
    await rename(pathOf(turnId, owner), file.path);
    const records = await file.read();
    return [{ turnId, records, ...hold(turnId, file) }];
  }

  return {
    journal: {
      async open(turnId) {
        const path = pathOf(turnId, await self());
        await mkdir(root, { recursive: true, mode: 0o700 });
        await writeFile(path, "", { flag: "wx", mode: 0o600 });
        return hold(turnId, new TurnFile(path));
      },
      async claimOrphans() {
        const orphans: Orphan[] = [];
        try {
          for (const fileName of await readdir(root).catch(noneIfGone))
            orphans.push(...(await claim(fileName).catch(noneIfGone)));
        } catch (error) {
          await Promise.allSettled(orphans.map((orphan) => orphan.release()));
          throw error;
        }
        return orphans;
      },
    },
  };
}

/** No turn has made the folder yet, or another process got to the file first. */
function noneIfGone(error: unknown): never[] {
  if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
  throw error;
}
