// Reads help in the GNU, argparse, cobra and BSD styles. It is a first guess for a person to correct.

export interface HelpFlag {
  spellings: string[];
  value?: string;
  /** The value is optional, and attached. */
  attached?: boolean;
  choices?: string[];
  /** How many words the value is, if several. */
  count?: number;
  description?: string;
}

export interface HelpOperand {
  name: string;
  required: boolean;
  repeat: boolean;
}

export interface Help {
  description?: string;
  flags: HelpFlag[];
  operands: HelpOperand[];
  commands: { name: string; description?: string }[];
}

const USAGE = /^\s*usage:?(?:\s+|$)/i;
const SPELLING = /(?<![\w=<{-])--?(?:\[no-?\])?[A-Za-z0-9?#][\w-]*/g;
const VALUE_WORD = String.raw`(?:\[?(?:<[^>]+>|\{[^}]+\}|[A-Z][A-Z0-9_-]*\b)\S*|strings?\b|u?int\d*\b|float\d*\b|duration\b|string[A-Z]\w+)`;
/** The flags at the start of a line, where no gap parts them from their description. */
const FLAGS_ALONE = new RegExp(
  String.raw`^-[^\s,]+(?: ${VALUE_WORD})?(?: <[^>]+>)*(?:(?:, ?| ?\| ?| )-[^\s,]+(?: ${VALUE_WORD})?)*`,
);
const NOT_AN_OPERAND = /^(options?|opts|flags|switches|(sub)?commands?|cmd)$/;
const COMMAND_NAME = "[a-z][\\w:-]*";

/** `words` are the tool and the subcommand whose help this is. */
export function readHelp(text: string, words: string[]): Help {
  const lines = text.split(/\r?\n/).map((line) => line.slice(0, 500).replaceAll("\t", "    ").trimEnd());
  const synopses = synopsesIn(lines, words);
  const flags: HelpFlag[] = [];
  for (const flag of [...listedFlags(lines), ...synopses.flatMap(synopsisFlags)]) {
    const spellings = flag.spellings.filter((spelling) => !flags.some((other) => other.spellings.includes(spelling)));
    if (spellings.length > 0) flags.push({ ...flag, spellings });
  }
  const isProse = (line: string) =>
    /^[A-Za-z].* .*[^:]$/.test(line) && !USAGE.test(line) && !/option|^Try |^Use "/.test(line);
  return {
    description: synopses.length + flags.length > 0 ? lines.find(isProse) : undefined,
    flags,
    operands: operandsIn(synopses[0] ?? ""),
    commands: commandsIn(lines, synopses),
  };
}

/** Each form of the usage, without the words that begin it. */
function synopsesIn(lines: string[], words: string[]): string[] {
  const start = lines.findIndex((line) => USAGE.test(line));
  const forms: string[] = [];
  const name = words[0]?.replace(/[^\w]/g, "\\$&");
  for (const [at, line] of start < 0 ? [] : lines.slice(start).entries()) {
    const body = line
      .replace(USAGE, "")
      .replace(/^\s*or:?\s+/, "")
      .trim();
    if (at > 0 && !USAGE.test(line) && !/^\s+[^\s-]/.test(line)) break;
    const begins = new RegExp(`^(\\S*/)?${name}(\\s|$)`).test(body) || forms.length === 0;
    if (body && begins) forms.push(body.split(/\s+/).slice(words.length).join(" "));
    else if (/^[[<{(]/.test(body) || /^\s{7}/.test(line)) forms[forms.length - 1] += ` ${body}`;
  }
  return forms;
}

function listedFlags(lines: string[]): HelpFlag[] {
  return lines.flatMap((line, at) => {
    const [, indent = "", rest] = /^( {0,12})(--?[\w[?#].*)$/.exec(line) ?? [];
    if (rest === undefined) return [];
    const beforeGap = rest.split(/ {2,}(?!-)| : /)[0] as string;
    const spec =
      beforeGap.split(" ").length > 2 && !/^-\S+ \S+, -\S+ \S+$|^-\w, -\S+ \S+$/.test(beforeGap)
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
  const choices = /\{([\w.-]+(?:[,|][\w.-]+)+)\}/.exec(after)?.[1]?.split(/[,|]/);
  const value = choices ? "VALUE" : /[A-Za-z][\w-]*/.exec(after)?.[0];
  const count = after.match(/ <[^>]+>/g)?.length ?? 0;
  return {
    spellings,
    value,
    choices,
    count: count > 1 ? count : undefined,
    attached: value !== undefined && /^(\[|=\[| \[<)/.test(after),
  };
}

/** `[-abc]` is three flags, and `[-o file]` one with a value. */
function synopsisFlags(synopsis: string): HelpFlag[] {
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

function operandsIn(synopsis: string): HelpOperand[] {
  const bare = synopsis.replace(/\[-(?:[^[\]]|\[[^[\]]*\])*\](\.\.\.)?|(?<![\w-])-[\w-]+([ =]\S+)?|\{[^}]*\}/g, " ");
  const operands = new Map<string, HelpOperand>();
  for (const { 1: word = "", 2: dots, index } of bare.matchAll(/([A-Za-z][\w-]*)[>\]]*( ?\.\.\.)?/g)) {
    const name = word.toLowerCase().replaceAll("-", "_");
    const before = bare.slice(0, index);
    const required = operands.get(name)?.required ?? before.split("[").length === before.split("]").length;
    if (!NOT_AN_OPERAND.test(name)) operands.set(name, { name, required, repeat: dots !== undefined });
  }
  return [...operands.values()];
}

function commandsIn(lines: string[], synopses: string[]): Help["commands"] {
  const found = new Map<string, string | undefined>();
  let listing = false;
  for (const line of lines) {
    if (/^\S/.test(line)) listing = /commands?\b.*:$|^[A-Z ]*COMMANDS$/i.test(line) && !/options|flags/i.test(line);
    listing ||= /^ +\{[\w,-]+\}/.test(line) && /\} \.\.\./.test(synopses[0] ?? "");
    const entry = new RegExp(
      `^ {1,8}(${COMMAND_NAME}?):?(?:, \\w+| \\(.*?\\)| [<[A-Z]\\S*)*(?:(?: {2,}| - )(.*))?$`,
    ).exec(line);
    if (listing && entry) found.set(entry[1] as string, entry[2]?.replace(/^- /, ""));
  }
  const [first = ""] = synopses;
  const alternatives = new RegExp(
    `(?:^|[ {(<])(${COMMAND_NAME}(?: ?\\| ?${COMMAND_NAME})+)|\\{([\\w,-]+)\\} \\.\\.\\.`,
  ).exec(first.replace(/\[-[^\]]*\]/g, ""));
  const leading = synopses.map((form) => new RegExp(`^${COMMAND_NAME}`).exec(form)?.[0] ?? "");
  const perForm = new Set(leading).size > 1 && !leading.includes("") ? leading : [];
  for (const name of (alternatives?.[1] ?? alternatives?.[2])?.split(/ ?[|,] ?/) ?? perForm)
    if (!found.has(name)) found.set(name, undefined);
  return [...found].filter(([name]) => name !== "help").map(([name, description]) => ({ name, description }));
}
