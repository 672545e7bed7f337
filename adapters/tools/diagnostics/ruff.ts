import type { Rewrite } from "../../types.js";
import { adapterFor, type Diagnostic, type DiagnosticsReader, groupsOf } from "./findings.js";

const TITLE = String.raw`(?<code>[A-Z]+\d+(?= )|[a-z][a-z\d-]*(?=:)|SyntaxError(?=:)):? (?<fixable>\[\*\] )?(?<message>.*)`;
const PLACE = String.raw`(?<path>\S.*?):(?:cell (?<cell>\d+):)?(?<line_number>\d+):(?<column>\d+)`;

/** The format `full` has a title and then its place. `concise`, and `full` before version 0.12.9, have one line. */
const TITLE_LINE = new RegExp(`^(?!(?:warning|error|help|info|note): )${TITLE}$`);
const PLACE_LINE = new RegExp(`^ *--> ${PLACE}$`);
const ONE_LINE = new RegExp(`^(?!(?:warning|error): )${PLACE}: (?!(?:note|warning|error|remark): )${TITLE}$`);
const NOT_PARSED = new RegExp(`^error: Failed to parse ${PLACE}: (?<message>.*)$`);
const NOT_FORMATTED = /^Would reformat: (?<path>.*)$/;
const ADVICE = /^(?: *= )?(?:help|info|note): (.*)$/;
const EXCERPT = /^ *\d* +[|+-](?: |$)|^ *(?:\.\.\.|:::.*|-+)$/;
const TOTALS = /^(?:Found \d+ errors?\.|All checks passed!)$/;
const FIXED = /^(?:Found \d+ errors? \((\d+) fixed, \d+ remaining\)|Fixed (\d+) errors?)\.$/;

type Found = Omit<Diagnostic, "severity" | "fixable"> & { fixable?: string; cell?: string };

/** Reads what `ruff check` and `ruff format` report. */
export const readRuff: DiagnosticsReader = (findings) => {
  let title: { line: string; found: Found } | undefined;
  let inExcerpt = false;

  const begin = ({ fixable, cell, ...found }: Found) => {
    inExcerpt = true;
    findings.begin({ ...found, severity: "error", fixable: fixable !== undefined });
    return cell === undefined || findings.note(`in cell ${cell}`);
  };

  return (line) => {
    const place = title && groupsOf<Found>(PLACE_LINE, line);
    const held = title;
    title = undefined;
    if (held && place) return begin({ ...held.found, ...place });
    if (held) findings.keep(held.line);

    if (inExcerpt && EXCERPT.test(line)) return true;
    const advice = inExcerpt ? ADVICE.exec(line)?.[1] : undefined;
    if (advice) return findings.note(advice);
    inExcerpt = false;

    const whole = groupsOf<Found>(ONE_LINE, line) ?? groupsOf<Found>(NOT_PARSED, line);
    if (whole) return begin(whole);
    const unformatted = groupsOf<Found>(NOT_FORMATTED, line);
    if (unformatted) return begin({ ...unformatted, code: "unformatted", message: "File would be reformatted" });
    const found = groupsOf<Found>(TITLE_LINE, line);
    if (found) title = { line, found };
    const fixed = FIXED.exec(line);
    if (fixed) Object.assign(findings.totals, { fixed: fixed[1] ?? fixed[2], changed: true });
    return found !== undefined || fixed !== null || TOTALS.test(line);
  };
};

export const parse = adapterFor(readRuff);

/** A project's settings may name another format. One that the environment chooses, or sends to a file, is left alone. */
export const rewrite: Rewrite = (call, _args, env) => {
  if (env.RUFF_OUTPUT_FILE) return { unparsed: "RUFF_OUTPUT_FILE sends the report to a file" };
  const format = call.value("--output-format") ?? env.RUFF_OUTPUT_FORMAT;
  if (format === undefined) return { env: { RUFF_OUTPUT_FORMAT: "full" } };
  return ["full", "concise"].includes(format) ? undefined : { unparsed: "another format is asked for" };
};
