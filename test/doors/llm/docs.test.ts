import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { ROOT, sandbox } from "../../support/sandbox.js";
import { connect } from "../mcp/connect.js";

beforeEach(() => needs("jq"));

const SETUP = `git init -q; git commit -q --allow-empty -m 'Add a note'; touch todo.txt
mkdir ../node_modules; ln -s '${ROOT}' ../node_modules/clispec-wrap`;

const blocksOf = (page) =>
  [...readFileSync(join(ROOT, "docs", page), "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms)].map((found) =>
    found.slice(1),
  );

/** Each block of code is followed by one of what it prints. */
const examples = ["tool-definitions.md", "library.md"].flatMap((page) =>
  blocksOf(page).flatMap(([language, code], at, all) =>
    at % 2 ? [] : [[page, at / 2 + 1, language, code, all[at + 1][1]]],
  ),
);

test.each(examples)("%s: example %i prints what it shows", async (_page, _number, language, code, shown) => {
  const [program, ...flags] = { sh: ["bash", "-ec"], js: ["node", "--input-type=module", "-e"] }[language];
  expect(await sandbox(SETUP).run(program, [...flags, code])).toMatchObject({ stdout: shown, exitCode: 0 });
});

test("mcp.md: each entry starts a server", async () => {
  const box = sandbox(SETUP);
  const entries = blocksOf("mcp.md").map(([, text]) => JSON.parse(text).mcpServers.shell);
  const [plain, compact] = await Promise.all(entries.map(({ command, args }) => connect(box, args, { command })));
  expect(plain.names).toEqual(["git_status", "git_log", "df"]);
  const [direct, run] = await Promise.all([plain.call("git_status"), compact.call("read", { name: "git_status" })]);
  expect([direct.structuredContent.branch, run.structuredContent]).toEqual(["main", direct.structuredContent]);
});
