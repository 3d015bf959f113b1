import { reply } from "./harness/child.ts";
import { ROWS } from "./rows/index.ts";

const row = await ROWS[process.argv[2] ?? ""]?.load();
if (row) reply(await row.run());
