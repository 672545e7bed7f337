// `clispec-wrap/parsers`: what the built-in adapters are made of, for a manifest's own modules.
export { toBytes, toText } from "../bytes.js";
export { maskUrls, unescapeBackslashes, unquote } from "../convert/escapes.js";
export { atLine, Mismatch, NotForParsing } from "../mismatch.js";
export type { Adapter, Call, Context, Parser, Raw, Rewrite, Rewritten, ToolExit } from "../types.js";
export { adapters as parsers } from "./index.js";
export { parseJson } from "./json.js";
export { nameCells, splitCells, splitOn, wholeText } from "./split.js";
export { type LineOptions, splitLines } from "./split-lines.js";
