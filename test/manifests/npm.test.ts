import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

const VERSIONS = ["1.0.0", "1.1.0", "2.0.0"];
const ADVISORY = {
  id: 1,
  title: "A weakness",
  severity: "high",
  vulnerable_versions: "<1.1.0",
  url: "https://example.invalid",
};
const STATUSES = { "/private": 401, "/busy": 429 };

/** A project whose registry is on loopback and has one package, demo. */
async function project(manifest = {}) {
  const box = sandbox(`mkdir package; for v in ${VERSIONS.join(" ")}; do
    echo '{"name": "demo", "version": "'$v'"}' >package/package.json; tar czf ../$v.tgz package; done; rm -r package`);
  const server = createServer(({ url, headers }, response) => {
    const version = (each) => [
      each,
      { name: "demo", version: each, dist: { tarball: `http://${headers.host}/${each}.tgz` } },
    ];
    const demo = {
      name: "demo",
      "dist-tags": { latest: "2.0.0" },
      versions: Object.fromEntries(VERSIONS.map(version)),
    };
    if (url.endsWith(".tgz")) response.end(readFileSync(join(box.root, url)));
    else if (url === "/demo") response.end(JSON.stringify(demo));
    else if (url.includes("/search"))
      response.end(JSON.stringify({ objects: [{ package: { name: "demo", maintainers: [] } }] }));
    else if (url.endsWith("/advisories/bulk")) response.end(JSON.stringify({ demo: [ADVISORY] }));
    else response.writeHead(STATUSES[url] ?? 404).end("{}");
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const registry = `http://127.0.0.1:${server.address().port}/`;
  box.write(".npmrc", `registry=${registry}\nupdate-notifier=false\nfetch-retries=0\nloglevel=silent\ncolor=always\n`);
  box.write("package.json", JSON.stringify({ name: "app", version: "1.0.0", ...manifest }));
  return box;
}

beforeEach(() => needs("npm"));

test("changes, findings and listings follow a package through its life", async () => {
  const box = await project({ scripts: { prepare: "printf '{\\n  \"added\": 9\\n}'" } });
  expect((await box.wrap("npm -- i demo@1.0.0")).json).toMatchObject({
    changed: true,
    vulnerabilities: { high: 1 },
    items: [{ name: "demo", action: "installed", version: "1.0.0", path: join(box.cwd, "node_modules/demo") }],
  });
  expect((await box.wrap("npm -- install")).json).toMatchObject({
    // The prepare script ran again, and may have written anything.
    changed: null,
    added: 0,
    output: expect.stringContaining("9"),
  });
  expect((await box.wrap("npm -- install --ignore-scripts")).json.changed).toBe(false);
  expect(await box.wrap("npm -- outdated")).toMatchObject({
    exitCode: 1,
    items: [{ current: "1.0.0", wanted: "1.1.0", latest: "2.0.0" }],
  });
  expect(await box.wrap("npm -- audit")).toMatchObject({
    exitCode: 1,
    items: [{ fixable: true, advisories: [{ title: ADVISORY.title }] }],
  });
  expect((await box.wrap("npm -- update")).items).toMatchObject([
    { action: "updated", version: "1.1.0", previous_version: "1.0.0" },
  ]);
  box.sh("rm -r node_modules");
  expect(await box.wrap("npm -- ls")).toMatchObject({
    exitCode: 1,
    error: undefined,
    items: [{ name: "demo", missing: true }],
  });
});

test("a field that is a list is not taken for several versions", async () => {
  const box = await project();
  expect((await box.wrap("npm -- view demo versions")).items).toEqual([
    { name: "demo", version: "2.0.0", values: { versions: VERSIONS } },
  ]);
  expect((await box.wrap("npm -- search demo")).items).toMatchObject([{ name: "demo" }]);
  expect((await box.wrap("npm -- view demo@1")).items).toMatchObject([{ version: "1.0.0" }, { version: "1.1.0" }]);
});

test.each([
  ["install absent", "not_found"],
  ["view private", "auth"],
  ["view busy", "rate_limit"],
  ["view demo --registry=http://127.0.0.1:9", "unavailable"],
])("npm %s is %s", async (words, kind) => {
  const { stdout, error } = await (await project()).wrap(`npm -- ${words}`);
  expect([stdout, error.kind]).toEqual(["", kind]);
});

test("a script keeps its output, arguments and environment, and its words do not name the failure", async () => {
  const box = await project({ scripts: { test: "sh script" } });
  box.write("script", 'echo "$*:$npm_config_json:$LANGUAGE"; echo "x: Connection refused" >&2; exit 3');
  const { json, error } = await box.wrap("npm -- test -- --limit 1", { env: { LANGUAGE: "de" } });
  expect(json.text).toBe("--limit 1::de\nx: Connection refused");
  expect(error).toMatchObject({ kind: "tool_failed", details: { tool_exit_code: 3 } });
  expect((await box.wrap("npm --read-only -- run test")).error.kind).toBe("policy_denied");
});

test.each([
  ["install", ""],
  ["install --silent", "script-shell=/bin/bash\n"],
  ["pack", ""],
])("the scripts of npm %s run as they do without the wrapper", async (words, settings) => {
  const report = "{ echo $0; env | grep -e ^npm_config_ -e ^_CW | sort; npm ls; npm run -- say; } >seen";
  const box = await project({ scripts: { prepare: report, say: "echo said" } });
  box.write(".npmrc", `offline=true\naudit=false\nupdate-notifier=false\n${settings}`);
  const bare = box.sh(`npm ${words} >/dev/null; cat seen; rm seen`);
  expect(bare).toContain("(empty)");
  expect((await box.wrap(`npm -- ${words}`)).exitCode).toBe(0);
  expect(box.sh("cat seen")).toBe(bare);
});

const WORKSPACES = { workspaces: ["x/a", "y/a"] };

function addWorkspace(box, folder, manifest) {
  box.write(
    `${folder}/package.json`,
    JSON.stringify({ name: folder.replace("/", "-"), version: "1.0.0", ...manifest }),
  );
}

test("inside a workspace, its scripts are listed and its own version is changed", async () => {
  const box = await project(WORKSPACES);
  addWorkspace(box, "x/a", { scripts: { build: "echo hi" } });
  const inside = { cwd: join(box.cwd, "x/a") };
  expect((await box.wrap("npm -- run", inside)).items).toEqual([
    { name: "build", command: "echo hi", workspace: "x-a" },
  ]);
  expect((await box.wrap("npm -- version minor", inside)).items).toEqual([{ name: "x-a", version: "1.1.0" }]);
});

test("outdated tells apart two workspaces whose folders have the same name", async () => {
  const box = await project(WORKSPACES);
  for (const folder of WORKSPACES.workspaces) addWorkspace(box, folder, { dependencies: { demo: "1.0.0" } });
  await box.run("npm", ["install"]);
  const { items } = await box.wrap("npm -- outdated");
  // Before version 11, npm's own answer does not say where a dependent is.
  const expected = Number.parseInt(box.sh("npm --version"), 10) >= 11 ? WORKSPACES.workspaces : [null, null];
  expect(items.map(({ dependent_location }) => dependent_location).sort()).toEqual(expected);
});

test.each(["", "tag-version-prefix=release-"])("a script's echo is not a version: %s", async (setting) => {
  const box = await project({ scripts: { preversion: "echo v7.7.7", postversion: "printf v9.9.9" } });
  box.sh(`echo ${setting} >>.npmrc`);
  expect((await box.wrap("npm -- version patch")).json).toMatchObject({
    changed: true,
    items: [{ name: "app", version: "1.0.1" }],
    output: expect.stringContaining("v7.7.7"),
  });
});

test("the brief view of an install is one small object", async () => {
  const box = await project();
  const { json } = await box.wrap("--view brief npm -- install demo --no-audit");
  expect(json).toMatchObject({ changed: true, added: 1 });
  expect(json.items).toBeUndefined();
});
