// Whether a call can ask a question, as shell code. A piped call that cannot goes to the real tool without Node.
// The code does not parse arguments as the wrapper does. It only looks for words, and says yes when in doubt.
import type { Behaviour, Command, Flag, Manifest } from "../../manifest/types.js";
import { quote } from "../../support/quote.js";

const YES = "return 0";
const NO = "return 1";

/** The body of a bash or zsh function that takes the tool's arguments, and succeeds if that call may prompt. */
export function mayPromptBody(manifest: Manifest): string {
  const groups = commandsByPath(manifest);
  const tests = [...groups].map(([path, commands]) => ({ path, test: testFor(manifest, path, commands, groups) }));
  if (tests.every(({ test }) => test === YES)) return YES;
  if (!manifest.hasSubcommands) return tests[0]?.test ?? YES;

  // A longer path is tried first, since `remote add` also begins with `remote`.
  const longestFirst = tests.filter(({ path }) => path !== "").sort((a, b) => b.path.length - a.path.length);
  const hidesQuietPath = (path: string) => tests.some((other) => other.test !== YES && isBelow(path, other.path));
  const arms = longestFirst
    .filter(({ path, test }) => test !== YES || hidesQuietPath(path))
    .map(({ path, test }) => `${quote(`${path} `)}*) ${test} ;;`);
  const depth = Math.max(...tests.map(({ path }) => path.split(" ").length));
  const firstWords = Array.from({ length: depth }, (_, at) => `\${${at + 1}-} `).join("");
  return `${skipGlobalFlags(manifest)}case "${firstWords}" in ${arms.join(" ")} esac; ${YES}`;
}

/** The commands that each sequence of words can mean. Flags tell them apart, as in `branch --delete`. */
function commandsByPath({ commands }: Manifest): Map<string, Command[]> {
  const groups = new Map<string, Command[]>();
  for (const entry of commands) {
    for (const path of entry.paths.map((words) => words.join(" "))) {
      groups.set(path, [...(groups.get(path) ?? []), entry.load()]);
    }
  }
  return groups;
}

/** The code for calls that begin with `path`. */
function testFor(manifest: Manifest, path: string, commands: Command[], groups: Map<string, Command[]>): string {
  const isQuiet = (behaviour: Behaviour) => behaviour.can_prompt === false && !asks(behaviour);
  const quiet = commands.filter((command) =>
    isQuiet({ ...manifest.behaviour, ...command.behaviour, ...quietVariant(command) }),
  );
  const coversPlainCall = isQuiet(manifest.behaviour) || quiet.some(({ when }) => when.every(({ flag }) => !flag));
  if (quiet.length === 0 || !coversPlainCall) return YES;

  // Each entry is the flags that lead to one way of asking. An empty one means that no flag announces it.
  const flags = [...(manifest.hasSubcommands ? [] : manifest.globals.flags), ...commands.flatMap((one) => one.flags)];
  const waysToAsk = [
    ...commands.filter((command) => !quiet.includes(command)).map(({ when }) => when.flatMap(({ flag }) => flag ?? [])),
    ...quiet.flatMap(({ variants }) => variants.filter(asks).map(({ when }) => [when.flag ?? []].flat())),
    ...quiet.flatMap((command) => quietVariant(command) ?? []).map(({ when }) => [when.no_flag ?? []].flat()),
    ...flags.filter(asks).map(({ spellings }) => spellings),
  ];
  if (waysToAsk.some((way) => way.length === 0)) return YES;
  if (waysToAsk.length > 0 && commands.some(({ grammar }) => grammar.dashless)) return YES;

  const spellingsOf = (spelling: string) =>
    flags.filter(({ spellings }) => spellings.includes(spelling)).flatMap(({ spellings }) => spellings);
  const spellings = waysToAsk.flat().flatMap((spelling) => [spelling, ...spellingsOf(spelling)]);
  const patterns = new Set(spellings.flatMap((spelling) => patternsFor(spelling, commands)));
  // Where there are commands below this one, any operand could be a command that the manifest does not know.
  if ([...groups.keys()].some((other) => isBelow(other, path))) patterns.add("[!-]*");
  if (patterns.size === 0) return NO;
  const skipPath = path === "" ? "" : `shift ${path.split(" ").length}; `;
  return `${skipPath}while [ $# -gt 0 ]; do case $1 in ${[...patterns].join("|")}) ${YES} ;; esac; shift; done; ${NO}`;
}

/** The variant which says that a command cannot prompt as long as certain flags are absent. */
const quietVariant = ({ variants }: Command) =>
  variants.find(({ when, can_prompt }) => can_prompt === false && Object.keys(when).join() === "no_flag");

/** Shell patterns for every word that may hold this flag: with a value attached, abbreviated or in a cluster. */
function patternsFor(spelling: string, commands: Command[]): string[] {
  const whole = `${quote(spelling)}*`;
  if (/^-[^-]$/.test(spelling)) return [whole, `-[!-]*${quote(spelling.slice(1))}*`];
  if (!commands.some(({ grammar }) => grammar.abbreviations)) return [whole];
  const shortest = spelling.startsWith("--") ? 3 : 2;
  const abbreviations = Array.from(spelling.slice(shortest), (_, at) => quote(spelling.slice(0, shortest + at)));
  return [whole, ...abbreviations.flatMap((word) => [word, `${word}=*`])];
}

/** Code that drops the harmless flags before the command, as in `git -C dir log`. Any other matches no command. */
function skipGlobalFlags({ globals }: Manifest): string {
  const harmless = globals.flags.filter((flag) => !asks(flag) && !flag.effects && !flag.count && !flag.until);
  const spellings = (takes: Flag["takes"]) =>
    harmless.filter((flag) => flag.takes === takes).flatMap((f) => f.spellings);
  const withValue = spellings("value").map(quote);
  const alone = [
    ...spellings(undefined).map(quote),
    ...spellings("value").flatMap((spelling) => (spelling.startsWith("--") ? `${quote(spelling)}=*` : [])),
  ];
  const arms = [
    withValue.length > 0 ? `${withValue.join("|")}) [ $# -gt 1 ] || ${YES}; shift 2 ;; ` : "",
    alone.length > 0 ? `${alone.join("|")}) shift ;; ` : "",
  ].join("");
  return arms && `while :; do case \${1-} in ${arms}*) break ;; esac; done; `;
}

const asks = (part: Behaviour) => Boolean(part.can_prompt || part.gate || part.requires_tty);

const isBelow = (path: string, above: string) => path.startsWith(`${above} `);
