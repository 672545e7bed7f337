import { resolve } from "node:path";
import type { Adapter } from "../../types.js";
import { readDiagnostics } from "../cargo/diagnostics.js";
import { type Diagnostic, groupsOf } from "../diagnostics/findings.js";
import { recogniseDiagnostics } from "../diagnostics/recognise.js";
import { recogniseTests } from "../testing/recognise.js";
import { everyLine } from "../testing/report.js";
import { isOfMake, MakeLines } from "./make.js";

/** Any further errors, or other diagnostics, are only in the log. */
const MAX_DIAGNOSTICS = 10_000;

const OF_GO = /^(?:vet: )?(?<path>[^\s:]+\.go):(?<line_number>\d+):(?<column>\d+): (?<message>.+)$/;
/** In a program's own log, `12:30:01: error: …` has a time of day, and not a file with a line and a column. */
const ENDS_IN_AN_HOUR = /(?:^|[\sT[])\d\d?$/;

/** Reads the log of programs that we do not know. It gives what it recognises, and passes over every other line. */
export const parse: Adapter = (context) => {
  const cwd = resolve(context.cwd);
  const make = new MakeLines();
  // A header's warning is repeated for each file that includes it, so equal diagnostics are kept once.
  const errors = new Map<string, Diagnostic>();
  const others = new Map<string, Diagnostic>();
  const keep = (diagnostic: Diagnostic) => {
    const isError = diagnostic.severity === "error";
    if (isError) make.explain();
    const record = { ...diagnostic, directory: make.folder === cwd ? undefined : make.folder };
    const kept = isError ? errors : others;
    if (kept.size < MAX_DIAGNOSTICS) kept.set(JSON.stringify(record), record);
  };

  // The short form of rustc's diagnostics looks like gcc's, so the file's name says whose one is.
  const isRust = ({ path }: Diagnostic) => path?.endsWith(".rs") === true;
  const rust = readDiagnostics(
    (diagnostic) => isRust(diagnostic) && keep(diagnostic),
    () => {},
  );
  const known = recogniseDiagnostics(cwd, (diagnostic) => {
    if (!isRust(diagnostic) && !ENDS_IN_AN_HOUR.test(diagnostic.path ?? "")) keep(diagnostic);
  });
  const tests = recogniseTests({ ...context, cwd });
  const closeDiagnostics = () => {
    rust.end();
    known.end();
  };

  const line = (text: string) => {
    // A diagnostic belongs to the recipe and the folder in which it began.
    if (isOfMake(text)) closeDiagnostics();
    const ofGo = groupsOf(OF_GO, text);
    if (ofGo) keep({ ...ofGo, severity: "error" });
    else known.line(text);
    rust.line(text);
    tests.line(text);
    make.line(text);
  };

  return everyLine(line, async (exit) => {
    known.line("");
    closeDiagnostics();
    const { failures, counts } = await tests.end(exit.failed);
    // What has failed comes first, so that warnings cannot push it off a page.
    for (const record of [...failures, ...errors.values(), ...make.hiddenFailures(), ...others.values()]) {
      context.emit({ ...record });
    }
    context.envelope({ ...counts, explained: failures.length + errors.size > 0 });
  });
};
