import { readdirSync, statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { Given } from "../../describe/tools/argv.js";
import { argumentOf } from "../../describe/tools/parameters.js";
import type { Argument, Command } from "../../manifest/types.js";
import { attempt } from "../../support/attempt.js";
import { pathsInDiff, readDiff } from "./diff-names.js";
import { seenFrom } from "./real-path.js";

/** A file or folder that a model's call would read or change. */
export interface NamedPath {
  /** Absolute, with its links not yet resolved. */
  path: string;
  onlyRead: boolean;
  isOperand: boolean;
}

/** All the paths in a call's arguments, and those at which a copy or a move would put things. */
export function* namedPaths(given: Given[], cwd: string, home: string): Generator<NamedPath> {
  const marked = (role: Argument["destination"]) =>
    given.find(({ parameter }) => argumentOf(parameter)?.destination === role)?.words;

  for (const { parameter, words } of given) {
    const argument = argumentOf(parameter);
    if (argument?.type !== "path") continue;
    const folder = folderOf(argument, given, cwd);
    const named = (word: string, onlyRead: boolean) =>
      readingsOf(word, home).map((reading) => ({
        path: seenFrom(folder, reading),
        onlyRead,
        isOperand: parameter.operand !== undefined,
      }));
    const onlyRead = argument.only_read === true;
    if (argument.destination !== "last") {
      for (const word of words) yield* named(word, onlyRead);
      continue;
    }

    // With a single operand, ln makes its link in the working directory.
    const lastIsDestination = !marked("value") && words.length > 1;
    const sources = lastIsDestination ? words.slice(0, -1) : words;
    const destination = (lastIsDestination ? words : marked("value"))?.at(-1) ?? ".";
    yield* named(destination, false);
    for (const source of sources) {
      yield* named(source, onlyRead);
      const [from, into] = [seenFrom(folder, source), seenFrom(folder, destination)];
      if (!isFolder(into) && !marked("parents")) continue;
      // cp takes `folder/.` for the folder's contents, and rsync takes `folder/` so too.
      if (marked("itself") || source.endsWith("/")) yield* landingsInside(from, into);
      if (!marked("itself")) yield* landings(from, `${into}/${marked("parents") ? source : basename(source)}`);
    }
  }
}

/** The files that a diff names, whether it comes in a file or on stdin. */
export function* patchedPaths(command: Command | undefined, given: Given[], cwd: string): Generator<NamedPath> {
  const argument = [...(command?.positionals ?? []), ...(command?.flags ?? [])].find(({ holds_diff }) => holds_diff);
  if (!argument) return;
  const folder = folderOf(argument, given, cwd);
  const diffs = given.flatMap(({ parameter, words }) => {
    if (parameter.setting === "stdin") return words;
    return argumentOf(parameter)?.holds_diff ? words.map((word) => readDiff(seenFrom(folder, word))) : [];
  });
  for (const path of pathsInDiff(diffs.join("\n"))) yield changed(seenFrom(folder, path));
}

/** The folder from which the tool reads an argument's paths. */
function folderOf({ relative_to: spelling }: Argument, given: Given[], cwd: string): string {
  const flag = given.find(({ parameter }) => spelling !== undefined && parameter.flag?.spellings.includes(spelling));
  return flag?.words.reduce(seenFrom, cwd) ?? cwd;
}

/** Some tools read a `file:` URL or a leading `~` as a path, and others take the word as it is. */
function readingsOf(word: string, home: string): string[] {
  if (/^(\w+\+)?file:/i.test(word)) {
    return [word, attempt(() => fileURLToPath(word.replace(/^(\w+\+)?file:(\/\/[^/]*)?/i, "file://"))) ?? "/"];
  }
  const [, user, rest] = /^~([\w.-]*)(\/.*)?$/s.exec(word) ?? [];
  if (user === "") return [word, home + (rest ?? "")];
  // The home of another user is not looked up, so it counts as outside.
  return user && rest ? [word, `/${word}`] : [word];
}

/** Where `from` is put, and where its contents are put if they go into a folder that is there already. */
function* landings(from: string, at: string): Generator<NamedPath> {
  yield changed(at);
  if (isFolder(at)) yield* landingsInside(from, at);
}

function* landingsInside(from: string, into: string): Generator<NamedPath> {
  for (const entry of attempt(() => readdirSync(from, { withFileTypes: true })) ?? []) {
    const at = `${into}/${entry.name}`;
    // A link among the sources is not entered, since links can lead in a circle.
    if (entry.isDirectory()) yield* landings(`${from}/${entry.name}`, at);
    else yield changed(at);
  }
}

const changed = (path: string): NamedPath => ({ path, onlyRead: false, isOperand: false });

const isFolder = (path: string) => attempt(() => statSync(path).isDirectory()) === true;
