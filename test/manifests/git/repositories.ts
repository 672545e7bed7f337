import { sandbox } from "../../support/sandbox.js";

const SHORTHAND = 'commit() { git add -A; git commit -q --allow-empty -m "$@"; }';

/** A sandbox whose folder is a repository. Its scripts have `commit MESSAGE`, and `git` runs the wrapper. */
export function repository(setup = "") {
  const box = sandbox();
  const sh = (script) => box.sh(`${SHORTHAND}\n${script}`);
  sh(`git init -q\n${setup}`);
  const git = (words, options?) =>
    box.wrap(["git", "--", ...(typeof words === "string" ? words.split(" ") : words)], options);
  return { ...box, sh, git, hash: (revision) => sh(`git rev-parse '${revision}'`).trim() };
}

/** Two branches, main and side, that both changed the file f. */
export const DIVERGED = `
  echo 1 >f; commit one
  git checkout -qb side; echo 2 >f; echo s >s; commit side
  git checkout -q main; echo 3 >f; commit main`;

/** Names that look like git's own separators, quoting and messages, in git's order. */
export const ODD_NAMES = ["\x1e\t1", '"q" \\', "-\t-\tx", ":100644", "a -> b", "a b/c", "line\nbreak", "tag x", "é:1:"];

export const pluck = (items, ...names) =>
  items.map((item) => (names.length === 1 ? item[names[0]] : names.map((name) => item[name])));
