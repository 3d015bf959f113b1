import type { EventInput } from "@draftwire/core";
import type { Dice } from "./dice.ts";

export const SECRET = `ghp_${"K3y".repeat(12)}`;

/** An event, a pause in milliseconds, or the source's end by abort or by throwing. */
export type Move = EventInput | number | { end: "abort" | "throw" };

export interface Script {
  moves: Move[];
  /** The answer's words. Each is `a<n>z`; withdrawn ones are `x<n>z`, and those never to remain are `n<n>z`. */
  answer: string[];
}

export function writeScript(dice: Dice): Script {
  const script: Script = { moves: [], answer: [] };
  const { moves, answer } = script;
  let count = 0;
  let calls = 0;
  const word = (kind: string): string => {
    const text = `${kind}${count++}z`;
    if (kind === "a") answer.push(text);
    return text;
  };
  const times = (min: number, max: number, make: () => string): string[] =>
    Array.from({ length: dice.int(min, max) }, make);
  const block = (kind: string): string => {
    const words = (most: number): string => times(1, most, () => word(kind)).join(" ");
    return dice.pick([
      () => `${words(20)}.`,
      () => `${words(6)}. ${words(6)}`,
      () => `${words(3)} **${words(16)}** \`${words(2)}\``,
      () => times(1, 5, () => `- ${words(3)}`).join("\n"),
      () => `\`\`\`js\n${times(1, 6, () => words(2)).join("\n")}\n\`\`\``,
      () => `| k | v |\n|---|---|\n${times(1, 4, () => `| ${word(kind)} | 1 |`).join("\n")}`,
      () => `> ${words(4)} ${SECRET} ${words(2)}`,
    ])();
  };
  const text = (kind: string): string => times(1, 3, () => block(kind)).join("\n\n");
  const stream = (whole: string): string => {
    for (let at = 0, size; at < whole.length; at += size) {
      size = dice.int(8, 120);
      moves.push(whole.slice(at, at + size), dice.pick([0, 40, 400, 1200, 2500]));
    }
    return whole;
  };
  const tool = (): void => {
    const id = `t${calls++}`;
    moves.push({
      type: "tool_start",
      id,
      name: "exec",
      args: { command: `curl -H "token: ${SECRET}" localhost` },
    });
    moves.push(dice.pick([100, 2000, 6000, 6000, 30_000, 400_000]), { type: "tool_end", id });
  };

  for (let steps = dice.pick([0, 0, 1, 1, 2, 3]); steps > 0; steps--) {
    dice.pick([
      () => stream(text("a")),
      () => moves.push({ type: "text_delta", text: `${word("n")} next. `, phase: "commentary" }),
      () => moves.push({ type: "reasoning_delta", text: `${word("n")} ${SECRET} hmm ` }, 1500),
      () => moves.push({ type: "approval", id: `p${calls}`, text: "May I?" }),
      () => moves.push({ type: "media", mediaUrl: `data:image/png,${calls}` }),
      () => {},
    ])();
    tool();
  }
  const ending = dice.random();
  if (ending < 0.04 && answer.length === 0) stream("NO_REPLY");
  else if (ending < 0.1) moves.push({ type: "final", text: text("a") });
  else if (ending < 0.18) {
    stream(text("x"));
    moves.push({ type: "text_end", text: text("a") });
  } else {
    const last = stream(text("a"));
    if (ending < 0.3) moves.push({ type: "final", text: last });
    else if (ending < 0.36) moves.push({ type: "final", text: `${last}\n\n${text("a")}` });
    else if (ending < 0.4) moves.push({ type: "final", isError: true, text: "It broke." });
  }
  if (dice.chance(0.12))
    moves.splice(dice.int(0, moves.length), 0, {
      end: dice.pick(["abort", "abort", "throw"] as const),
    });
  return script;
}
