import { existsSync, readFileSync } from "node:fs";
import { attempt } from "../support/attempt.js";
import { packedLibrary } from "../support/packed-library.js";

const CATALOG_FOLDERS = ["/usr/share/locale", "/usr/share/locale-langpack"];
const PLACEHOLDER = /%(?:\d+\$)?[-+#'0\d.*]*[hlzjt]*[a-zA-Z]/g;
const LINES_READ = 30;

/** One line of a message, as a program prints it in the two languages. */
interface Translation {
  english: string;
  foreign: string;
  /** The longest piece of `foreign` that has no placeholder. */
  clue: string;
}

/**
 * Makes a function that turns a tool's last messages back into English, by the gettext catalogues that translated them.
 * A manifest's error rules are in English, and this spares running the tool a second time to hear it in that language.
 */
export function untranslator(languages: string[], catalogs: string[]): (output: string) => string {
  const translations = catalogFiles(languages, catalogs)
    .flatMap((file) => attempt(() => translationsIn(file)) ?? [])
    .sort((a, b) => b.clue.length - a.clue.length);
  return (output) => {
    const lines = output.split("\n").slice(-LINES_READ);
    return lines.map((line) => translations.reduce(undo, line)).join("\n");
  };
}

function catalogFiles(languages: string[], catalogs: string[]): string[] {
  const names = languages.flatMap((language) => [language.replace(/[.@].*/, ""), language.replace(/[_.@].*/, "")]);
  const folders = CATALOG_FOLDERS.flatMap((folder) => names.map((name) => `${folder}/${name}/LC_MESSAGES`));
  return [...new Set(folders.flatMap((folder) => catalogs.map((name) => `${folder}/${name}.mo`)))].filter(existsSync);
}

function translationsIn(file: string): Translation[] {
  const messages = packedLibrary("gettext-parser").mo.parse(readFileSync(file)).translations[""] ?? {};
  return Object.values(messages).flatMap(({ msgid, msgstr: [translated = ""] }) => {
    const englishLines = msgid.split("\n");
    return translated.split("\n").flatMap((foreign, at) => {
      const clue = foreign
        .split(PLACEHOLDER)
        .reduce((longest, piece) => (piece.length > longest.length ? piece : longest));
      const english = englishLines[at];
      return english && /\p{L}{2}/u.test(clue) ? [{ english, foreign, clue }] : [];
    });
  });
}

/** A line is made of messages joined by colons, as in `ls: cannot access 'x': No such file or directory`. */
function undo(line: string, { english, foreign, clue }: Translation): string {
  if (!line.includes(clue)) return line;
  const pieces = foreign.split(PLACEHOLDER).map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(`(?<=^|: )${pieces.join("(.*?)")}${foreign.endsWith(" ") ? "" : "(?=$|: )"}`);
  return line.replace(pattern, (_whole, ...values: string[]) =>
    english.replace(PLACEHOLDER, () => values.shift() ?? ""),
  );
}
