export interface HelpCommand {
  name: string;
  aliases?: string[];
  description?: string;
}

const COMMAND_NAME = "[a-z][\\w:-]*";
/** A line of a list of commands: a name, its aliases or operands, and a description. */
const ENTRY = new RegExp(
  `^ {1,8}(?<name>${COMMAND_NAME}?):?(?<others>(?:, \\w+| \\(.*?\\)| [<[A-Z]\\S*)*)(?:(?: {2,}| [-:] )(?<description>.*))?$`,
);

/** The subcommands that the help lists, or that its usage offers as alternatives. */
export function commandsIn(lines: string[], synopses: string[]): HelpCommand[] {
  const found = new Map<string, HelpCommand>();
  let listing = false;
  for (const line of lines) {
    if (/^\S/.test(line))
      listing = /commands?\b.*:$|^[<[]?[A-Z ]*COMMANDS[>\]]?$/i.test(line) && !/options|flags/i.test(line);
    listing ||= /^ +\{[\w,-]+\}/.test(line) && /\} \.\.\./.test(synopses[0] ?? "");
    const { name, others = "", description } = (listing && ENTRY.exec(line)?.groups) || {};
    const aliases = /^(?:, | \()([\w, -]+)/.exec(others)?.[1]?.match(new RegExp(`\\b${COMMAND_NAME}`, "g")) ?? [];
    if (name) found.set(name, { name, aliases, description: description?.replace(/^[-:] /, "") });
  }
  const [first = ""] = synopses;
  const alternatives = new RegExp(
    `(?:^|[ {(<])(${COMMAND_NAME}(?: ?\\| ?${COMMAND_NAME})+)|\\{([\\w,-]+)\\} \\.\\.\\.`,
  ).exec(first.replace(/\[-[^\]]*\]/g, ""));
  const leading = synopses.map((form) => new RegExp(`^${COMMAND_NAME}`).exec(form)?.[0] ?? "");
  const perForm = new Set(leading).size > 1 && !leading.includes("") ? leading : [];
  for (const name of (alternatives?.[1] ?? alternatives?.[2])?.split(/ ?[|,] ?/) ?? perForm)
    if (!found.has(name)) found.set(name, { name });
  return [...found.values()].filter(({ name }) => name !== "help");
}
