import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));
export const ROOT = join(PACKAGE, "../..");
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "draftwire");
