import { adapterFor } from "../diagnostics/findings.js";
import { Excerpt } from "../testing/excerpt.js";

const HEADING = /^(error|warning)(?:\[(\w+)\])?: (.*)$/;
const PLACE = /^ *--> (.+):(\d+):(\d+)$/;
const SHORT_FORM = /^(\S.*?):(\d+):(\d+): ((?:error|warning)(?:\[\w+\])?: .*)$/;
/** Cargo's progress, and its closing lines, which only count what is above them. */
const SAYS_NOTHING =
  /^ *(?:Compiling|Checking|Finished|Fresh|Downloading|Downloaded|Blocking|Building) |^warning: (?:`.+` \(.+\) generated \d+ warning|build failed, waiting)|^error: could not compile .* due to|^Some errors have detailed explanations|^For more information about (?:an|this) error/;
/** The notes that say which lint has spoken. The record's `code` has that. */
const NAMES_LINT =
  /^ *= (?:note: `(?:#\[\w+\(([\w:]+)\)\]|-[DWF] ([\w:-]+))`|help: for further information visit \S+#(\w+)$|help: to override `-)/;

export interface Diagnostic {
  path: string;
  line_number: string;
  column: string;
  severity: string;
  code?: string;
  message: string;
}

/** Picks rustc's diagnostics out of Cargo's log. All else that says something goes to `onOther`. */
export function readDiagnostics(onDiagnostic: (diagnostic: Diagnostic) => void, onOther: (line: string) => void) {
  let block: Excerpt | undefined;

  function end() {
    const lines = block?.take() ?? [];
    block = undefined;
    const diagnostic = diagnosticIn(lines);
    if (diagnostic) onDiagnostic(diagnostic);
    else for (const line of lines) onOther(line);
  }

  function line(line: string) {
    const [, path, number, column, heading] = SHORT_FORM.exec(line) ?? [];
    const isNoise = SAYS_NOTHING.test(line);
    if (heading || isNoise || line === "" || HEADING.test(line) || /^ +(?:Running|Doc-tests) /.test(line)) end();
    if (isNoise) return;
    if (heading) onDiagnostic(diagnosticIn([heading, `--> ${path}:${number}:${column}`]) as Diagnostic);
    else if (block || HEADING.test(line)) {
      block ??= new Excerpt();
      block.add(line);
    } else onOther(line);
  }

  return { line, end };
}

/** A message without a place is Cargo's or the linker's, and no diagnostic. */
function diagnosticIn([heading = "", ...lines]: string[]): Diagnostic | undefined {
  const [, severity, code, title] = HEADING.exec(heading) ?? [];
  const placeAt = lines.findIndex((line) => PLACE.test(line));
  const [, path, line_number, column] = PLACE.exec(lines[placeAt] ?? "") ?? [];
  if (!severity || !path || !line_number || !column) return undefined;
  const [, attribute, flag, ofClippy] =
    lines.map((line) => NAMES_LINT.exec(line)).find((found) => found?.slice(1).some(Boolean)) ?? [];
  const lint = attribute ?? flag?.replaceAll("-", "_") ?? (ofClippy && `clippy::${ofClippy}`);
  const details = lines.filter((line, at) => at !== placeAt && !NAMES_LINT.test(line)).map(withoutDrawing);
  return {
    path,
    line_number,
    column,
    severity,
    code: code ?? lint,
    message: [title, ...details.filter(Boolean)].join("\n"),
  };
}

/** Keeps the quoted source and the labels, without the lines that are drawn between them. */
function withoutDrawing(line: string): string {
  const source = /^ *(\d+ [|+~-]) ?(?:[|/] )?\s*(.*)$/.exec(line);
  if (source) return `${source[1]} ${source[2]}`;
  return line.replace(/^ *(?:\|(?:[\s|_^~+-]*(?:\s|$))?|= )/, "").trim();
}

/** The adapter of the commands that only compile. */
export const parse = adapterFor((findings) => {
  const reader = readDiagnostics(
    (diagnostic) => findings.begin(diagnostic),
    (line) => line === "" || findings.keep(line),
  );
  return (line) => {
    reader.line(line);
    return true;
  };
});
