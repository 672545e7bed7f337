/** What a compiler or a linter has found, as it prints that for a person. */
export interface Diagnostic {
  path?: string;
  line_number?: string;
  column?: string;
  severity: string;
  code?: string;
  message: string;
}

const PATH = String.raw`(?<path>[^\s:(][^:(]*?\.[\w+]+)`;
const PLACE = String.raw`${PATH}:(?<line_number>\d+)(?::(?<column>\d+))?`;
const TYPESCRIPT = String.raw`(?<severity>error|warning) (?<code>TS\d+): (?<message>.+)`;

interface Form {
  /** Covers a whole line, or with `heading` a line and one that came before it. */
  match: string;
  /** The line that has the rest of the values. `kept` says that it holds for all the lines up to the next heading. */
  heading?: string;
  kept?: boolean;
  /** The indented lines that follow go on with the message. */
  continues?: boolean;
}

/** A diagnostic without a severity is an error. */
const FORMS: Record<string, Form> = {
  "gcc, clang and mypy": {
    match: String.raw`${PLACE}: (?:fatal )?(?<severity>error|warning): (?<message>.+?)(?: +\[(?<code>[\w=+,-]+)\])?`,
  },
  ld: {
    match: String.raw`(?:\S*ld: )?${PATH}:(?:(?<line_number>\d+):)?(?:\(\S+\):)? (?<message>undefined reference to .+)`,
  },
  tsc: { match: String.raw`(?:(?<path>\S.*?)\((?<line_number>\d+),(?<column>\d+)\): )?${TYPESCRIPT}`, continues: true },
  "tsc --pretty": { match: `${PLACE} - ${TYPESCRIPT}`, continues: true },
  go: {
    match: String.raw`(?:vet: )?(?<path>[^\s:]+\.go):(?<line_number>\d+):(?<column>\d+): (?<message>.+)`,
    continues: true,
  },
  "flake8 and concise ruff": { match: String.raw`${PLACE}: (?<code>[A-Z]+\d+) (?:\[\*\] )?(?<message>.+)` },
  ruff: { heading: String.raw`(?<code>[A-Z]+\d+) (?:\[\*\] )?(?<message>.+)`, match: ` +--> ${PLACE}` },
  eslint: {
    heading: String.raw`(?<path>/.*\.\w+)`,
    kept: true,
    match: String.raw` +(?<line_number>\d+):(?<column>\d+) +(?<severity>error|warning) +(?<message>.+?)(?: {2,}(?<code>\S+))?`,
  },
  biome: { heading: String.raw`${PLACE} (?<code>[\w/]+) .*━`, match: "  [×✖] (?<message>.+)" },
};

const LONGEST_LINE = 2000;
const LONGEST_MESSAGE = 2000;

const whole = (pattern: string) => new RegExp(`^${pattern}$`);

/** Picks the diagnostics out of the lines of an unknown log. A message may grow after it has been handed over. */
export function recogniseDiagnostics(onDiagnostic: (diagnostic: Diagnostic) => void): (line: string) => void {
  const forms = Object.values(FORMS).map(({ match, heading, ...form }) => ({
    ...form,
    match: whole(match),
    heading: heading === undefined ? undefined : whole(heading),
    headed: undefined as Partial<Diagnostic> | undefined,
  }));
  let open: Diagnostic | undefined;

  return (text) => {
    const line = text.slice(0, LONGEST_LINE);
    if (open && /^\s+\S/.test(line)) {
      if (open.message.length < LONGEST_MESSAGE) open.message += `\n${line}`;
      return;
    }
    open = undefined;
    if (line === "") return;
    for (const form of forms) {
      const { headed } = form;
      form.headed = form.heading?.exec(line)?.groups ?? (form.kept ? headed : undefined);
      const found = form.heading && !headed ? undefined : form.match.exec(line)?.groups;
      if (!found) continue;
      const diagnostic = { severity: "error", message: "", ...headed, ...found };
      if (form.continues) open = diagnostic;
      return onDiagnostic(diagnostic);
    }
  };
}
