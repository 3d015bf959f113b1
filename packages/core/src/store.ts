import type { Rate } from "./plugin/facts.ts";

/** The version of what core writes into a journal. */
export const JOURNAL_VERSION = 1;

/** Plain JSON that holds only filtered text. A store keeps records in order and never reads them. */
export type JournalRecord = Readonly<Record<string, unknown>>;

/** One open turn's records. While a process holds this, no other may claim the turn. */
export interface JournalEntry {
  /** Resolves once the records would survive the death of this process. */
  append(records: readonly JournalRecord[]): Promise<void>;
  /** The turn is over: its records are removed. */
  remove(): Promise<void>;
  /** Gives the turn up and keeps its records, so that a later recovery can claim it. */
  release(): Promise<void>;
}

export interface Orphan extends JournalEntry {
  readonly turnId: string;
  /** Without a torn last record. */
  readonly records: readonly JournalRecord[];
}

export interface Journal {
  open(turnId: string): Promise<JournalEntry>;
  /** Claims the turns whose process has died or released them. No two callers get the same one. */
  claimOrphans(): Promise<readonly Orphan[]>;
}

/** One try at one platform call. */
export interface SharedCall {
  id: string;
  account: string;
  /** `reserve` is the number of calls that this one must leave unused, so that finals keep some room. */
  rates: readonly (Rate & { reserve: number })[];
  penalties: readonly string[];
  /** It stands back while a final is waiting. */
  preview: boolean;
}

/** Budgets that several processes draw on. When a method rejects, the local budgets still apply. */
export interface SharedBudget {
  /**
   * Takes one call from every rate and resolves to 0, or takes nothing and resolves to the
   * milliseconds to wait. It also waits while any of `penalties` is in force.
   */
  take(call: SharedCall): Promise<number>;
  /** The call counts from now, the latest time at which the platform may have counted it. */
  replied(call: SharedCall): Promise<void>;
  /** Puts a penalty in force after a 429. */
  penalize(account: string, penalty: string, ms: number): Promise<void>;
}

export interface Store {
  readonly journal?: Journal;
  readonly budget?: SharedBudget;
}
