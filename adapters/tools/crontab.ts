import { splitOn, wholeText } from "../parsers/split.js";
import type { Adapter, Raw } from "../types.js";

const JOB =
  /^[ \t]*(?<schedule>@\w+|(?<minute>[-\d*~]\S*)[ \t]+(?<hour>\S+)[ \t]+(?<day_of_month>\S+)[ \t]+(?<month>\S+)[ \t]+(?<day_of_week>\S+))[ \t]+(?<command>.*)$/s;
const VARIABLE = /^[ \t]*(?<name>"[^"]*"|'[^']*'|[^\s=]+)[ \t]*=(?<value>.*)$/s;

export const parse: Adapter = (context) => {
  let number = 0;
  return splitOn(
    "\n",
    (text) => {
      number++;
      if (text.trim() !== "") context.emit({ ...readLine(text), line_number: number, text });
    },
    () => context.envelope({ exists: true }),
  );
};

/** Installing says nothing, so the table is read before and after. */
export const install: Adapter = async (context) => {
  const user = context.call.value("-u");
  const list = async () => {
    const { code, stdout } = await context.probe([...(user === undefined ? [] : ["-u", user]), "-l"]);
    return code === 0 ? stdout : undefined;
  };
  const before = await list();
  return wholeText(async (_text, { failed }) => {
    if (failed) return;
    const after = await list();
    const [old, now] = [before, after].map((table) => table?.split("\n").filter(Boolean) ?? []) as [string[], string[]];
    context.envelope({ changed: before !== after });
    context.emit({ added: without(now, old), removed: without(old, now) });
  });
};

function readLine(text: string): Raw {
  if (/^\s*#/.test(text)) return { type: "comment" };
  const { name, value = "" } = VARIABLE.exec(text)?.groups ?? {};
  if (name !== undefined) return { type: "variable", name: unquoted(name), value: unquoted(value.trim()) };
  const job = JOB.exec(text)?.groups;
  return job ? { type: "job", ...job } : { type: "invalid" };
}

const unquoted = (text: string) => text.replace(/^(["'])(.*)\1$/s, "$2");

/** A line that is there twice runs twice, so repeats count. */
function without(lines: string[], others: string[]): string[] {
  const left = new Map<string, number>();
  for (const line of others) left.set(line, (left.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}
