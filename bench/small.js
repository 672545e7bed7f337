import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { history, parserInputs } from "./inputs.js";
import { printTable, race, timeCalls } from "./measure.js";

const runs = 41;
const words = (line) => line.split(" ");

export function small({ folder, wrap, jc, certificates }) {
  const cwd = history(join(folder, "small"), 20);
  const through = (line) => [wrap, words(line)[0], "--", ...words(line).slice(1)];
  const compare = (name, line, env) => {
    const [bare, ours, theirs] = race([words(line), through(line), [jc, ...words(line)]], {
      runs,
      cwd,
      env: { ...process.env, ...env },
    });
    return [name, bare, ours, theirs, theirs / ours];
  };
  const rows = ["df", "git log -3", "ls -l /usr", "id", "ps -ef"].map((line) => compare(`\`${line}\``, line));
  for (const line of ["df", "git log -3"])
    rows.push(compare(`\`${line}\`, NODE_EXTRA_CA_CERTS set`, line, { NODE_EXTRA_CA_CERTS: certificates }));
  printTable("Small calls", ["Call", "Bare, ms", "Wrapped, ms", "jc, ms", "Times faster"], rows);

  const own = (name, extra) => {
    const [{ manifest, file }] = parserInputs(join(folder, name), 3, extra);
    return [wrap, "--manifest", manifest, "cat", "--", file];
  };
  writeFileSync(join(folder, "empty.cjs"), "");
  const others = {
    "Node, running an empty file": ["node", join(folder, "empty.cjs")],
    "a user's manifest, guarded": own("guarded"),
    "the same with `can_prompt: false`": own("unguarded", { can_prompt: false }),
    "the same with nothing cached": ["env", "XDG_CACHE_HOME=/dev/null", ...own("uncached")],
    "`git status`": through("git status"),
    "`git commit`": through("git commit --allow-empty -m x"),
    "`git schema`": through("git schema"),
    "`git schema log`": through("git schema log"),
    "`schema git`": [wrap, "schema", "git"],
  };
  const times = race(Object.values(others), { runs, cwd });
  printTable(
    "Other small calls",
    ["Call", "ms"],
    Object.keys(others).map((name, at) => [name, times[at]]),
  );
}

export async function doors({ folder, wrap, jc }) {
  const cwd = history(join(folder, "doors"), 20);
  const library = await import("../dist/library.js");
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(new StdioClientTransport({ command: wrap, args: ["mcp", "df", "git"], cwd, env: process.env }));
  const rows = [];
  for (const [line, name, input] of [
    ["df", "df", {}],
    ["git log -3", "git_log", { max_count: 3 }],
  ]) {
    const [tool, ...args] = words(line);
    const [theirs] = race([[jc, ...words(line)]], { runs, cwd });
    const viaLibrary = await timeCalls(() => library.wrap(tool, args, { cwd }), 200);
    const viaMcp = await timeCalls(async () => {
      const { isError, content } = await client.callTool({ name, arguments: input });
      if (isError) throw new Error(content[0].text);
    }, 200);
    rows.push([`\`${line}\``, viaLibrary, theirs / viaLibrary, viaMcp, theirs / viaMcp]);
  }
  await client.close();
  printTable(
    "Library and MCP",
    ["Call", "Library, ms", "Times faster than jc", "MCP, ms", "Times faster than jc"],
    rows,
  );
}
