import { statSync } from "node:fs";
import { resolve } from "node:path";
import { attempt } from "../../src/support/attempt.js";
import { Mismatch } from "../mismatch.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter, Context } from "../types.js";

const SETTING = /^(.+?) = (.*)$/s;

/** A value of several lines is printed with its key before each. */
export const parse: Adapter = ({ call, emit }) => {
  if (call.has("--names")) return splitOn("\n", (key) => emit({ key }));
  const askedTwice = (key: string) => call.operands.filter((operand) => dotted(operand) === key).length > 1;
  let last: { key: string; value: string } | undefined;
  const flush = () => last && emit(last);
  const onLine = (line: string) => {
    const [key, value] = readSetting(line);
    if (key === last?.key && !askedTwice(key)) last.value += `\n${value}`;
    else {
      flush();
      last = { key, value };
    }
  };
  return splitOn("\n", onLine, flush);
};

/** sysctl echoes what it was told. What that changed is found by reading the keys before and after. */
export const changes: Adapter = async (context) => {
  const { call } = context;
  const planned = call.has("--load", "--system")
    ? await keysInFiles(context)
    : call.operands.map((operand) => dotted(operand.replace(/\s*=.*/s, "")));
  const before = await readValues(context, planned);
  const written: { key: string; value: string; file?: string }[] = [];
  let file: string | undefined;
  const onLine = (line: string) => {
    const applying = /^\* Applying (.*?)(?: \.\.\.)?$/s.exec(line);
    if (applying) file = applying[1];
    else {
      const [key, value] = readSetting(line);
      written.push({ key, value, file });
    }
  };
  return splitOn("\n", onLine, async () => {
    const keys = written.map(({ key }) => key);
    const after = call.has("--dry-run") ? undefined : await readValues(context, keys);
    for (const { key, value, file } of written) {
      context.emit({ key, value: after?.get(key) ?? value, previous_value: before.get(key), file });
    }
    const known = keys.filter((key) => before.has(key) && after?.has(key));
    const changed = known.some((key) => before.get(key) !== after?.get(key));
    if (changed || known.length === keys.length) context.envelope({ changed });
  });
};

/** The keys that a load will set, from a dry run. What comes through a pipe can be read only once, so it is left alone. */
async function keysInFiles({ call, cwd, look, probe }: Context): Promise<string[]> {
  const canBeReadTwice = (file: string) =>
    !/^-$|^\/(?:dev|proc)\//.test(file) && attempt(() => statSync(resolve(cwd, file)).isFile()) !== false;
  const files = [...call.operands, ...call.values("--load")];
  if (!(await look("files can be read twice", () => files.every(canBeReadTwice)))) return [];
  const words = call.tokens.filter((token) => token.class !== "presentation").flatMap((token) => token.words);
  return [...settingsIn((await probe(["--dry-run", ...words])).stdout).keys()];
}

/** A key may be written as a path, where dots and slashes change places. */
const dotted = (key: string) =>
  /^[^.]*\//.test(key) ? key.replace(/[./]/g, (char) => (char === "." ? "/" : ".")) : key;

function readSetting(line: string): [string, string] {
  const [, key, value = ""] = SETTING.exec(line) ?? [];
  if (key === undefined) throw new Mismatch("the line is not a setting", "KEY = VALUE");
  return [key, value];
}

async function readValues(context: Context, keys: string[]): Promise<Map<string, string>> {
  // With an equals sign in it, a key would be written to.
  const readable = [...new Set(keys)].filter((key) => !key.includes("="));
  return settingsIn(readable.length > 0 ? (await context.probe(["--ignore", "--", ...readable])).stdout : "");
}

function settingsIn(text: string): Map<string, string> {
  const lines = text.split("\n").filter((line) => SETTING.test(line));
  return new Map(lines.map(readSetting));
}
