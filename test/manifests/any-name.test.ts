import { mkdirSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { namesIn, namesOf } from "../support/name-bytes.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

const piece = fc.oneof(
  fc
    .constantFrom(" ", "\n", "\r", "\t", ":", " -> ", "\\", "'", '"', "é", "-", "1", "\\n")
    .map((text) => Buffer.from(text)),
  fc.integer({ min: 1, max: 255 }).map((byte) => Buffer.from([byte === 47 ? 46 : byte])),
);
const NAMES = fc
  .sample(fc.array(piece, { minLength: 1, maxLength: 8 }), { seed: 13, numRuns: 300 })
  .map((pieces) => Buffer.concat(pieces))
  .filter((name) => !/^\.\.?$/.test(name.toString()));

test.each([
  ["ls -- -lA d", "name", ""],
  ["find -- d -type f"],
  ["du -- -a d/*"],
  ["stat -- d/*"],
  ["wc -- d/*"],
  ["file -- d/*"],
  ["sha256sum -- d/*"],
  ["grep -- -r text d"],
  ["git -- status -uall d"],
  ["git -- ls-files -o d"],
  ["git -- diff --cached", "path", "d/", "git add d"],
  ["git -- ls-tree -r HEAD", "path", "d/", "git add d; git commit -qm all"],
  ["tar -- tf t.tar", "path", "d/", "tar cf t.tar --no-unquote d/*"],
])("any file name survives %s", (words, field = "path", prefix = "d/", setup = ":") => {
  needs(words.split(" ")[0]);
  const box = sandbox("git init -q");
  mkdirSync(`${box.cwd}/d`);
  for (const name of NAMES) writeFileSync(Buffer.concat([Buffer.from(`${box.cwd}/d/`), name]), "text\n");
  const { items } = JSON.parse(box.sh(`shopt -s dotglob; ${setup}; clispec-wrap ${words}`));
  expect(namesOf(items, field)).toEqual(namesIn(`${box.cwd}/d`, prefix));
});
