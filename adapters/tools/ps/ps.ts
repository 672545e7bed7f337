import { Mismatch } from "../../mismatch.js";
import { nameCells, splitOn } from "../../parsers/split.js";
import type { Adapter, Rewrite } from "../../types.js";
import { WORD_COLUMNS } from "./columns.js";
import { exactText, LONG_VALUES } from "./proc.js";
import { readRequest } from "./request.js";

// ps has no separator but spaces. So each column of free text is made wide, and the thread's ID is printed again
// after it. A wide character fills two cells, which means that the ID is never in the first half of the width.
const WIDTH = 140;
const HEAD = new RegExp(`^ *((?:[^ ]+ +){${WORD_COLUMNS.length}})(\\w{3} \\w{3} +\\d+ [\\d:]{8} \\d{4}) `);
const BRANCHES = /^(?: [| ] {2})* \\_ /;

type Row = Record<string, string | undefined>;

export const rewrite: Rewrite = (call) => {
  const { selection, texts, shown, unparsed } = readRequest(call);
  const words = WORD_COLUMNS.map((column) => (column === "tty" ? "tty:24" : column));
  const padded = texts.slice(0, -1).map((column) => `${column}:${WIDTH},tid`);
  const format = [...words, "lstart", ...padded, texts.at(-1)].join();
  // One column without its heading, as in `ps -o pid=`, is a bare value to be copied.
  const headless = call.has("--no-headers", "h") || call.values("-o").some((list) => list.endsWith("="));
  const brief = { show: shown, text: shown.length === 1 && headless };
  return { unparsed, brief, args: ["--no-headers", "-o", format, ...selection] };
};

export const parse: Adapter = (context) => {
  const { texts, long, tree, environment } = readRequest(context.call);
  const rows: Row[] = [];
  const undrawn = (text?: string) => (tree === "lines" ? text?.replace(BRANCHES, "") : text)?.trim();
  return splitOn(
    "\n",
    (line) => rows.push(readRow(line, texts)),
    async () => {
      const shown = rows.map(({ tid = "", stat, comm, args }) => ({
        id: tid,
        name: undrawn(stat?.startsWith("Z") ? comm?.replace(/ <defunct>$/, "") : comm),
        command: undrawn(args),
      }));
      const exact = await exactText(context, shown, environment);
      for (const column of long) {
        const values = await context.look(column, () => shown.map(({ id }) => LONG_VALUES[column]?.(id) ?? null));
        for (const [index, row] of rows.entries()) row[column] = values[index] ?? undefined;
      }
      for (const [index, row] of rows.entries()) context.emit(Object.assign(row, exact[index]));
    },
  );
};

function readRow(line: string, texts: string[]): Row {
  const [head, words, lstart] = HEAD.exec(line) ?? [];
  if (head === undefined || words === undefined) throw new Mismatch("the line is not a process", HEAD.source);
  const row = nameCells(WORD_COLUMNS, words.trim().split(/ +/));
  const marker = ` ${row.tid} `;
  let at = head.length;
  for (const column of texts.slice(0, -1)) {
    const end = line.indexOf(marker, at + WIDTH / 2);
    if (end < 0) throw new Mismatch(`the column ${column} has no end`, `${column}:${WIDTH},tid`);
    const cell = line.slice(at, end).trimEnd();
    row[column] = column === "comm" ? cell : cell.trimStart();
    at = end + marker.length;
  }
  return Object.assign(row, { lstart, [texts.at(-1) as string]: line.slice(at) });
}
