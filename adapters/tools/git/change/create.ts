import { Mismatch } from "../../../mismatch.js";
import { wholeText } from "../../../parsers/split.js";
import type { Adapter } from "../../../types.js";
import { currentBranch, resolve } from "./probes.js";

export const init: Adapter = (context) =>
  wholeText(async (stdout, { failed }) => {
    if (failed) return;
    const [, verb, folder] = /^(Initialized|Reinitialized) [a-z ]+ Git repository in (.*)\/\n$/s.exec(stdout) ?? [];
    if (folder === undefined) throw new Mismatch("git did not name the repository");
    const existed = verb === "Reinitialized";
    // In a repository that exists, git puts back missing files and rewrites settings, and does not say whether it did.
    context.envelope({ changed: existed ? null : true });
    context.emit({ git_dir: folder, existed, branch: await currentBranch(context, ["--git-dir", folder]) });
  });

/** Git names the folder that it chose only on stderr. */
export const clone: Adapter = (context) =>
  wholeText(async (stderr, { failed }) => {
    if (failed) return;
    const [, bare, path] = /^Cloning into (bare repository )?'(.*?)'\.\.\.$/ms.exec(stderr) ?? [];
    if (path === undefined) throw new Mismatch("git did not name the folder");
    const at = ["-C", path, "--git-dir", bare ? "." : ".git"];
    const [branch, hash] = await Promise.all([currentBranch(context, at), resolve(context, "HEAD", at)]);
    const warnings = [...stderr.matchAll(/^warning: (.*)/gm)].map(([, warning]) => warning);
    context.emit({ path, url: context.call.operands[0], bare: bare !== undefined, branch, hash, warnings });
  });
