export { INPUT_FORMATS, type InputFormat, readInput } from "./input/index.ts";
