import { expect } from "vitest";
import { sandbox } from "../../support/sandbox.js";

/** `side` and `main` have each changed `f` in their own way. */
export const CLASH = `
  git switch -qc side; echo side >f; git commit -qam side
  git switch -q main; echo main >f; git commit -qam main`;

/** A remote `origin` that has `main`, and a second clone of it in ../other. No git makes origin/HEAD by itself. */
export const ORIGIN = `
  git init -q --bare ../origin.git; git remote add origin ../origin.git; git push -qu origin main
  git config remote.origin.followRemoteHEAD never
  git clone -q ../origin.git ../other`;

/** A repository with one commit of the file `f`. With GIT_DEFAULT_REF_FORMAT=reftable, a new git keeps its refs that way. */
export function project(setup = "") {
  const box = sandbox();
  box.env.GIT_DEFAULT_REF_FORMAT = process.env.GIT_DEFAULT_REF_FORMAT ?? "files";
  box.sh(`git init -q; echo 1 >f; git add f; git commit -qm one\n${setup}`);
  const git = (words, options?) =>
    box.wrap(["git", "--", ...(typeof words === "string" ? words.split(" ") : words)], options);
  return {
    ...box,
    git,
    hash: (revision, folder = ".") => box.sh(`git -C ${folder} rev-parse '${revision}'`).trim(),
    /** The result of a call that must succeed. */
    async ok(words, options?) {
      const { exitCode, stderr, json } = await git(words, options);
      expect(exitCode, stderr).toBe(0);
      expect(json).not.toHaveProperty("parsed");
      return json;
    },
    /** Each call must fail with its kind, and print nothing. */
    async refuses(kinds) {
      for (const [words, kind] of Object.entries(kinds)) {
        const { error, stdout } = await git(words);
        expect([words, error?.kind, stdout]).toEqual([words, kind, ""]);
      }
    },
  };
}

/** What a result says of each path, as `index/worktree`. */
export const touched = ({ files }) =>
  Object.fromEntries(files.map(({ path, index, worktree }) => [path, `${index ?? ""}/${worktree ?? ""}`]));
