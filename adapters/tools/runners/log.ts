import { resolve } from "node:path";
import type { Adapter } from "../../types.js";
import { readDiagnostics } from "../cargo/diagnostics.js";
import { recogniseTests } from "../testing/recognise.js";
import { everyLine } from "../testing/report.js";
import { type Diagnostic, recogniseDiagnostics } from "./diagnostics.js";
import { MakeLines } from "./make.js";

/** Any further diagnostics of one severity are only in the log. */
const MAX_DIAGNOSTICS = 10_000;

/** Reads the log of programs that we do not know. It gives what it recognises, and understands any other line as noise. */
export const parse: Adapter = (context) => {
  const make = new MakeLines();
  // A header's warning is repeated for each file that includes it, so equal diagnostics are kept once.
  const errors = new Map<string, Diagnostic>();
  const warnings = new Map<string, Diagnostic>();
  const keep = (diagnostic: Diagnostic) => {
    const isError = diagnostic.severity === "error";
    if (isError) make.explain();
    const directory = make.folder === resolve(context.cwd) ? undefined : make.folder;
    const record = Object.assign(diagnostic, { directory });
    const kept = isError ? errors : warnings;
    if (kept.size < MAX_DIAGNOSTICS) kept.set(JSON.stringify(record), record);
  };
  const tests = recogniseTests({ ...context, cwd: resolve(context.cwd) });
  // Other compilers' lines look like the short form of rustc's.
  const rust = readDiagnostics(
    (diagnostic) => diagnostic.path.endsWith(".rs") && keep(diagnostic),
    () => {},
  );
  const diagnostics = recogniseDiagnostics((diagnostic) => diagnostic.path?.endsWith(".rs") || keep(diagnostic));
  const line = (text: string) => {
    diagnostics(text);
    rust.line(text);
    tests.line(text);
    make.line(text);
  };

  return everyLine(line, async (exit) => {
    rust.end();
    const { failures, counts } = await tests.end(exit.failed);
    // What has failed comes first, so that warnings cannot push it off a page.
    for (const record of [...failures, ...errors.values(), ...make.hiddenFailures(), ...warnings.values()]) {
      context.emit({ ...record });
    }
    context.envelope({ ...counts, explained: failures.length + errors.size > 0 });
  });
};
