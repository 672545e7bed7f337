import { readdirSync, writeFileSync } from "node:fs";
import { GERMAN } from "./odd-names.js";

/** File names that are hard to print and read back. The last is not UTF-8. */
const NAMES = [
  ...["plain", " lead", "trail ", "two  gaps", "a -> b", "it's", `both ' and "`, "back\\n", "q\\#012", "^J", "né"],
  ...["new\nline", "^J\n", "cr\r", "tab\t:\x1b[1m", "\n'\n", "$'x'", "-dash", "x (backup: 'y')"],
]
  .map((name) => Buffer.from(name))
  .concat(Buffer.from("caf\xe9", "latin1"));

export const IN_GERMAN = { env: { ...GERMAN, QUOTING_STYLE: "literal" } };
export const IN_ASCII = { env: { LC_ALL: "C" } };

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
