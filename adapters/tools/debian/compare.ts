import { wholeText } from "../../parsers/split.js";
import type { Adapter } from "../../types.js";

/** `--compare-versions` answers by its exit code alone. */
export const parse: Adapter = (context) =>
  wholeText((_text, { code, failed }) => (failed ? undefined : context.emit({ holds: code === 0 })));
