import { expect, test } from "vitest";
import { toolSchema } from "../../src/describe/schema.js";
import { findManifest, knownTools } from "../../src/manifest/load/find.js";
import { manifestOf } from "../support/made-up.js";
import { needs } from "../support/needs.js";
import { BIN, sandbox } from "../support/sandbox.js";

const lookup = { env: {} };
const schemas = await Promise.all(
  (await knownTools(lookup)).map(async (tool) => toolSchema(await findManifest(tool, lookup))),
);

/** Runs a call in an empty folder, where no example can reach further than the loopback interface. */
async function runAlone(tool, args, input) {
  needs(tool, "namespaces", "ip");
  // In a user's namespace, crontab loses the group that lets it read its folder.
  if (tool === "crontab") needs("root");
  const script = 'ip link set lo up && exec "$@"';
  const words = ["--user", "--map-root-user", "--net", "sh", "-c", script, "sh", BIN, tool, "--", ...args];
  const { exitCode, stderr } = await sandbox().run("unshare", words, { input });
  return exitCode === 0 ? "succeeds" : `${args.join(" ")}: exit ${exitCode}: ${stderr}`;
}

const published = schemas.flatMap(({ name: tool, commands }) =>
  commands.filter(({ example }) => example).map(({ name, example }) => [tool, name, example]),
);

test.each(published)(
  "the example of %s (%s) runs, as the whole argv and after a flag's name",
  async (tool, name, example) => {
    expect(await runAlone(tool, example.args, example.stdin)).toBe("succeeds");
    if (name !== tool)
      expect(await runAlone(tool, [...name.split(" "), ...example.args], example.stdin)).toBe("succeeds");
  },
);

const runByName = schemas.flatMap(({ name: tool, commands }) => {
  const first = commands.find(({ effects }) => effects === "read_only");
  return first && !first.example ? [[tool, first.name]] : [];
});

test.each(runByName)(
  "%s has no example for its first read-only command, %s, which runs by its name",
  async (tool, name) => {
    expect(await runAlone(tool, name.split(" "), undefined)).toBe("succeeds");
  },
);

async function commandsOf(commands) {
  const box = sandbox();
  box.tool("made", "", manifestOf({}, { commands }));
  return (await box.wrap("schema made")).json.commands.map(({ name, example }) => [name, example?.args]);
}

const reading = { description: "Read", effects: "read_only", cardinality: "single" };
const needsFile = { ...reading, args: { file: { required: true } } };

test("no example is made up for a command that needs an argument", async () => {
  expect(await commandsOf({ made: { ...needsFile, examples: [{ args: ["here"] }] } })).toEqual([["made", undefined]]);
  expect(await commandsOf({ made: reading })).toEqual([["made", []]]);
});

test("a subcommand that runs by its name comes first, with no example that could be read in two ways", async () => {
  const version = { ...reading, examples: [{ args: ["version"], publish: true }] };
  expect(await commandsOf({ show: needsFile, version })).toEqual([
    ["version", undefined],
    ["show", undefined],
  ]);
});
