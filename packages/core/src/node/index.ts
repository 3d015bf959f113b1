export { loadConfig } from "./config.ts";

// For tools that check, explain or rewrite a config, as `draftwire doctor` does.
export { formatProblem, type Problem } from "../config/check.ts";
export { type Explanation, explainTurn } from "../config/explain.ts";
export { configJsonSchema } from "../config/json-schema.ts";
export { type LegacyKey, legacyKeys, withoutLegacy } from "../config/legacy.ts";
export { type Config, inspectConfig, parseConfig } from "../config/parse.ts";
export { resolveTurn } from "../config/resolve.ts";
export { formatPath, isTree, type Path, type Tree, valueAt, withValue } from "../config/tree.ts";
export { expandConfig } from "./config.ts";
export { type ConfigFiles, type ConfigPart, readConfigFiles } from "./config-file.ts";
