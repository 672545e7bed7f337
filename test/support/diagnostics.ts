import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT, sandbox } from "./sandbox.js";

/** Writes these files into a sandbox, and puts the project's own tsc and biome on its PATH. */
export const writing = (files) => (box) => {
  for (const tool of ["tsc", "biome"]) symlinkSync(join(ROOT, "node_modules/.bin", tool), join(box.root, "bin", tool));
  for (const [path, text] of Object.entries(files)) box.write(path, text);
};

export function project(files) {
  const box = sandbox();
  box.env.TMPDIR = box.root;
  writing(files)(box);
  return box;
}

/** Each diagnostic's place and code, for comparing with what a tool's own machine format says. */
export const places = (items) => items.map(({ path, line_number, column, code }) => [path, line_number, column, code]);
