import type { Raw } from "../../adapters/types.js";
import type { Formatter } from "./formats.js";

// Written here because the yaml package takes longer to load than a small call, and is slow on a large one.

const PLAIN = /^[A-Za-z/_][\w./+@ -]*$/;
const NOT_TEXT = /^(?:y|n|yes|no|on|off|true|false|null)$| $/i;
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

export function yamlFormat(): Formatter {
  let opened = false;
  return {
    single: (record) => (Object.keys(record).length > 0 ? mapping(record, "", "") : "{}\n"),
    records(batch) {
      const lead = opened ? "" : "items:\n";
      opened = true;
      return lead + sequence(batch, "  ");
    },
    close: (closing) => (opened ? "" : "items: []\n") + mapping(closing, "", ""),
  };
}

/** `lead` stands before the first key, in place of the indent. */
function mapping(record: Raw, lead: string, indent: string): string {
  let text = "";
  for (const key in record) {
    const value = record[key];
    if (value === undefined) continue;
    const head = `${text ? indent : lead}${scalar(key)}:`;
    if (!isFilled(value)) text += `${head} ${scalar(value)}\n`;
    else if (Array.isArray(value)) text += `${head}\n${sequence(value, `${indent}  `)}`;
    else text += `${head}\n${mapping(value as Raw, `${indent}  `, `${indent}  `)}`;
  }
  return text;
}

function sequence(values: unknown[], indent: string): string {
  let text = "";
  for (const value of values) {
    if (!isFilled(value)) text += `${indent}- ${scalar(value)}\n`;
    else if (Array.isArray(value)) text += `${indent}-\n${sequence(value, `${indent}  `)}`;
    else text += mapping(value as Raw, `${indent}- `, `${indent}  `);
  }
  return text;
}

const isFilled = (value: unknown) => typeof value === "object" && value !== null && Object.keys(value).length > 0;

function scalar(value: unknown): string {
  if (typeof value !== "string") return typeof value === "object" ? JSON.stringify(value) : String(value);
  if (PLAIN.test(value) && !NOT_TEXT.test(value)) return value;
  return JSON.stringify(value).replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
