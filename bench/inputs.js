import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";

const WORDS = "fix add remove parser cache buffer signal reader index branch timeout größe the of in for".split(" ");

/** Repeatable text that does not repeat. */
function words(seed, count) {
  return Array.from(
    { length: count },
    (_, at) => WORDS[(Math.imul(seed + at * 7919, 2654435761) >>> 20) % WORDS.length],
  ).join(" ");
}

const repeat = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("");

export function history(folder, commits) {
  execaSync("git", ["init", "-q", "-b", "main", folder]);
  const input = repeat(commits, (n) => {
    const body = n % 3 === 0 ? `\n${words(n, 24)}\n` : "";
    return `commit refs/heads/main\ncommitter Test ${n % 50} <t${n % 50}@example.invalid> ${1.6e9 + n * 60} +0100\ndata <<END\n${words(n, 7)}\n${body}END\n`;
  });
  execaSync("git", ["fast-import", "--quiet"], { cwd: folder, input });
  return folder;
}

/** `tree/` with this many files, the same as tree.tar, and a repository in which they are all newly staged. */
export function tree(folder, files) {
  for (let n = 0; n < files; n++) {
    const parent = join(folder, "tree", `part${n % 20}`, `folder ${Math.floor(n / 1000)}`);
    mkdirSync(parent, { recursive: true });
    writeFileSync(
      join(parent, `${words(n, 2)}-${n}.txt`),
      repeat(8, (line) => `${words(n + line, 8)}\n`),
    );
  }
  execaSync("sh", ["-ec", "tar cf tree.tar tree; git init -q; git add tree; git commit -qm all; git gc -q"], {
    cwd: folder,
  });
  return folder;
}

const row = (n) => [`item-${n}`, words(n, 2), `${n * 7}`];
const PARSERS = {
  table: [
    {},
    "name          note                count\n",
    (n) => `${row(n)[0].padEnd(14)}${row(n)[1].padEnd(20)}${row(n)[2]}\n`,
    "--asciitable",
  ],
  lines: [{ match: "(?<name>\\S+) (?<note>.*) (?<count>\\d+)" }, "", (n) => `${row(n).join(" ")}\n`],
  blocks: [
    { match: [{ match: "(?<name>\\S+)", start: true }, " (?<count>\\d+) (?<note>.*)"] },
    "",
    (n) => `${row(n)[0]}\n ${n} ${row(n)[1]}\n`,
  ],
  "key-value": [{}, "", (n) => `name: ${row(n)[0]}\nnote: ${row(n)[1]}\ncount: ${n}\n\n`],
  records: [{ columns: ["name", "note", "count"] }, "", (n) => `${row(n).join("\0")}\0`],
  csv: [{}, "name,note,count\n", (n) => `${row(n)[0]},"${row(n)[1]}",${n}\n`, "--csv"],
  json: [{}, "", (n) => `${JSON.stringify({ name: row(n)[0], note: row(n)[1], count: n })}\n`],
};

/** For each parser: a user's manifest that reads `cat FILE` with it, such a file, and jc's parser for the same text. */
export function parserInputs(folder, records, extra = {}) {
  mkdirSync(folder, { recursive: true });
  return Object.entries(PARSERS).map(([type, [options, header, line, jc]]) => {
    const fields = { name: { type: "string" }, note: { type: "string" }, count: { type: "integer" } };
    const cat = {
      description: "Read",
      effects: "read_only",
      cardinality: "unbounded",
      args: { file: "A file" },
      parser: { type, ...options },
      fields,
    };
    const [manifest, file] = [join(folder, `${type}.yaml`), join(folder, `${type}.txt`)];
    writeFileSync(
      manifest,
      JSON.stringify({ manifest: 1, name: "cat", description: "Read", commands: { cat }, ...extra }),
    );
    writeFileSync(file, header + repeat(records, line));
    return { type, manifest, file, jc };
  });
}
