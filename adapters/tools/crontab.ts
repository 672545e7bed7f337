import { splitOn } from "../parsers/split.js";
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

function readLine(text: string): Raw {
  if (/^\s*#/.test(text)) return { type: "comment" };
  const { name, value = "" } = VARIABLE.exec(text)?.groups ?? {};
  if (name !== undefined) return { type: "variable", name: unquoted(name), value: unquoted(value.trim()) };
  const job = JOB.exec(text)?.groups;
  return job ? { type: "job", ...job } : { type: "invalid" };
}

const unquoted = (text: string) => text.replace(/^(["'])(.*)\1$/s, "$2");
