import { beforeEach, expect, test } from "vitest";
import { isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";

// BusyBox's applets lack most of the flags that the manifests add. A call gives true records or the applet's own text.

async function withBusyBox(tool) {
  const box = await isolated("busybox ip link set lo up");
  box.tool(tool, `exec busybox ${tool} "$@"`);
  return box;
}

beforeEach(() => needs("busybox", "namespaces"));

test.each([
  ["free -m", /^Mem: +\d+/m],
  ["ip address", /inet 127\.0\.0\.1\/8/],
  ["netstat -tln", /^Active Internet connections/],
  ["ping -c1 127.0.0.1", /1 packets received/],
  ["ps -o pid,comm", /^PID +COMMAND$/m],
])("%s gives the applet's own text", async (line, text) => {
  const [tool, ...args] = line.split(" ");
  const { exitCode, stdout } = await (await withBusyBox(tool)).wrap([tool, "--", ...args]);
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(text)]);
});

test("id lists the groups that `id -G` lists", async () => {
  const box = await withBusyBox("id");
  const { groups } = (await box.wrap("id --")).json;
  expect(new Set(groups.map(({ gid }) => gid))).toEqual(new Set(box.sh("id -G").split(" ").map(Number)));
});

test("sysctl writes once, and does not claim to know what was there before", async () => {
  const box = await withBusyBox("sysctl");
  const { json } = await box.wrap("sysctl -- -w net.ipv4.ip_default_ttl=65");
  expect(json).toMatchObject({ changed: null, items: [{ value: "65", previous_value: null }] });
  expect(box.sh("cat /proc/sys/net/ipv4/ip_default_ttl")).toBe("65\n");
});
