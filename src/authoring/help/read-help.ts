// Reads help in the GNU, argparse, cobra and BSD styles. It is a first guess for a person to correct.
import { commandsIn, type HelpCommand } from "./commands.js";
import { descriptionIn } from "./description.js";
import { type HelpFlag, listedFlags, synopsisFlags } from "./flags.js";

export interface HelpOperand {
  name: string;
  required: boolean;
  repeat: boolean;
}

export interface Help {
  description?: string;
  flags: HelpFlag[];
  operands: HelpOperand[];
  commands: HelpCommand[];
  /** The usage has the flags after the subcommand, and none before it. */
  flagsFollowCommand: boolean;
}

const USAGE = /^\s*usage:?(?:\s+|$)/i;
const NOT_AN_OPERAND = /^(options?|opts|switch|flags|switches|(sub)?commands?|cmd)$/;

/** `words` are the tool and the subcommand whose help this is. */
export function readHelp(text: string, words: string[]): Help {
  const lines = text.split(/\r?\n/).map((line) => line.slice(0, 500).replaceAll("\t", "    ").trimEnd());
  const synopses = synopsesIn(lines, words);
  const flags: HelpFlag[] = [];
  for (const flag of [...listedFlags(lines), ...synopses.flatMap(synopsisFlags)]) {
    const spellings = flag.spellings.filter((spelling) => !flags.some((other) => other.spellings.includes(spelling)));
    if (spellings.length > 0) flags.push({ ...flag, spellings });
  }
  return {
    description: synopses.length + flags.length > 0 ? descriptionIn(lines, words) : undefined,
    flags,
    operands: operandsIn(synopses[0] ?? ""),
    commands: commandsIn(lines, synopses),
    flagsFollowCommand: /^[[<]?(sub)?command\b.*(options?|switches|flags)/i.test(synopses[0] ?? ""),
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
      .replace(/^\s*(or:?|\d+\.)\s+/, "")
      .trim();
    if (at > 0 && !USAGE.test(line) && !/^\s+[^\s-]/.test(line)) break;
    // The usage of a subcommand may leave the tool's name out.
    const lacksTool = words.length > 1 && `${body} `.startsWith(`${words[1]} `);
    const begins = lacksTool || new RegExp(`^(\\S*/)?${name}(\\s|$)`).test(body) || forms.length === 0;
    if (body && begins)
      forms.push(
        body
          .split(/\s+/)
          .slice(words.length - Number(lacksTool))
          .join(" "),
      );
    else if (/^[[<{(]/.test(body) || /^\s{7}/.test(line)) forms[forms.length - 1] += ` ${body}`;
  }
  return forms;
}

function operandsIn(synopsis: string): HelpOperand[] {
  const bare = synopsis
    .replaceAll("(s)", "...")
    .replace(/\[@\w+\]|\[-(?:[^[\]]|\[[^[\]]*\])*\](\.\.\.)?|(?<![\w-])-[\w-]+([ =]\S+)?|\{[^}]*\}/g, " ");
  const operands = new Map<string, HelpOperand>();
  for (const { 1: word = "", 2: dots, index } of bare.matchAll(/([A-Za-z][\w-]*)[>\]]*( ?\.\.\.)?/g)) {
    const name = word.toLowerCase().replaceAll("-", "_");
    const before = bare.slice(0, index);
    const required = operands.get(name)?.required ?? before.split("[").length === before.split("]").length;
    if (!NOT_AN_OPERAND.test(name)) operands.set(name, { name, required, repeat: dots !== undefined });
  }
  return [...operands.values()];
}
