import { beforeEach, expect, test } from "vitest";
import { background, isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare } from "../support/twins.js";

beforeEach(() => needs("curl"));

/** Answers with the status that the path names, and repeats the request's body. It never answers /never. */
const SERVER = `require("node:http")
  .createServer((request, response) => request.url !== "/never" && request.pipe(response.writeHead(request.url.slice(1))))
  .listen(8080, "127.0.0.1", () => console.log("ready"));`;

async function served() {
  needs("namespaces", "ip");
  const box = await isolated("ip link set lo up");
  box.write("server.cjs", SERVER);
  await background(box, "exec node server.cjs");
  return box;
}

test("the body stays bytes in every format", () => {
  const box = sandbox("printf '\\0\\377\\r\\n' >a");
  expect(box.sh('clispec-wrap -o json curl -- -s "file://$PWD/a" | cmp - a && echo same')).toBe("same\n");
});

test("a status is an error of its own kind, but only with --fail", async () => {
  const box = await served();
  const kinds = { 401: "auth", 403: "permission_denied", 404: "not_found", 429: "rate_limit", 503: "unavailable" };
  for (const [status, kind] of Object.entries(kinds))
    expect((await box.wrap(`curl -- -fsSL http://127.0.0.1:8080/${status}`)).error.kind).toBe(kind);
  const posted = await box.wrap("curl -- -s -d @- http://127.0.0.1:8080/404", { input: "hello" });
  expect(posted).toMatchObject({ exitCode: 0, stdout: "hello" });
});

test("a failure has a kind and a message, even with -s", async () => {
  const box = await served();
  for (const flag of ["-s", "-g"]) {
    const { error } = await box.wrap(`curl -- ${flag} http://127.0.0.1:8081/`);
    expect(error).toMatchObject({ kind: "unavailable", message: expect.stringContaining("connect") });
  }
  expect((await box.wrap("curl -- -sS -m 0.1 http://127.0.0.1:8080/never")).error.kind).toBe("timeout");
  expect((await box.wrap("curl -- -sS -u someone http://127.0.0.1:8080/200")).error.kind).toBe("auth");
});

test.each([
  ["-sI", "read_only"],
  ["-X GET -o /dev/null -w %{http_code}", "read_only"],
  ["-G -d a=1", "read_only"],
  ["-o a", "idempotent"],
  ["-O", "idempotent"],
  ["-d a=1", "non_idempotent"],
  ["-XDELETE", "non_idempotent"],
  ["-K settings", "unknown"],
])("curl %s is %s", async (args, effects) => {
  expect((await sandbox().wrap(`--explain curl -- ${args} file:///dev/null`)).json.effects).toBe(effects);
});

test("a download is that of the bare call", async () => {
  expect((await expectSameAsBare({ argv: "curl -sS -o copy file:///bin/sh" })).differs).toBe(true);
});

test("a model cannot name a local file as a URL or as a header", async () => {
  const box = sandbox();
  box.tool("curl", "echo started");
  for (const input of [{ urls: ["file:///dev/null"] }, { urls: ["http://127.0.0.1/"], header: ["@a"] }]) {
    const { all } = await box.run("clispec-wrap", ["call"], {
      input: JSON.stringify({ name: "curl", input }),
      all: true,
    });
    expect(all).toContain("policy_denied");
  }
});
