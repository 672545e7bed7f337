import { unquoteProse } from "../convert/shell-quotes.js";
import { Mismatch } from "../mismatch.js";
import { splitOn, wholeText } from "../parsers/split.js";
import type { Adapter, Call } from "../types.js";

// A byte is shown in octal and then as itself, in up to four characters.
const DIFFERENCE = / differ: (?:byte|char) (\d+), line (\d+) is +([0-7]+) (?:M-)?\^?. +([0-7]+) (?:M-)?\^?.\n$/s;
const EARLY_END = /^\S*cmp: EOF on (.*) (?:which is empty|after byte (\d+)(?:, (in )?line (\d+))?)\n$/s;

export const parse: Adapter = ({ call, emit }) =>
  wholeText((text, { code, failed }) => {
    if (failed) return;
    if (code === 0) return emit({ identical: true });
    const [, byte, line, first_value, second_value] = DIFFERENCE.exec(text) ?? [];
    emit({ identical: false, ...(byte ? { byte, line, first_value, second_value } : earlyEnd(text, call)) });
  });

export const differences: Adapter = ({ call, emit, envelope }) => {
  let rest = "";
  const onLine = (line: string) => {
    const [, byte, first_value, second_value] = /^ *(\d+) +([0-7]+) +([0-7]+)$/.exec(line) ?? [];
    if (byte && !rest) emit({ byte, first_value, second_value });
    else rest += `${line}\n`;
  };
  return splitOn("\n", onLine, () => {
    if (rest) envelope(earlyEnd(rest, call));
  });
};

/** cmp names the last byte that both files have. The difference is the next one. */
function earlyEnd(text: string, { operands }: Call) {
  const [, name, byte = "0", midLine, line = "0"] = EARLY_END.exec(text) ?? [];
  if (name === undefined) throw new Mismatch("expected the place of a difference");
  // From version 3.11 the name is quoted.
  const shorter = name === "-" || operands.includes(name) ? name : unquoteProse(name);
  return { shorter, byte: BigInt(byte) + 1n, line: BigInt(line) + (midLine ? 0n : 1n) };
}
