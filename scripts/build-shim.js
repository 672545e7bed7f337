// Copies the shim's bash files to dist/shim without comments, blank lines and indentation, which bash would otherwise
// read again in every call. None of these files has a here-document or a string that spans lines.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const PARTS = join(ROOT, "src/doors/shim/bash");

/** The first line stays, and so does the mark by which a shim is known. */
const isComment = (line) => line.startsWith("#") && !/^#(!| clispec-wrap shim:)/.test(line);

function copyStripped(source, mode) {
  const lines = readFileSync(source, "utf8").split("\n");
  const code = lines.map((line) => line.trim()).filter((line) => line !== "" && !isComment(line));
  writeFileSync(join(ROOT, "dist/shim", basename(source)), `${code.join("\n")}\n`, { mode });
}

mkdirSync(join(ROOT, "dist/shim"), { recursive: true });
copyStripped(join(ROOT, "bin/internal/shim"), 0o755);
for (const name of readdirSync(PARTS)) copyStripped(join(PARTS, name), 0o644);
