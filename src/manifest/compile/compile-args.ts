import type { Flag, Positional, Syntax } from "../types.js";
import { placeOf, type Report, setOrigin } from "./problems.js";
import type { ArgSource, SyntaxSource } from "./source.js";

const SPELLED = /^(?<names>[^\s,=[]+(?:, *[^\s,=[]+)*)(?:(?<attached>\[=?\S+\])|[ =](?<value>.+))?$/;

/** Reads `args`, `presentation` and `native`. A later declaration takes its spellings from an earlier one. */
export function compileSyntax(source: SyntaxSource, report: Report): Syntax & { positionals: Positional[] } {
  let flags: Flag[] = [];
  const positionals: Positional[] = [];
  const addFlag = (owner: object, at: string | number, key: string, arg: ArgSource) => {
    const flag = compileFlag(key, arg);
    if (!flag) return report(owner, at, `expected a flag like "-n, --count N" or "--color[=WHEN]", found ${key}`);
    const rest = (other: Flag) => other.spellings.filter((spelling) => !flag.spellings.includes(spelling));
    for (const other of flags) Object.assign(other, spelled(other, rest(other)));
    flags = flags.filter((other) => other.spellings.length > 0);
    setOrigin(flag, () => placeOf(owner, at));
    flags.push(flag);
  };
  for (const kind of ["presentation", "native"] as const) {
    const list = source[kind] ?? [];
    for (const [index, key] of list.entries()) addFlag(list, index, key, { class: kind });
  }
  const args = source.args ?? {};
  for (const [key, value] of Object.entries(args)) {
    const arg = typeof value === "string" ? { description: value } : value;
    if (/^[-+]/.test(key) || arg.bare) addFlag(args, key, key, arg);
    else if (/^[A-Za-z][\w-]*(\.\.\.)?$/.test(key)) {
      const repeat = key.endsWith("...") || arg.type?.endsWith("[]") ? { repeat: true } : {};
      positionals.push({ ...arg, ...repeat, name: key.replace("...", ""), type: scalarType(arg) ?? "string" });
    } else report(args, key, `expected a flag, or an operand's name like "path" or "paths...", found ${key}`);
  }
  return { flags, positionals, reserved: source.reserved ?? [] };
}

function compileFlag(key: string, { short, bare: _bare, ...arg }: ArgSource): Flag | undefined {
  const { names, attached, value } = SPELLED.exec(key)?.groups ?? {};
  if (names === undefined) return undefined;
  const type = scalarType(arg) ?? (attached || value || arg.attached || arg.enum ? "string" : "boolean");
  const takes = attached || arg.attached ? "attached" : value || type !== "boolean" ? "value" : undefined;
  const repeat = arg.type?.endsWith("[]") ? { repeat: true } : {};
  const flag = { class: "selects", ...arg, ...repeat, type, takes } as const;
  return spelled(flag, [...(short ? [short] : []), ...names.split(/, */)]);
}

/** A flag is named by its first long spelling. */
function spelled(flag: Omit<Flag, "name" | "spellings">, spellings: string[]): Flag {
  return { ...flag, spellings, name: spellings.find((spelling) => spelling.length > 2) ?? (spellings[0] as string) };
}

const scalarType = (arg: ArgSource) => arg.type?.replace("[]", "");
