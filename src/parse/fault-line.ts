/** Lines that tell how to get help, or only say that the tool gives up. */
const ADVICE =
  /^(?:\S+: )?(?:hint:|note:|Try |Type |See |Use |Run |For (?:more|further|help)|Please (?:see|use|run|report))/i;
const CLOSING =
  /\(code \d+\)|^\S+: \*\*\* \[|exit(?:ed|ing)? with (?:failure|code|status)|not recoverable|A complete log|^\W*(?:abort(?:ed|ing)|exiting|failed|done)\W*$|^Node\.js v/i;
const USAGE = /^(?:\S+: )?usage\b|^\S+ v\d.* multi-call binary/i;
const MARKED = /^(?:\S+: )?\W*(?:fatal|error|E)(?: error)?\b\S*:|^[\w.]*(?:Error|Exception)\b.*: /i;

export const isBoilerplate = (line: string): boolean => [ADVICE, CLOSING, USAGE].some((pattern) => pattern.test(line));

/** The line of a failed tool's output that is likeliest to name the fault, if there is any but boilerplate. */
export function faultLine(output: string, tool = ""): string | undefined {
  const all = output.split(/[\r\n]+/).filter((line) => /\p{L}/u.test(line));
  const usageStart = all.findIndex((line) => USAGE.test(line));
  const signed = (line: string) => tool !== "" && line.startsWith(`${tool}: `) && !/^\S+ warning\b/i.test(line);
  // After the usage text has begun, only a line that is plainly a message counts.
  const lines = all.filter(
    (line, at) => !isBoilerplate(line) && (usageStart < 0 || at < usageStart || MARKED.test(line) || signed(line)),
  );
  const unindented = lines.filter((line) => /^\S/.test(line));
  return (lines.find((line) => MARKED.test(line)) ?? lines.find(signed) ?? unindented.at(-1) ?? lines.at(-1))?.trim();
}
