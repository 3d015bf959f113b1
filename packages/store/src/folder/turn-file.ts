import { appendFile, constants, readFile, truncate } from "node:fs/promises";
import type { JournalRecord } from "@draftwire/core";

const NEWLINE = 0x0a;

/** One turn's records, as JSON Lines. A record counts once its line has ended. */
export class TurnFile {
  readonly path: string;
  #wholeBytes = 0;
  #torn = false;

  constructor(path: string) {
    this.path = path;
  }

  async read(): Promise<JournalRecord[]> {
    const bytes = await readFile(this.path);
    const records: JournalRecord[] = [];
    for (let end; (end = bytes.indexOf(NEWLINE, this.#wholeBytes)) >= 0; ) {
      const record = parse(bytes.toString("utf8", this.#wholeBytes, end));
      if (!record) break;
      records.push(record);
      this.#wholeBytes = end + 1;
    }
    this.#torn = this.#wholeBytes < bytes.length;
    return records;
  }

  async append(records: readonly JournalRecord[]): Promise<void> {
    const lines = Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join(""));
    if (this.#torn) await truncate(this.path, this.#wholeBytes);
    this.#torn = true;
    // Without O_CREAT, so that a turn which another process has claimed does not come back.
    await appendFile(this.path, lines, { flag: constants.O_WRONLY | constants.O_APPEND });
    this.#torn = false;
    this.#wholeBytes += lines.length;
  }
}

function parse(line: string): JournalRecord | undefined {
  try {
    return JSON.parse(line) as JournalRecord;
  } catch {
    return undefined;
  }
}
