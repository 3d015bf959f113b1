import type { PlanStep } from "@draftwire/core";
import { isRecord, planStep, stringOf } from "../shared/values.ts";

const EDITORS = new Set(["Edit", "MultiEdit", "Write", "NotebookEdit"]);

/** Claude has no events for its plan or the files that it changes: both are read from tool calls. */
export class ToolEffects {
  readonly #calls = new Map<string, { name: string; input: Record<string, unknown> }>();
  readonly #tasks = new Map<string, PlanStep>();

  /** Returns the new plan, if the call sets one. */
  called(id: string, name: string, input: unknown): PlanStep[] | undefined {
    if (!isRecord(input)) return undefined;
    this.#calls.set(id, { name, input });
    if (name !== "TodoWrite" || !Array.isArray(input.todos)) return undefined;
    return input.todos
      .filter(isRecord)
      .map((todo) => planStep(stringOf(todo.content) ?? "", stringOf(todo.status)));
  }

  ended(id: string, failed: boolean, output: unknown): { files?: string[]; steps?: PlanStep[] } {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (!call || failed) return {};
    const { name, input } = call;
    const path = stringOf(input.file_path ?? input.notebook_path);
    if (path && EDITORS.has(name)) return { files: [path] };
    if (name === "TaskCreate") this.#create(input, output);
    else if (name !== "TaskUpdate" || !this.#update(input)) return {};
    return { steps: [...this.#tasks.values()] };
  }

  #create(input: Record<string, unknown>, output: unknown): void {
    const task = isRecord(output) && isRecord(output.task) ? output.task : {};
    const id = stringOf(task.id) ?? `${this.#tasks.size + 1}`;
    this.#tasks.set(id, planStep(stringOf(input.subject) ?? "", "pending"));
  }

  #update({ taskId, subject, status }: Record<string, unknown>): boolean {
    const id = String(taskId);
    const task = this.#tasks.get(id);
    if (!task) return false;
    if (status === "deleted") return this.#tasks.delete(id);
    const text = stringOf(subject) ?? task.text;
    this.#tasks.set(id, status ? planStep(text, stringOf(status)) : { ...task, text });
    return true;
  }
}
