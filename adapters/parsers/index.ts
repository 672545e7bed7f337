import { blocks } from "./blocks.js";
import { csv } from "./csv.js";
import { json } from "./json.js";
import { keyValue } from "./key-value.js";
import { lines } from "./lines.js";
import { records } from "./records.js";
import { table } from "./table.js";
import { text } from "./text.js";
import { xml } from "./xml.js";
import { yaml } from "./yaml.js";

/** The parsers that a manifest names by `type`. */
export const adapters = { blocks, csv, json, "key-value": keyValue, lines, records, table, text, xml, yaml };
