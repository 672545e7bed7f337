import { once } from "node:events";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

const NAME = 'a") b\n(c';

/** A sandbox whose programs run in a namespace that has only loopback. `server` prints a line once it is ready. */
async function isolated(server = "echo; exec sleep 600") {
  const box = sandbox();
  const child = box.run("unshare", ["-rn", "bash", "-ec", `ip link set lo up; ${server}`], { env: { NAME } });
  onTestFinished(async () => {
    child.kill();
    await child;
  });
  await Promise.race([once(child.stdout, "data"), child.then(({ stderr }) => Promise.reject(new Error(stderr)))]);
  const enter = ["-t", `${child.pid}`, "--user", "--net", "--preserve-credentials"];
  const { run, sh } = box;
  return Object.assign(box, {
    pid: child.pid,
    run: (program, args, options) => run("nsenter", [...enter, program, ...args], options),
    sh: (script) => sh(`nsenter ${enter.join(" ")} bash -e`, { input: script }),
  });
}

const SOCKETS = `exec python3 -c '
import os, socket as s, time
open("/proc/self/comm", "w").write(os.environ["NAME"])
listener = s.create_server(("127.0.0.1", 80), backlog=7)
client = s.create_connection(("127.0.0.1", 80), source_address=("127.0.0.1", 4000))
accepted = listener.accept()
client.send(b"12345")
six = s.create_server(("::1", 443), family=s.AF_INET6)
udp = s.socket(type=s.SOCK_DGRAM)
udp.bind(("127.0.0.1", 53))
unix = s.socket(s.AF_UNIX)
unix.bind(os.getcwd() + "/a 12 b\\nc")
unix.listen()
print(flush=True)
time.sleep(600)'`;

beforeEach(() => needs("ip", "namespaces", "a German locale"));

test.each(["ss", "netstat"])("%s gives ports as numbers, and whole names and paths", async (tool) => {
  needs("ss", "netstat", "python3");
  const box = await isolated(SOCKETS);
  const { items } = await box.wrap(`${tool} -- -ap`, { env: GERMAN });
  const held = { processes: [{ name: NAME, pid: box.pid }] };
  const find = (key, value) => items.find((item) => item[key] === value);
  expect(find("peer_port", 4000)).toMatchObject({
    protocol: "tcp",
    state: "established",
    local_port: 80,
    receive_queue: 5,
  });
  expect(find("local_port", 443)).toMatchObject({ local_address: "::1", state: "listen", peer_port: null, ...held });
  expect(find("protocol", "udp")).toMatchObject({ local_address: "127.0.0.1", local_port: 53, ...held });
  expect(find("path", join(box.cwd, "a 12 b\nc"))).toMatchObject({ protocol: "unix_stream", state: "listen", ...held });
});

test("ss fills in the columns that a filter makes it leave out", async () => {
  needs("ss", "python3");
  const box = await isolated(SOCKETS);
  const { items } = await box.wrap("ss -- -Htie state established sport = :4000");
  expect(items).toMatchObject([{ protocol: "tcp", state: "established", uid: 0, sent_bytes: 5, processes: [] }]);
  expect((await box.wrap("ss -- -t sport = :9")).json).toMatchObject({ items: [], total: 0 });
  expect((await box.wrap("ss -- -s")).items).toContainEqual({ transport: "udp", count: 1, ipv4: 1, ipv6: 0 });
  expect((await box.wrap("ss --read-only -- -tK")).error.kind).toBe("policy_denied");
});

