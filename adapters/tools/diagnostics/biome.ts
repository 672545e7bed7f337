import { adapterFor, type Diagnostic, type DiagnosticsReader, groupsOf } from "./findings.js";

const HEADING =
  /^(?:(?<path>\S.*?)(?::(?<line_number>\d+):(?<column>\d+))? )?(?<code>[a-z][\w/]*) (?<tags>(?: [A-Z]+ +)*) ?━+$/;
const STATEMENT = /^ {2}(?<mark>[×✖!⚠iℹ]) (?<text>.*)$/;
const EXCERPT = /^ {2}[ >\d·.]*│|^ +(?:\.{3}|\d+ more lines truncated) *$/;
const MARKED_LINE = /^ {2}> +(\d+) │/;
const FIX = /^(?:Safe|Unsafe) fix: /;
const TOTALS = /^(?:Checked|Formatted) (\d+) files? in \S+\. (?:No fixes applied|Fixed (\d+) files?)\.$/;
const COUNT = /^Found \d+ (?:error|warning|info)s?\.$/;
const CLOSING = /^Some (?:errors|warnings) were emitted while /;

const SEVERITIES: Record<string, string> = { "×": "error", "✖": "error", "!": "warning", "⚠": "warning" };

type Heading = Pick<Diagnostic, "path" | "line_number" | "column" | "code"> & { tags: string };

/**
 * Reads Biome's default reporter. A diagnostic has a heading, a marked statement, and further statements as advice.
 * Of a lint rule's advice, only the fix and what points to another line are kept. The rest explains the rule.
 */
export const readBiome: DiagnosticsReader = (findings) => {
  let heading: Heading | undefined;
  let part: "start" | "message" | "kept advice" | "other advice" | "none" = "none";
  let advice = "";

  const readFirstStatement = (mark: string, message: string) => {
    const { tags = "", ...place } = heading ?? {};
    part = "none";
    if (CLOSING.test(message)) findings.explainsFailure = true;
    // A heading without a file is about the whole run. Unless it only closes the run, its text is shown.
    if (heading?.path === undefined) return CLOSING.test(message);
    part = "message";
    findings.begin({ ...place, severity: SEVERITIES[mark] ?? "info", message, fixable: tags.includes("FIXABLE") });
    return !message.endsWith("the following content:") || findings.note("see full_output");
  };

  const readExcerpt = (line: string) => {
    const marked = part === "other advice" ? MARKED_LINE.exec(line)?.[1] : undefined;
    if (marked && advice && marked !== heading?.line_number) findings.note(`line ${marked}: ${advice}`);
    if (marked) advice = "";
    return true;
  };

  const readBody = (line: string) => {
    if (EXCERPT.test(line)) return readExcerpt(line);
    const statement = groupsOf<{ mark: string; text: string }>(STATEMENT, line);
    if (!statement && part === "message") return findings.continueMessage(line.trim());
    if (!statement) return part === "other advice" || findings.note(line.trim());
    if (part === "start") return readFirstStatement(statement.mark, statement.text);
    advice = statement.text;
    part = FIX.test(advice) || !heading?.code?.startsWith("lint/") ? "kept advice" : "other advice";
    return part === "other advice" || findings.note(advice);
  };

  return (line) => {
    if (line === "") return true;
    if (line.startsWith("  ")) return part !== "none" && readBody(line);
    findings.close();
    heading = groupsOf<Heading>(HEADING, line);
    part = heading ? "start" : "none";
    const [totals, checked, fixed] = TOTALS.exec(line) ?? [];
    if (totals) Object.assign(findings.totals, { files_checked: checked, files_fixed: fixed, changed: Boolean(fixed) });
    return heading !== undefined || totals !== undefined || COUNT.test(line);
  };
};

export const parse = adapterFor(readBiome);
