import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { BIN, sandbox } from "./sandbox.js";

/** Each kind of stdin, as a bash script that runs "$@". What the call leaves unread is copied to $UNREAD. */
const STDIN = {
  null: '"$@" </dev/null',
  closed: '"$@" <&-',
  file: '{ "$@"; code=$?; cat >"$UNREAD"; exit $code; } <"$INPUT"',
  pipe: 'cat "$INPUT" | { "$@"; code=$?; cat >"$UNREAD"; exit $code; }',
};

export const STDIN_KINDS = Object.keys(STDIN);

/**
 * Runs one call bare in one sandbox and wrapped in its twin. Both must succeed or both fail, leave the same state and
 * the same unread input, and show their child programs the same. A `changed` that is not null must be the truth.
 *
 * - `argv`: the tool and its arguments, as an array or a string to split at spaces.
 * - `setup`: a bash script that prepares each sandbox, or a function that is given it.
 * - `env`: variables for the setup and the call. A child program reports what it saw by appending to the file $SEEN.
 * - `stdin`: one of STDIN_KINDS. `input` is what a file or a pipe holds.
 * - `state`: gives a sandbox's state as JSON. The default is the tree of its working folder.
 * - `wrapper`: options for the wrapper.
 *
 * Gives each side's `exitCode`, `stdout`, `stderr` and `box`, the wrapped call's `json`, and whether the state `differs`.
 */
export async function expectSameAsBare({ argv, wrapper = [], ...scene }) {
  const [tool, ...args] = typeof argv === "string" ? argv.split(" ") : argv;
  const [bare, wrapped] = await Promise.all([
    runTwin([tool, ...args], scene),
    runTwin([BIN, ...wrapper, tool, "--", ...args], scene),
  ]);
  const report = `${[tool, ...args].join(" ")}\nbare: ${bare.stderr}\nwrapped: ${wrapped.stderr}${wrapped.stdout}`;
  expect(wrapped.before, "the setup must give both twins the same state").toEqual(bare.before);
  expect(wrapped.effects, report).toEqual(bare.effects);

  const json = wrapped.stdout.startsWith("{") ? JSON.parse(wrapped.stdout) : undefined;
  const differs = !isDeepStrictEqual(wrapped.before, wrapped.effects.state);
  if (typeof json?.changed === "boolean") expect(json.changed, `changed, for ${report}`).toBe(differs);
  return { bare, wrapped, json, differs };
}

async function runTwin(argv, scene) {
  const { setup = "", stdin = "null", input = "not for this call\n", state = ({ cwd }) => treeOf(cwd) } = scene;
  const box = sandbox();
  const [SEEN, INPUT, UNREAD] = ["seen", "input", "unread"].map((name) => join(box.root, name));
  Object.assign(box.env, scene.env, { SEEN, INPUT, UNREAD });
  if (typeof setup === "string") box.sh(setup);
  else await setup(box);

  // The twins differ in their folder's name, and in nothing else.
  const portable = (value) => JSON.parse(JSON.stringify(value).replaceAll(box.root, "ROOT"));
  const before = portable(await state(box));
  for (const [file, text] of Object.entries({ [SEEN]: "", [UNREAD]: "", [INPUT]: input })) writeFileSync(file, text);
  const { exitCode, stdout, stderr } = await box.run("bash", ["-c", STDIN[stdin], "bash", ...argv]);
  const [seen, unread] = [SEEN, UNREAD].map((file) => readFileSync(file, "utf8"));
  const effects = portable({ succeeded: exitCode === 0, seen, unread, state: await state(box) });
  return { box, exitCode, stdout, stderr, before, effects };
}

/** Each path under a folder, with its mode and its content or target. `skip` is given each path, and prunes it. */
export function treeOf(folder, skip = (_path) => false) {
  const tree = {};
  const visit = (path) => {
    const file = join(folder, path);
    const stats = lstatSync(file);
    const digest = stats.isFile() ? createHash("sha1").update(readFileSync(file)).digest("hex") : "";
    tree[path] = `${stats.mode.toString(8)} ${stats.isSymbolicLink() ? readlinkSync(file) : digest}`;
    if (!stats.isDirectory()) return;
    for (const name of readdirSync(file)) if (!skip(join(path, name))) visit(join(path, name));
  };
  visit(".");
  return tree;
}

/** Gives a function that picks one item of a list. The same seed text gives the same picks; TWINS_SEED varies them. */
export function seededPicker(seed) {
  let count = 0;
  return (choices) => {
    const digest = createHash("sha1").update(`${process.env.TWINS_SEED ?? ""} ${seed} ${count++}`);
    return choices[digest.digest().readUInt32BE() % choices.length];
  };
}
