import { adapterFor, type Diagnostic, type DiagnosticsReader, groupsOf } from "./findings.js";

const DIAGNOSTIC =
  /^(?<path>\S.*?):(?<line_number>\d+)(?::(?<column>\d+))?: (?<severity>(?:fatal )?error|warning|Error|Warning|sorry, unimplemented): (?<message>.*?)(?: \[(?<code>-[Wf][^\s\]]+)\])?$/;
const NOTE = /^(?<path>\S.*?):(?<line_number>\d+)(?::\d+)?: note: +(?<message>.*)$/;
/** A step on the way from the caller's code to a template or an inlined function in which the fault shows. */
const ORIGIN = /^\S.*?:\d+(?::\d+)?: {3}\S|^ {4}inlined from /;
const SCOPE =
  /^(?:\S.*?: )?(?:In (?:(?:static |member |lambda |copy )*(?:function|constructor|destructor)|instantiation of|substitution of)\b.*[:,]|At (?:top level|global scope):)$/;
const INCLUDED = /^(?:In file included| {16}) from (.*)[:,]$/;
const SOURCE = /^ *\d* \|(?: |$)/;
const SUGGESTED_LINE = /^ *\+\+\+ \|\+(.*)/;
const NO_FACT =
  /^compilation terminated\.$|: Assembler messages:$|^cc1\w*: (?:all|some) warnings being treated as errors$|: note: each undeclared identifier is reported only once/;

const LINKER = /^(?:\S*\/)?(?:[\w-]+-)?ld(?:\.\w+)?: /;
const LINKER_FAULT =
  /^(?:(?<path>[^:]+):(?:(?<line_number>\d+):?)?(?:\([^)]*\):)? )?(?<message>(?:undefined reference to|more undefined references to|multiple definition of) .*|cannot find -l.*)$/;

/** Reads the diagnostics of gcc and g++, of the assembler and the linker under them, and of compilers in their style. */
export const readGcc: DiagnosticsReader = (findings) => {
  let origins: string[] = [];
  let includer: string | undefined;
  let linkedFunction: string | undefined;
  let hasLinkerFault = false;

  const begin = (diagnostic: Diagnostic) => {
    findings.begin({ ...diagnostic, severity: /warning/i.test(diagnostic.severity) ? "warning" : "error" });
    // The last step is in the caller's own code. Those before it are mostly inside a library.
    for (const origin of origins.slice(-3)) findings.note(origin);
    if (origins.length === 0 && includer && diagnostic.path?.startsWith("/"))
      findings.note(`included from ${includer}`);
    origins = [];
    includer = undefined;
    return true;
  };

  const readLinker = (line: string) => {
    const text = line.replace(LINKER, "");
    const inFunction = /^.*: (in function .*):$/.exec(text)?.[1];
    if (inFunction && text !== line) {
      linkedFunction = inFunction;
      return true;
    }
    const fault = groupsOf(LINKER_FAULT, text);
    if (!fault) return hasLinkerFault && /^collect2: error: ld returned \d+ exit status$/.test(line);
    hasLinkerFault = true;
    findings.begin({ ...fault, severity: "error" });
    return linkedFunction === undefined || findings.note(linkedFunction);
  };

  return (line) => {
    const included = INCLUDED.exec(line);
    if (included) includer = included[1];
    if (included || SOURCE.test(line) || NO_FACT.test(line)) return true;
    const diagnostic = groupsOf(DIAGNOSTIC, line);
    const note = groupsOf(NOTE, line);
    if (note && (!diagnostic || note.message.length > diagnostic.message.length)) {
      includer = undefined;
      const isSameLine = note.path === findings.open?.path && note.line_number === findings.open?.line_number;
      return findings.note(isSameLine ? note.message : `${note.path}:${note.line_number}: ${note.message}`);
    }
    if (diagnostic) return begin(diagnostic);
    if (ORIGIN.test(line)) return origins.push(line.trim().replace(/: +/, ": ")) > 0;
    if (SCOPE.test(line)) {
      origins = [];
      return true;
    }
    const suggested = SUGGESTED_LINE.exec(line);
    return suggested ? findings.note(`add: ${suggested[1]}`) : readLinker(line);
  };
};

export const parse = adapterFor(readGcc);
