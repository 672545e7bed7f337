import type { Choices } from "./record.js";

const FORMAT_NAMES: Record<string, string> = { table: "tab-separated rows", yaml: "YAML" };

/** What the model is told. It has no line breaks, which a settings file with CRLF would change. */
export function noteForModel({ tools, output, readOnly, timeout }: Choices): string {
  const format = FORMAT_NAMES[output ?? "auto"] ?? "JSON";
  return [
    `In your shell, ${tools?.join(", ") ?? "common tools (`clispec-wrap tools` lists them)"} run through clispec-wrap. Type commands as usual.`,
    output !== "text" &&
      `Output that comes straight back to you is mostly ${format}. Piped, captured or redirected, it is the tool's usual text.`,
    "A long list is cut and says `truncated`; go on with `--offset N`. `clispec-wrap schema TOOL [COMMAND]` lists the fields.",
    "A failure ends with a line on stderr that has a `kind`. A command that would prompt or open an editor fails at once, so pass what it needs as flags.",
    readOnly &&
      "The user allows only reading: a call that may change something is `policy_denied`. Do not work around that.",
    timeout && `A call is ended after ${timeout} seconds.`,
  ]
    .filter(Boolean)
    .join(" ");
}
