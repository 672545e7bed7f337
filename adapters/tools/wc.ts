import { unquoteIfQuoted } from "../convert/shell-quotes.js";
import { Mismatch } from "../mismatch.js";
import { exactOperands } from "../parsers/given.js";
import { nameCells, splitOn } from "../parsers/split.js";
import type { Adapter, Raw } from "../types.js";

/** In the order in which wc prints them, whatever the order of the flags. */
const COLUMNS = { lines: "-l", words: "-w", characters: "-m", bytes: "-c", max_line_length: "-L" };

export const parse: Adapter = ({ call, emit, envelope }) => {
  const exact = exactOperands(call);
  const asked = Object.entries(COLUMNS).flatMap(([name, flag]) => (call.has(flag) ? [name] : []));
  const columns = asked.length > 0 ? asked : ["lines", "words", "bytes"];
  const row = new RegExp(`^ *${columns.map(() => String.raw`(\d+)`).join(" +")}(?: (.*))?$`, "s");
  const operands = new Set(call.operands);
  let rows = 0;
  let last: Raw | undefined;

  // Only a name with a newline is quoted.
  const pathOf = (name: string) => (name.includes("\\n") && !operands.has(name) ? unquoteIfQuoted(name) : name);
  const onLine = (line: string) => {
    const found = row.exec(line);
    if (!found) throw new Mismatch("expected counts and a name", `columns ${columns.join(", ")}`);
    // The sum comes last and is called "total", as a file may be.
    if (last?.path === "total") emit(last);
    last = { ...nameCells(columns, found.slice(1, -1)), path: exact(pathOf(found.at(-1) ?? "-")) };
    if (last.path !== "total") emit(last);
    rows++;
  };
  return splitOn("\n", onLine, ({ failed }) => {
    const summed = call.has("--files0-from") ? rows > 1 || failed : call.operands.length > 1;
    if (last?.path === "total" && !summed) emit(last);
    envelope({ totals: last });
  });
};
