import { Mismatch } from "../mismatch.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter } from "../types.js";
import { exists, settling } from "./files/unquoted.js";

type Row = Record<string, string>;

export const parse: Adapter = (context) => {
  const { call, emit } = context;
  const recursive = call.has("-R");
  const project = call.has("-p") ? String.raw` *(?<project>\d+) ` : "";
  const generation = call.has("-v") ? String.raw`(?<generation>\d+) +` : "";
  const pattern = new RegExp(`^${project}${generation}(?=[A-Za-z]*-)(?<letters>[-A-Za-z]{16,}) (?<text>.*)$`, "s");
  const rows: Row[] = [];
  // Names are not quoted, so a row goes on until the next one begins.
  let open: Row | undefined;
  const close = () => void (open && rows.push(open));
  const onLine = (line: string) => {
    const found = pattern.exec(line)?.groups;
    if (found) {
      close();
      open = found;
    } else if (open) open.text += `\n${line}`;
    else if (!recursive) throw new Mismatch("expected attributes and a path");
  };

  // With -R, headings and blank lines follow some rows. The name is the longest start of the text that is a new file.
  const withNewline = new Set<string>();
  const pathIn = async (text: string): Promise<string> => {
    if (!text.includes("\n")) return text;
    if (withNewline.has(text) || !(await exists(context, text))) return pathIn(text.slice(0, text.lastIndexOf("\n")));
    withNewline.add(text);
    return text;
  };
  return settling(splitOn("\n", onLine, close), rows, async ({ letters = "", text = "", ...numbers }) => {
    const flags = letters.replaceAll("-", "");
    emit({ path: recursive ? await pathIn(text) : text, flags, attributes: [...flags], ...numbers });
  });
};
