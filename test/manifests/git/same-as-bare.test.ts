import { expect, test } from "vitest";
import { requireManifest } from "../../../src/manifest/load/find.js";
import { makePlan } from "../../../src/plan/plan.js";
import { needs } from "../../support/needs.js";
import { expectSameAsBare, STDIN_KINDS, seededPicker, treeOf } from "../../support/twins.js";
import { CALLS } from "./changing-calls.js";

const DATE = "2020-03-01T12:00:00Z";

/** Each hook notes its arguments, git's variables and the locale. The guard's stand-ins for an editor and such differ. */
const HOOKS = `
  mkdir ~/hooks; git config --global core.hooksPath ~/hooks
  cat >~/hooks/note <<'END'
#!/bin/sh
{ echo "\${0##*/} $*"; date -d ${DATE} +%B; env | grep -E '^(GIT_|LC_ALL|LANG=)' | grep -vE '^GIT_\\w*(EDITOR|ASKPASS|PAGER|QUARANTINE|OBJECT_DIR)' | sort; } >>"$SEEN"
END
  chmod +x ~/hooks/note
  for name in pre-commit prepare-commit-msg commit-msg post-commit post-checkout pre-merge-commit post-merge pre-rebase \\
    post-rewrite pre-push pre-receive applypatch-msg post-applypatch reference-transaction; do ln -s note ~/hooks/$name; done`;

/** The file `bystander` looks edited to git, so whoever compares its content runs its filter. */
const FILTER = `
  echo 'bystander filter=note' >.git/info/attributes; touch -d 2001-01-01 bystander
  git config filter.note.clean 'grep -q filter "$SEEN" || echo filter >>"$SEEN"; cat'`;

const MONITOR = `git config core.fsmonitor 'echo monitor >>"$SEEN"; false'`;

const SETTINGS = [
  "",
  "color.ui=always status.short=true core.abbrev=12 format.pretty=oneline",
  "merge.verbosity=0 merge.stat=false reset.quiet=true fetch.output=compact advice.statusHints=false",
  "core.splitIndex=true status.showUntrackedFiles=no diff.relative=true core.logAllRefUpdates=false",
];

const LOCALES = [{}, { LC_ALL: "C" }, { LC_ALL: "de_DE.UTF-8" }, { LANG: "de_DE.UTF-8", LANGUAGE: "de" }];

/** What git's own listings say of the repository and of the remote. */
const LISTINGS = `
  git() { command git -c core.fsmonitor= "$@" || true; }
  git for-each-ref; git symbolic-ref -q HEAD; git symbolic-ref -q refs/remotes/origin/HEAD; git stash list --format=%H
  git ls-files --stage -v; git diff --cached --name-status; git worktree list --porcelain; git count-objects -v | grep ^packs
  for name in HEAD MERGE_HEAD CHERRY_PICK_HEAD; do git rev-parse -q --verify $name; done
  cat .git/config .git/modules/*/config .git/BISECT_LOG .git/rebase-apply/next .git/rebase-merge/done || true
  git -C ../origin.git for-each-ref; ls -d ../*/; find bystander -newermt 2002-01-01`;

const state = (box) => ({ files: treeOf(box.cwd, (path) => path.endsWith(".git")), git: box.sh(LISTINGS) });

test.for(CALLS.map(([words, setup = "", input], number) => ({ words, setup, input, number })))(
  "git $words does what it does bare ($number)",
  async ({ words, setup, input }) => {
    const pick = seededPicker(words + setup);
    const locale = pick(LOCALES);
    if (Object.values(locale).includes("de_DE.UTF-8")) needs("a German locale");
    const settings = pick(SETTINGS).replace(/(\S+)=(\S+)/g, "git config $1 $2;");
    const { wrapped, json } = await expectSameAsBare({
      argv: `git ${words}`,
      setup: [
        'touch "$SEEN"; git init -q; echo 1 | tee f >bystander; touch -d 2000-01-01 f bystander; git add .; git commit -qm one',
        "git config core.editor true",
        setup,
        settings,
        HOOKS,
        pick(["", FILTER, MONITOR]),
      ].join("\n"),
      env: {
        ...locale,
        GIT_DEFAULT_REF_FORMAT: pick(["files", "reftable"]),
        GIT_AUTHOR_DATE: DATE,
        GIT_COMMITTER_DATE: DATE,
      },
      stdin: pick(input === undefined ? STDIN_KINDS : ["file", "pipe"]),
      input,
      state,
    });
    const asksQuestions = words.includes(" -p ");
    if (wrapped.exitCode === 0 && !asksQuestions) expect(json, wrapped.stdout).toHaveProperty("changed");
    expect(json?.parsed).toBeUndefined();
  },
);

test("every changing command has a case", async () => {
  const manifest = await requireManifest("git", { env: {} });
  const request = (words) => ({ tool: "git", args: words.split(" "), env: {}, options: {} });
  const plans = await Promise.all(CALLS.map(([words]) => makePlan(manifest, request(words))));
  const covered = new Set(plans.map(({ command }) => command?.name));
  const commands = manifest.commands.map((entry) => entry.load());
  const changing = commands.filter(({ effects }) => effects !== "read_only").map(({ name }) => name);
  expect(changing.filter((name) => !covered.has(name))).toEqual([]);
});
