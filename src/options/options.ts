import type { Env } from "../../adapters/types.js";
import { WrapError } from "../errors/error.js";

export const FORMATS = ["auto", "text", "json", "ndjson", "yaml", "table", "csv"] as const;
export type Format = (typeof FORMATS)[number];

export interface Options {
  output?: Format;
  fields?: string[];
  view?: "brief" | "full";
  /** The folders that a model's calls may name. */
  roots?: string[];
  limit?: number;
  offset?: number;
  yes?: boolean;
  noInput?: boolean;
  timeout?: number;
  readOnly?: boolean;
  idempotencyKey?: string;
  explain?: boolean;
  manifest?: string | string[];
  /** How a shim was called: typed by the agent, typed but piped, asked for the wrapper by name, or installed with --always. */
  shim?: "typed" | "piped" | "asked" | "always";
}

export interface Option {
  key: keyof Options;
  name: string;
  short?: string;
  variable?: string;
  type: "boolean" | "string" | "integer" | "number";
  enum?: readonly string[];
  description: string;
  /** It decides how the tool's arguments are read, so it cannot stand among them. */
  early?: boolean;
  /** Each use adds to a list. */
  repeats?: boolean;
}

// biome-ignore format: a table
export const OPTIONS: Option[] = [
  { key: "output", name: "--output", short: "-o", variable: "OUTPUT", type: "string", enum: FORMATS, description: "The output format" },
  { key: "fields", name: "--fields", type: "string", description: "Only these fields, separated by commas" },
  { key: "view", name: "--view", variable: "VIEW", type: "string", enum: ["brief", "full"], description: "Whole records, or what the typed flags would show" },
  { key: "limit", name: "--limit", variable: "LIMIT", type: "integer", description: "At most this many records; 0 is no limit" },
  { key: "offset", name: "--offset", type: "integer", description: "Skip this many records" },
  { key: "yes", name: "--yes", type: "boolean", description: "Answer the confirmations that the manifest declares" },
  { key: "noInput", name: "--no-input", variable: "NO_INPUT", type: "boolean", description: "Nobody is at this terminal" },
  { key: "timeout", name: "--timeout", variable: "TIMEOUT", type: "number", description: "End the call after this many seconds" },
  { key: "readOnly", name: "--read-only", variable: "READ_ONLY", type: "boolean", description: "Refuse what is not declared read_only" },
  { key: "idempotencyKey", name: "--idempotency-key", type: "string", description: "Run once; a repeat with this key gets the stored result" },
  { key: "explain", name: "--explain", type: "boolean", description: "Run nothing; print the plan" },
  { key: "manifest", name: "--manifest", type: "string", early: true, repeats: true, description: "A manifest, or a folder of them, to use; it can be given several times" },
  { key: "roots", name: "--root", type: "string", early: true, repeats: true, description: "A folder that a model's calls may name; it can be given several times" },
  { key: "shim", name: "--shim", type: "string", enum: ["typed", "piped", "asked", "always"], early: true, description: "Set by a shim: how it was called" },
];

/** Reads the option at `words[at]` into `into`, and gives the number of words that it took. */
export function readOption(option: Option, words: string[], at: number, into: Options): number {
  const word = words[at] as string;
  const attached = word.startsWith("--") ? word.split(/=(.*)/s)[1] : word.slice(2) || undefined;
  const separate = option.type !== "boolean" && attached === undefined;
  const text = separate ? words[at + 1] : (attached ?? "true");
  if (text === undefined || (separate && text === "--")) throw new WrapError("usage", `${word} needs a value`);
  if (option.type === "boolean" && attached !== undefined)
    throw new WrapError("usage", `${option.name} takes no value`);
  const value = optionValue(option, text, option.name);
  Object.assign(into, { [option.key]: option.repeats ? [into[option.key] ?? [], value].flat() : value });
  return separate ? 2 : 1;
}

export function optionsFromEnv(env: Env): Options {
  const options: Options = {};
  for (const option of OPTIONS) {
    const variable = `CLISPEC_WRAP_${option.variable}`;
    const text = option.variable && env[variable];
    if (text) Object.assign(options, { [option.key]: optionValue(option, text, variable) });
  }
  return options;
}

/** `source` names the option in an error. */
export function optionValue({ key, type, enum: allowed }: Option, text: string, source: string): unknown {
  const expect = (valid: boolean, what: string) => {
    if (!valid) throw new WrapError("usage", `${source} expects ${what}, not ${JSON.stringify(text)}`);
  };
  if (type === "boolean") return !["0", "false", "no", "off"].includes(text.toLowerCase());
  if (type === "integer") expect(/^\d{1,15}$/.test(text), "a whole number");
  if (type === "number") expect(/^(\d+(\.\d*)?|\.\d+)$/.test(text), "a number of seconds");
  if (type !== "string") return Number(text);
  if (allowed) expect(allowed.includes(text), `one of ${allowed.join(", ")}`);
  expect(text.trim() !== "", "a value");
  return key === "fields" ? text.split(",").map((name) => name.trim()) : text;
}
