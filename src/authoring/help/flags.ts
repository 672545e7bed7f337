export interface HelpFlag {
  spellings: string[];
  value?: string;
  /** The value may be left out, as in `--color[=WHEN]`. */
  optional?: boolean;
  /** The value follows the flag directly, as in `-oFOLDER`. */
  attached?: boolean;
  choices?: string[];
  /** How many words the value is, if several. */
  count?: number;
  description?: string;
}

const SPELLING = /(?<![\w=<{-])--?(?:\[no-?\])?[A-Za-z0-9?#][\w-]*/g;
const VALUE_WORD = String.raw`(?:\[?(?:<[^>]+>|\{[^}]+\}|[A-Z][A-Z0-9_-]*\b)\S*|strings?\b|u?int\d*\b|float\d*\b|duration\b|string[A-Z]\w+)`;
/** The flags at the start of a line, where no gap parts them from their description. */
const FLAGS_ALONE = new RegExp(
  String.raw`^-[^\s,]+(?: ${VALUE_WORD})?(?: <[^>]+>)*(?:(?:, ?| ?\| ?| )-[^\s,]+(?: ${VALUE_WORD})?)*`,
);
/** Further spellings in brackets, as in `-m [--message] ARG`. */
const OTHER_SPELLINGS = /^(--?[\w?-]+) \[(--?[\w-]+(?:, ?--?[\w-]+)*)\]/;

/** The flags that have a line of their own. */
export function listedFlags(lines: string[]): HelpFlag[] {
  return lines.flatMap((line, at) => {
    const [, indent = "", written] = /^( {0,12})(--?[\w[?#].*)$/.exec(line) ?? [];
    if (written === undefined) return [];
    const rest = written.replace(OTHER_SPELLINGS, "$1, $2");
    const beforeGap = rest.split(/ {2,}(?!-)| : /)[0] as string;
    const spec =
      !rest.slice(beforeGap.length).trimStart().startsWith(": ") &&
      beforeGap.split(" ").length > 2 &&
      !/^-\S+ \S+, -\S+ \S+$|^-\w, -\S+ \S+$/.test(beforeGap)
        ? (FLAGS_ALONE.exec(rest)?.[0] ?? "")
        : beforeGap;
    const deeper = lines
      .slice(at + 1, at + 8)
      .findIndex((next) => next.search(/[^ ]/) <= indent.length + 4 || /^ *--?\w/.test(next));
    const more = lines.slice(at + 1, at + 1 + (deeper < 0 ? 7 : deeper));
    const description = [rest.slice(spec.length), ...more]
      .join(" ")
      .replace(/^[\s:]+/, "")
      .replace(/\s+/g, " ")
      .trim();
    const flag = readSpec(spec);
    return flag ? [{ ...flag, description: description || undefined }] : [];
  });
}

/** Reads `-o FILE, --output=FILE` and its kin. */
function readSpec(spec: string): HelpFlag | undefined {
  const found = [...spec.matchAll(SPELLING)];
  const last = found.at(-1);
  if (!last) return undefined;
  const spellings = [...new Set(found.map(([spelling]) => spelling.replace(/\[no-?\]/, "")))];
  const after = spec.slice(last.index + last[0].length) || spec.slice(found[0]?.[0].length).split(/[,|]| -/)[0] || "";
  const choices = /^[ =[]*\{([\w.-]+(?:[,|][\w.-]+)+)\}\]?$/.exec(after)?.[1]?.split(/[,|]/);
  const hasValue = /^[[{]\S/.test(after) || choices !== undefined;
  const named = choices || /^\S*\|/.test(after) ? undefined : /[A-Za-z][\w-]*/.exec(after)?.[0];
  const value = named ?? (hasValue || /[A-Za-z]/.test(after) ? "VALUE" : undefined);
  const count = after.match(/ <[^>]+>/g)?.length ?? 0;
  return {
    spellings,
    value,
    choices,
    count: count > 1 ? count : undefined,
    optional: value !== undefined && /^(\[|=\[| \[<)/.test(after),
    attached: value !== undefined && /^[[{<]+[^=]/.test(after) && !after.includes("=") && !spec.includes("--"),
  };
}

/** `[-abc]` is three flags, and `[-o file]` one with a value. */
export function synopsisFlags(synopsis: string): HelpFlag[] {
  const parts = synopsis.matchAll(
    /(?<![\w-])(--?[A-Za-z0-9][\w-]*)(\[=\w+\]|[ =](?:<[^>]+>|\{[^}]+\}|[A-Za-z][\w-]*))?/g,
  );
  return [...parts].flatMap(([spec, spelling = "", value]): HelpFlag[] => {
    if (/^-\w{2,}$/.test(spelling) && !value)
      return [...spelling.slice(1)].map((letter) => ({ spellings: [`-${letter}`] }));
    const flag = readSpec(spec);
    return flag ? [flag] : [];
  });
}
