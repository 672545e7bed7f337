import type { Call, Token } from "../../types.js";
import { extraColumns, fieldsOfList } from "./columns.js";
import { LONG_VALUES } from "./proc.js";
import { shownFields } from "./shown.js";

/** What a call of ps asks for. */
export interface Request {
  /** The caller's words that choose processes and their order. */
  selection: string[];
  /** The columns of free text, in the order they are printed. */
  texts: string[];
  /** The columns that are read from /proc. */
  long: string[];
  /** The fields that hold what ps itself would print. */
  shown: string[];
  tree?: "lines" | "spaces";
  environment: boolean;
  unparsed?: string;
}

type Option = Pick<Token, "value" | "words"> & { name: string };

const LISTS = ["-o", "o", "-O"];
const FORMATS = ["-f", "-F", "-j", "-l", "-M", "-P", "-c", "-y", "u", "j", "l", "v", "Z"];
const LOOKS = [...LISTS, ...FORMATS, "-w", "w", "c", "h", "n"];

export function readRequest(call: Call): Request {
  const options = readOptions(call);
  const has = (...names: string[]) => options.some(({ name }) => names.includes(name));
  // One BSD option, or a process ID on its own, turns on the BSD rules: other defaults, and arguments.
  const bsd = options.some(({ name }) => !name.startsWith("-"));
  const named = options.filter(({ name }) => LISTS.includes(name)).flatMap(({ value = "" }) => fieldsOfList(value));
  const listed = named.filter((field) => field !== undefined);
  const wanted = new Set(extraColumns(listed));
  if (!has("-o", "o") && (bsd || has("-f", "-F", "-O"))) wanted.add("args");
  if (has("-l", "l")) wanted.add("wchan").add("f");
  if (has("-M", "Z")) wanted.add("label");
  if (has("v")) wanted.add("maj_flt");
  const long = Object.keys(LONG_VALUES).filter((column) => wanted.delete(column));
  const command = wanted.delete("args") && !has("c");

  const kept = options.filter(({ name }) => !LOOKS.includes(name)).flatMap(({ words }) => words);
  return {
    selection: [bsd ? "ww" : "-ww", ...kept],
    texts: ["user", ...wanted, "comm", ...(command ? ["args"] : [])],
    long,
    shown: shownFields(has, listed, bsd, command),
    tree: has("f", "--forest") ? "lines" : has("-H") ? "spaces" : undefined,
    environment: command && has("e"),
    unparsed: named.includes(undefined)
      ? "a column of the format has no field"
      : has(...LISTS) && has(...FORMATS)
        ? "ps decides how two formats combine"
        : undefined,
  };
}

/** UNIX options have no `x`, so ps reads every dashed letter of `ps -aux` or `ps -ax -o pid` as a BSD one. */
function readOptions(call: Call): Option[] {
  const undash = call.has("-x");
  return call.tokens
    .filter((token) => token.class !== "presentation")
    .flatMap(({ spellings: [name = "pid"], value, words }): Option[] => {
      if (!undash || !/^-[^-]/.test(words[0] ?? "")) return [{ name, value, words }];
      if (name === "-x") return [...(value ?? "x")].map((letter) => ({ name: letter, words: [letter] }));
      return [{ name: name.slice(1), value, words: words.with(0, words[0]?.slice(1) ?? "") }];
    });
}
