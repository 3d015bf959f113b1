import { constants, copyFileSync, existsSync } from "node:fs";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import writeFileAtomic from "write-file-atomic";
import type { Rewrite } from "./migrate.ts";

const MASK = "‹redacted›";
/** A changed line may also hold a credential that belongs to another program. */
const CREDENTIAL =
  /((?:token|secret|password|key|authorization)["']?\s*:\s*)("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/gi;

export function diffOf({ file, before, after }: Rewrite, secrets: readonly string[]): string {
  const patch = createTwoFilesPatch(file, file, before, after, undefined, undefined, {
    context: 0,
    headerOptions: FILE_HEADERS_ONLY,
  });
  return secrets
    .reduce((text, secret) => text.replaceAll(secret, MASK), patch)
    .replace(CREDENTIAL, `$1"${MASK}"`);
}

/** Copies the file to a backup of its own, and returns that name. The copy has the same mode. */
export function backUp(file: string): string {
  let backup = `${file}.bak`;
  for (let count = 1; existsSync(backup); count++) backup = `${file}.bak.${count}`;
  copyFileSync(file, backup, constants.COPYFILE_EXCL);
  return backup;
}

/** Keeps the file's mode and owner. */
export const save = ({ file, after }: Rewrite): void => writeFileAtomic.sync(file, after);
