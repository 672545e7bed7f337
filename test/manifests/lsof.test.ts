import { statSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { background, isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

beforeEach(() => needs("lsof", "a German locale"));

test("names keep their control characters, carets and backslashes", async () => {
  const box = sandbox();
  const names = ["new\nline é", "back\\n", "control\x01 ^A", "kept (deleted)", "gone"];
  for (const name of names) box.write(name, "12345");
  const opens = String.raw`3<new* 4<back* 5<control* 6>>kept* 7<>gone 8>$'\377'`;
  const { pid } = await background(box, `exec ${opens}; rm gone; printf 'a b\\002' >/proc/$$/comm; echo; read`);
  for (const env of [GERMAN, { LC_ALL: "C" }]) {
    const { items } = await box.wrap(`lsof -- -a -p ${pid} -d 3-8`, { env });
    expect(items.slice(0, 5).map(({ name }) => name)).toEqual(names.map((name) => `${box.cwd}/${name}`));
    expect(items.map(({ deleted }) => deleted)).toEqual([false, false, false, false, true, false]);
    expect(items[0]).toMatchObject({ pid, process: "a b\x02", descriptor: "3", access: "read", size_bytes: 5 });
    expect(items[0].inode).toBe(statSync(`${box.cwd}/${names[0]}`).ino);
    expect(Buffer.from(items[5].name_base64, "base64").at(-1)).toBe(0xff);
  }
  expect((await box.wrap(`lsof -- -a +L1 -p ${pid} -d 3-8`)).items).toMatchObject([{ access: "read_write" }]);
});

test("sockets are found however -i is typed", async () => {
  needs("namespaces", "ip", "python3");
  const box = await isolated("ip link set lo up");
  const program = `import socket, sys
server = socket.create_server(("127.0.0.1", 8080))
client = socket.create_connection(("127.0.0.1", 8080))
print(client.getsockname()[1], flush=True)
sys.stdin.read()`;
  const { pid, line } = await background(box, `exec python3 -c '${program}'`);
  const listening = { pid, protocol: "tcp", state: "listen", local_address: "127.0.0.1", local_port: 8080 };
  const connected = { state: "established", local_port: Number(line), remote_address: "127.0.0.1", remote_port: 8080 };
  expect((await box.wrap("lsof -- -i :8080")).items).toMatchObject([listening, connected]);
  expect((await box.wrap("lsof -- -nP -iTCP:8080 -sTCP:LISTEN")).items).toMatchObject([listening]);
  expect((await box.wrap("lsof -- -ti:8080")).items).toEqual([{ pid }]);
  expect(await box.wrap("lsof -- -i :8081")).toMatchObject({ exitCode: 1, items: [], error: undefined });
});

test.each([
  ["missing", "not_found"],
  ["+D missing", "not_found"],
  ["-u no-such-user", "not_found"],
  ["-p x", "usage"],
])("lsof %s is %s", async (args, kind) => {
  expect((await sandbox().wrap(`lsof -- ${args}`)).error.kind).toBe(kind);
});
