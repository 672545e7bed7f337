import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";

// Only parameters of the test's own network namespace are written.

const TTL = "net.ipv4.ip_default_ttl";

beforeEach(() => needs("sysctl", "namespaces", "a German locale"));

test("values are whole, and rows come before an error", async () => {
  const box = await isolated("echo ' a = b' >value; mount --bind value /proc/sys/kernel/domainname");
  const keys = "kernel.domainname kernel/domainname net.ipv4.ip_local_reserved_ports no.such";
  const { items, error } = await box.wrap(`sysctl -- -n ${keys}`, { env: GERMAN });
  expect(items.map(({ value }) => value)).toEqual([" a = b", " a = b", ""]);
  expect(error.kind).toBe("not_found");
});

test("a value of several lines is one record", async () => {
  const box = await isolated(String.raw`printf 'a\nb\n' >value; mount --bind value /proc/sys/kernel/ostype`);
  expect((await box.wrap("sysctl -- kernel.ostype")).items).toEqual([{ key: "kernel.ostype", value: "a\nb" }]);
});

test("every parameter is listed once", async () => {
  const box = await isolated();
  const { items } = await box.wrap("sysctl -- -a");
  const keys = box.sh("sysctl -a 2>/dev/null | sed 's/ = .*//' | uniq").trimEnd().split("\n");
  expect(items.map(({ key }) => key)).toEqual(keys);
});

test("a write says what the value was, and whether it changed", async () => {
  const box = await isolated(`sysctl -w ${TTL}=64; printf '# Test\n${TTL} = 70\n' >test.conf`);
  const write = async (args) => (await box.wrap(`sysctl -- ${args}`, { env: GERMAN })).json;
  expect(await write(`-qw ${TTL}=65`)).toMatchObject({ changed: true, items: [{ value: "65", previous_value: "64" }] });
  expect(await write("net/ipv4/ip_default_ttl=0x41")).toMatchObject({ changed: false, items: [{ value: "65" }] });
  expect(await write("--dry-run -p test.conf")).toMatchObject({ changed: false, items: [{ value: "70" }] });
  expect(await write("-p test.conf")).toMatchObject({ changed: true, items: [{ key: TTL, previous_value: "65" }] });
  expect(box.sh("cat /proc/sys/net/ipv4/ip_default_ttl")).toBe("70\n");
});

test("a refused write is an error, and a write is never taken for a read", async () => {
  const box = await isolated();
  expect((await box.wrap(`sysctl -- -w ${TTL}=many`)).error.kind).toBe("usage");
  for (const args of [`${TTL}=9`, `--deprecated ${TTL}=9`, `-- ${TTL}=9`, `--wri ${TTL}=9`]) {
    expect((await box.wrap(`--read-only sysctl -- ${args}`)).error.kind).toBe("policy_denied");
  }
});

test("settings that come through a pipe all reach sysctl", async () => {
  const box = await isolated();
  const { json } = await box.wrap("sysctl -- -p -", { input: `${TTL} = 71\n` });
  expect(json).toMatchObject({ changed: null, items: [{ key: TTL, value: "71" }] });
  expect(box.sh("cat /proc/sys/net/ipv4/ip_default_ttl")).toBe("71\n");
});