test("ip reports its changes, and ip and netstat list them", async () => {
  needs("netstat");
  const box = await isolated();
  box.sh("ip link add 'a\"b' type veth peer name other; ip link set 'a\"b' up");
  expect((await box.wrap('ip -- a add 192.0.2.1/24 dev a"b')).json).toEqual({ changed: true });
  expect((await box.wrap('ip -- a add 192.0.2.1/24 dev a"b')).error.kind).toBe("conflict");
  expect((await box.wrap("ip -- route add default via 192.0.2.2 metric 7")).exitCode).toBe(0);

  expect((await box.wrap("ip -- -br -c -4 a s up scope global")).items).toMatchObject([
    { name: 'a"b', addresses: [{ address: "192.0.2.1", prefix_length: 24, valid_seconds: null }] },
  ]);
  expect((await box.wrap("ip -- -s link show up")).items).toMatchObject([
    { name: "lo" },
    { kind: "veth", sent: { errors: 0 } },
  ]);
  const route = { gateway: "192.0.2.2", interface: 'a"b', metric: 7 };
  expect((await box.wrap("ip -- r")).items[0]).toMatchObject({ destination: "default", ...route });
  expect((await box.wrap('ip -- route show via 192.0.2.2 dev a"b')).items).toMatchObject([route]);
  expect((await box.wrap("netstat -- -r", { env: GERMAN })).items[0]).toMatchObject(route);
  expect((await box.wrap("netstat -- -ia")).items.map(({ name }) => name).sort()).toEqual(['a"b', "lo", "other"]);
  expect((await box.wrap("netstat -- -s")).items).toContainEqual({
    protocol: "Udp",
    group: null,
    counter: "packets sent",
    value: 0,
  });
  expect((await box.wrap("ip -- link show absent")).error.kind).toBe("not_found");
});

test("each path of a route keeps its next hop, of either family", async () => {
  const box = await isolated();
  box.sh(`ip link add v0 type veth peer name v1; ip link set v0 up; ip link set v1 up
    ip address add 192.0.2.1/24 dev v0
    ip route add 198.51.100.0/24 nexthop via inet6 fe80::1 dev v0 nexthop via 192.0.2.2 dev v0 weight 2 onlink`);
  expect((await box.wrap("--view brief ip -- route show 198.51.100.0/24")).items).toEqual([
    {
      destination: "198.51.100.0/24",
      next_hops: [
        { via: "fe80::1", interface: "v0", weight: 1 },
        { gateway: "192.0.2.2", interface: "v0", weight: 2, flags: ["onlink"] },
      ],
    },
  ]);
});

test.each(["a f dev lo", "link s lo down", "route flush all", "netns exec x true"])(
  "ip %s is not taken for a listing",
  async (words) => {
    expect((await sandbox().wrap(`ip --explain -- ${words}`)).json.effects).not.toBe("read_only");
  },
);

test("ping gives each reply and a summary, and silence is an outcome", async () => {
  needs("ping", "sysctl");
  const box = await isolated();
  const { json } = await box.wrap("ping -- -c2 -i0.2 -s100 127.0.0.1", { env: GERMAN });
  expect(json).toMatchObject({ sent: 2, received: 2, loss_percent: 0, rtt_avg_ms: expect.any(Number) });
  expect(json.items).toMatchObject([1, 2].map((sequence) => ({ type: "reply", sequence, size_bytes: 108 })));
  expect((await box.wrap("ping --limit 1 -- ::1")).json).toMatchObject({ from: "::1", sequence: 1 });
  expect((await box.wrap("ping -- -c0 127.0.0.1")).error.kind).toBe("usage");

  box.sh("sysctl -q net.ipv4.icmp_echo_ignore_all=1");
  const silence = await box.wrap("ping -- -c1 -W0.1 127.0.0.1");
  expect(silence).toMatchObject({
    exitCode: 1,
    error: undefined,
    json: { items: [], loss_percent: 100, rtt_avg_ms: null },
  });
});

test("dig gives one record for each response, whatever ~/.digrc says", async () => {
  needs("dig", "dnsmasq");
  const box = await isolated(`exec dnsmasq -dRhz -C /dev/null -a 127.0.0.1 --local=/invalid/ --local-ttl=3600 \
    --host-record=a.invalid,192.0.2.1 --cname=b.invalid,a.invalid '--txt-record=a.invalid,ü "x"; y,z' 2>&1`);
  box.sh("echo +short +multiline +ttlunits +noclass +yaml >~/.digrc");
  const { items } = await box.wrap("dig -- @127.0.0.1 b.invalid +short a.invalid TXT +noall absent.invalid");
  expect(items).toMatchObject([
    { name: "b.invalid.", status: "NOERROR", answer: [{ type: "CNAME" }, { data: "192.0.2.1", ttl: 3600 }] },
    { type: "TXT", server: "127.0.0.1", answer: [{ text: 'ü "x"; yz' }] },
    { name: "absent.invalid.", status: "NXDOMAIN", answer: [] },
  ]);
  const closed = await box.wrap("dig -- @127.0.0.1 -p 9 +tries=1 a.invalid");
  expect([closed.stdout, closed.error.kind]).toEqual(["", "unavailable"]);
});
