import { readBiome } from "./biome.js";
import { readEslint } from "./eslint.js";
import { type Diagnostic, type DiagnosticsReader, Findings } from "./findings.js";
import { readGcc } from "./gcc.js";
import { readMypy } from "./mypy.js";
import { readRuff } from "./ruff.js";
import { readShellcheck } from "./shellcheck.js";
import { readTsc } from "./tsc.js";

const IN_PYTHON_FILE = /^\S.*?\.pyi?:\d+(?::\d+)*: (?:error|warning|note): /;

/** gcc and mypy write a diagnostic alike, so in a log of unknown origin the file's name tells them apart. */
const onlyIf =
  (isPython: boolean, read: DiagnosticsReader): DiagnosticsReader =>
  (findings) => {
    const readLine = read(findings);
    return (line) => IN_PYTHON_FILE.test(line) === isPython && readLine(line);
  };

const READERS = [
  readTsc,
  onlyIf(false, readGcc),
  onlyIf(true, readMypy),
  readEslint,
  readBiome,
  readRuff,
  readShellcheck,
];

/** Finds the diagnostics of any known tool in a log, such as make's. It takes every line, and skips what is foreign. */
export function recogniseDiagnostics(cwd: string, emit: (diagnostic: Diagnostic) => void) {
  const all = READERS.map((read) => {
    const findings = new Findings(cwd, emit);
    return { findings, readLine: read(findings) };
  });
  const closeAllBut = (kept?: Findings) => {
    for (const { findings } of all) if (findings !== kept) findings.close();
  };
  return {
    line(text: string): void {
      for (const { findings, readLine } of all) {
        const before = findings.open;
        readLine(text);
        if (!findings.open || findings.open === before) continue;
        // A line begins at most one diagnostic, and ends that of any other tool.
        closeAllBut(findings);
        return;
      }
    },
    end: () => closeAllBut(),
  };
}
