import type { Adapter } from "../types.js";
import { blocks } from "./blocks.js";
import { changes } from "./changes.js";
import { csv } from "./csv.js";
import { exit } from "./exit.js";
import { withGiven } from "./given.js";
import { json } from "./json.js";
import { keyValue } from "./key-value.js";
import { lines } from "./lines.js";
import { records } from "./records.js";
import { table } from "./table.js";
import { text } from "./text.js";
import { withTotal } from "./total.js";
import { xml } from "./xml.js";
import { yaml } from "./yaml.js";

/** The sum is taken out first, so that it is not paired with an operand. */
const withSharedOptions = <Options>(adapter: Adapter<Options>) => withGiven(withTotal(adapter));

/** The parsers that a manifest names by `type`. */
export const adapters = {
  blocks: withSharedOptions(blocks),
  csv: withSharedOptions(csv),
  json: withSharedOptions(json),
  "key-value": withSharedOptions(keyValue),
  lines: withSharedOptions(lines),
  records: withSharedOptions(records),
  table: withSharedOptions(table),
  xml: withSharedOptions(xml),
  yaml: withSharedOptions(yaml),
  changes,
  exit,
  text,
};
