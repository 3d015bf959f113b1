import { fork, type ForkOptions } from "node:child_process";

/** Runs a script in a process of its own, and resolves to what it passes to `reply`. */
export function ask<Answer>(script: URL, args: string[], options?: ForkOptions): Promise<Answer> {
  return new Promise((resolve, reject) => {
    let answer: Answer | undefined;
    const child = fork(script, args, options);
    child.once("message", (message) => (answer = message as Answer));
    child.once("error", reject);
    child.once("close", (code) =>
      answer === undefined ? reject(new Error(`${args.join(" ")}: exit ${code}`)) : resolve(answer),
    );
  });
}

/** Ends the process too, since the SDKs keep their connections open. */
export function reply(answer: object): void {
  if (process.send) return void process.send(answer, () => process.exit(0));
  console.log(JSON.stringify(answer, undefined, 1));
  process.exit(0);
}
