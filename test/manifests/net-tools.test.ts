import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { background, isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";

beforeEach(() => needs("namespaces", "ip"));

const NETWORK = `ip link set lo up mtu 9000
  ip address add 192.0.2.1/24 dev lo label lo:1
  ip address add 2001:db8::1/64 dev lo
  ip route add 203.0.113.0/24 dev lo
  ip route add default via 203.0.113.2 metric 7
  ip route add unreachable 198.51.100.0/24
  ip neighbour add proxy 192.0.2.4 dev lo`;

test("ifconfig agrees with ip", async () => {
  needs("ifconfig");
  const box = await isolated(`${NETWORK}; echo text >/dev/udp/127.0.0.1/9`);
  const [{ flags, stats64 }] = JSON.parse(box.sh("ip -json -stats link show lo"));
  expect((await box.wrap("ifconfig --", { env: GERMAN })).items).toMatchObject([
    {
      name: "lo",
      flags: expect.arrayContaining(flags.filter((flag) => flag !== "LOWER_UP")),
      mtu: 9000,
      ipv4_address: "127.0.0.1",
      ipv6_addresses: expect.arrayContaining([{ address: "2001:db8::1", prefix_length: 64, scope: "global" }]),
      rx_bytes: stats64.rx.bytes,
      tx_packets: stats64.tx.packets,
    },
    { name: "lo:1", ipv4_address: "192.0.2.1", netmask: "255.255.255.0", rx_bytes: null },
  ]);
});

test("route gives numbers, for IPv4 and IPv6", async () => {
  needs("route");
  const box = await isolated(NETWORK);
  expect((await box.wrap("route --", { env: GERMAN })).items).toEqual([
    { destination: "0.0.0.0", netmask: "0.0.0.0", gateway: "203.0.113.2", flags: "UG", metric: 7, interface: "lo" },
    { destination: "198.51.100.0", netmask: "255.255.255.0", gateway: null, flags: "!", metric: 0, interface: null },
    { destination: "203.0.113.0", netmask: "255.255.255.0", gateway: null, flags: "U", metric: 0, interface: "lo" },
  ]);
  const { items } = await box.wrap("route -- -n -A inet6");
  expect(items).toContainEqual(expect.objectContaining({ destination: "2001:db8::/64", metric: 256 }));
});

test("arp lists the kernel's entries, and none is no error", async () => {
  needs("arp");
  const box = await isolated(`${NETWORK}; ip neighbour add 0.0.0.0 lladdr 02:00:00:00:00:02 dev lo`);
  expect((await box.wrap("arp -- -n", { env: GERMAN })).items).toMatchObject([
    { address: "0.0.0.0", name: null, hardware_address: "02:00:00:00:00:02", flags: ["PERM"], interface: "lo" },
    { address: "192.0.2.4", hardware_address: null, flags: ["PERM", "PUB"] },
  ]);
  expect(await box.wrap("arp -- -n 192.0.2.9")).toMatchObject({ exitCode: 0, items: [] });
});

test.each(["ifconfig -- lo down", "route -- del default", "arp -- -d 192.0.2.4"])(
  "%s is not read-only",
  async (call) => {
    const box = await isolated(NETWORK);
    expect((await box.wrap(`--read-only ${call}`)).error.kind).toBe("policy_denied");
  },
);

test.each(["ifconfig lo", "route -n"])("BusyBox's %s gives its own text", async (call) => {
  needs("busybox");
  const [tool, flag] = call.split(" ");
  const box = await isolated(NETWORK);
  box.tool(tool, `exec busybox ${tool} "$@"`);
  expect(await box.wrap([tool, "--", flag])).toMatchObject({ exitCode: 0, stdout: box.sh(call) });
});

test("host gives the records that the server holds, and a kind for each failure", async () => {
  needs("host", "dnsmasq");
  const box = await isolated("ip link set lo up");
  const records = `--host-record=a.invalid,192.0.2.1,2001:db8::1 --cname=b.invalid,a.invalid \
    --mx-host=a.invalid,m.invalid,10 --txt-record=a.invalid,text --srv-host=s.invalid,a.invalid,80`;
  await background(box, `exec dnsmasq -dRhz -C /dev/null -a 127.0.0.1 --local=/invalid/ ${records} 2>&1`);
  const ask = (args) => box.wrap(`host -- ${args} 127.0.0.1`);
  const answers = async (args) => (await ask(args)).items.map(({ name, type, data }) => `${name} ${type} ${data}`);
  expect(await answers("b.invalid")).toEqual([
    "b.invalid CNAME a.invalid.",
    "a.invalid A 192.0.2.1",
    "a.invalid AAAA 2001:db8::1",
    "a.invalid MX 10 m.invalid.",
  ]);
  expect(await answers("192.0.2.1")).toEqual(["1.2.0.192.in-addr.arpa PTR a.invalid."]);
  expect(await answers("-t txt a.invalid")).toEqual(['a.invalid TXT "text"']);
  expect(await answers("-t SRV s.invalid")).toEqual(["s.invalid SRV 0 0 80 a.invalid."]);
  expect(await answers("-t NS a.invalid")).toEqual([]);
  expect((await ask("absent.invalid")).error.kind).toBe("not_found");
  expect((await ask("refused.example")).error.kind).toBe("unavailable");
  expect((await ask("-p 54 -W 1 a.invalid")).error.kind).toBe("unavailable");
  expect((await ask("-t nonsense a.invalid")).error.kind).toBe("usage");
});

test("tracepath finds the MTU of the loopback interface", async () => {
  needs("tracepath");
  const box = await isolated("ip link set lo up mtu 9000");
  for (const address of ["127.0.0.1", "::1"]) {
    const { json } = await box.wrap(`tracepath -- -n ${address}`, { env: GERMAN });
    expect(json).toMatchObject({ path_mtu: 9000, hops: 1, too_many_hops: false });
    expect(json.items.at(-1)).toEqual({
      hop: 1,
      host: address,
      address: null,
      rtt_ms: expect.any(Number),
      note: "reached",
    });
  }
  box.sh("ip link set lo down");
  const { json } = await box.wrap("tracepath -- -n -m 1 127.0.0.1");
  expect(json.hops).toBeNull();
  expect(json.items.at(-1)).toMatchObject({ host: null, note: expect.stringMatching(/^(no reply|send failed)$/) });
});
