import { unescapeBackslashes } from "../../convert/escapes.js";

/** The pattern of a name as GNU tools quote it for a shell: `'a b'`, `"it's"`, `'a'$'\n''b'`. */
export const QUOTED = String.raw`(?:'[^']*'|"[^"]*"|\$'[^']*'|\\')+`;

const PART = /'([^']*)'|"([^"]*)"|\$'([^']*)'|\\(')/g;
/** GNU leaves out the first `$` of a name that holds an apostrophe and both begins and ends with an escape. */
const LACKS_DOLLAR = /^'(?:\\(?:[0-7]{3}|[abfnrtv]))+'(?=.*\\'').*\$'[^']*'$/s;

export function unquoteShell(word: string): string {
  if (word.indexOf("'", 1) === word.length - 1 && word[0] === "'") return word.slice(1, -1);
  return (LACKS_DOLLAR.test(word) ? `$${word}` : word).replace(
    PART,
    (_all, single, double, escaped, apostrophe) => single ?? double ?? apostrophe ?? unescapeBackslashes(escaped),
  );
}
