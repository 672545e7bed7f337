import { readdirSync, writeFileSync } from "node:fs";
import { ODD_NAMES } from "./odd-names.js";

/** The odd names, with those that look like a tool's own quoting or flags. The last is not UTF-8. */
const NAMES = [
  ...ODD_NAMES,
  ...["plain", "two  gaps", "it's", `both ' and "`, "back\\n", "q\\#012", "^J", "^J\n", "\n'\n", "$'x'"],
  ...["-dash", "x (backup: 'y')"],
]
  .map((name) => Buffer.from(name))
  .concat(Buffer.from("caf\xe9", "latin1"));

export function writeByteNames(folder) {
  for (const name of NAMES) writeFileSync(Buffer.concat([Buffer.from(`${folder}/`), name]), "text\n");
}

/** A folder's names after `prefix`, sorted, one character for each byte. */
export const namesIn = (folder, prefix = "") =>
  readdirSync(folder, "latin1")
    .map((name) => prefix + name)
    .sort();

/** The same for a field of records. */
export const namesOf = (items, field = "path") =>
  items
    .map((item) =>
      item[`${field}_base64`] ? Buffer.from(item[`${field}_base64`], "base64") : Buffer.from(item[field]),
    )
    .map((bytes) => bytes.toString("latin1"))
    .sort();
