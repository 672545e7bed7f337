import { machine, release, version } from "node:os";
import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";

// uname, id and getent, which say who and what is there.

const ACCOUNTS = String.raw`
  printf 'root:x:0:0::/root:/bin/sh\ntest (a) b:x:4000000000:77:Test\377,,,:/home/a b:\n' >passwd
  printf 'root:x:0:\ndomain users:x:50:root,test (a) b\nx) y:x:51:test (a) b\n' >group
  printf '127.0.0.1 localhost one two\n' >hosts
  printf 'passwd: files\ngroup: files\nhosts: files\nservices: files\n' >nsswitch.conf
  for file in *; do mount --bind $file /etc/$file; done`;

beforeEach(() => needs("namespaces", "a German locale"));

test("uname keeps a host name with spaces apart from the rest", async () => {
  needs("python3");
  const box = await isolated(`python3 -c 'import socket; socket.sethostname("a b #c")'`);
  expect((await box.wrap("uname -- -a", { env: GERMAN })).json).toMatchObject({
    hostname: "a b #c",
    kernel_release: release(),
    kernel_version: version(),
    machine: machine(),
  });
});

test("id reads names with spaces and brackets, and IDs without a name", async () => {
  const box = await isolated(ACCOUNTS);
  const { json } = await box.wrap(["id", "--", "-Gn", "test (a) b"], { env: GERMAN });
  expect(json).toMatchObject({ uid: 4000000000, user: "test (a) b", gid: 77, group: null, effective_uid: 4000000000 });
  expect(json.groups).toEqual([
    { gid: 77, name: null },
    { gid: 50, name: "domain users" },
    { gid: 51, name: "x) y" },
  ]);
  expect((await box.wrap("id -- -u")).json).toMatchObject({ uid: 0, effective_user: "root" });
  const several = await box.wrap("id -- root missing", { env: GERMAN });
  expect(several).toMatchObject({ items: [{ uid: 0 }], json: { incomplete: true }, error: { kind: "not_found" } });
});

test("getent gives each database its fields", async () => {
  const box = await isolated(ACCOUNTS);
  const { items } = await box.wrap("getent -- passwd");
  expect(items[1]).toMatchObject({ name: "test (a) b", uid: 4000000000, home: "/home/a b", shell: "" });
  expect(Buffer.from(items[1].comment_base64, "base64").toString("latin1")).toBe("Test\xff,,,");
  const groups = await box.wrap("getent -- group 0 50 missing");
  expect(groups.items.map(({ members }) => members)).toEqual([[], ["root", "test (a) b"]]);
  expect(groups.error.kind).toBe("not_found");
  expect((await box.wrap(["getent", "--", "initgroups", "test (a) b"])).items).toEqual([
    { user: "test (a) b", gids: [50, 51] },
  ]);
  expect((await box.wrap("getent -- hosts one")).items).toEqual([
    { address: "127.0.0.1", name: "localhost", aliases: ["one", "two"] },
  ]);
  expect((await box.wrap("getent -- nonsense", { env: GERMAN })).error.kind).toBe("usage");
});
