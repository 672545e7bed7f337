import { readFileSync } from "node:fs";
import { toText } from "../bytes.js";
import { unescapeBackslashes } from "../convert/escapes.js";
import { Mismatch } from "../mismatch.js";
import { splitLines } from "../parsers/split-lines.js";
import type { Adapter } from "../types.js";

const ROW = new RegExp(
  String.raw`^(?<type>.+?) +(?<inodes>\d+|-) +(?<inodes_used>-?\d+|-) +(?<inodes_free>\d+|-) (?<filesystem>.*?)` +
    String.raw` +(?<size_bytes>\d+|-) +(?<used_bytes>-?\d+|-) +(?<available_bytes>-?\d+|-)` +
    String.raw` +(?:(?<used_percent>\d+)%|-) (?<mount_point>.*)$`,
  "s",
);

interface Mount {
  filesystem: string;
  mount_point: string;
}

/** df prints `?` for a control character and pads the source, so such names are taken from the kernel's table. */
export const parse: Adapter = async ({ call, emit, look }) => {
  const blurred = await look("mounts that df cannot print", blurredMounts);
  // uutils prints a source as the kernel's table has it, with \040 for a space.
  const escaped = await look("sources with escapes", escapedSources);
  const line = (text: string) => {
    const row = ROW.exec(text)?.groups;
    if (!row) throw new Mismatch("expected a file system's row");
    if (escaped.includes(row.filesystem as string)) row.filesystem = unescapeBackslashes(row.filesystem as string);
    const fitting = blurred.filter((mount) => asPrinted(mount) === keyOf(row as unknown as Mount));
    if (call.operands.length > 0 && new Set(fitting.map(keyOf)).size > 1) {
      throw new Mismatch("several mounts differ only in control characters; call df without paths");
    }
    // Without operands, the rows are in the table's order.
    if (call.operands.length === 0 && fitting[0]) blurred.splice(blurred.indexOf(fitting[0]), 1);
    emit({ ...row, ...fitting[0] });
  };
  return splitLines({ skip: 1, verbatim: true }, { line });
};

const keyOf = ({ filesystem, mount_point }: Mount) => `${filesystem}\n\n${mount_point}`;

const masked = (text: string) => text.replace(/[\x00-\x1f\x7f]/g, "?");

const asPrinted = ({ filesystem, mount_point }: Mount) =>
  keyOf({ filesystem: masked(filesystem).replace(/ +$/, ""), mount_point: masked(mount_point) });

/** The mounts that df prints inexactly, and any that it would print just like one of those. */
function blurredMounts(): Mount[] {
  const mounts = mountTable().flatMap((line) => {
    const [filesystem, mount_point] = line.split(" ", 2).map(unescapeBackslashes);
    return filesystem === undefined || mount_point === undefined ? [] : [{ filesystem, mount_point }];
  });
  const inexact = new Set(mounts.filter((mount) => asPrinted(mount) !== keyOf(mount)).map(asPrinted));
  return inexact.size === 0 ? [] : mounts.filter((mount) => inexact.has(asPrinted(mount)));
}

const escapedSources = (): string[] =>
  mountTable()
    .map((line) => line.slice(0, line.indexOf(" ")))
    .filter((source) => source.includes("\\"));

function mountTable(): string[] {
  try {
    return toText(readFileSync("/proc/self/mounts")).split("\n");
  } catch {
    // Given a path, df works without /proc.
    return [];
  }
}
