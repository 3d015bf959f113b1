import { type ToolSet, tool } from "ai";
import { z } from "zod";

const notebooks = new Map<number, string[]>();

/** Tools over one chat's notes, which last as long as the process. */
export function noteTools(
  chatId: number,
  confirm: (question: string) => Promise<boolean>,
): ToolSet {
  const notes = notebooks.get(chatId) ?? [];
  notebooks.set(chatId, notes);
  return {
    list_notes: tool({
      description: "Lists this chat's notes.",
      inputSchema: z.object({}),
      execute: () => notes,
    }),
    save_note: tool({
      description: "Saves a note.",
      inputSchema: z.object({ text: z.string() }),
      execute: ({ text }) => `Saved as note ${notes.push(text)}.`,
    }),
    clear_notes: tool({
      description: "Deletes all notes. The person is asked to confirm.",
      inputSchema: z.object({}),
      execute: async () =>
        (await confirm("Delete all notes?"))
          ? `Deleted ${notes.splice(0).length}.`
          : "The person said no.",
    }),
  };
}
