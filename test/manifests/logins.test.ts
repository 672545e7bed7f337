import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { background, isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

const LONG_USER = "a-user-with-a-very-long-name";
const LONG_HOST = "a-host-with-a-long-name.example.invalid";
const TYPES = { level: 1, boot: 2, login: 7, logout: 8 };

/** Writes a file of login records. Each is its type, user, terminal, host and time. */
function writeLogins(box, path, records, pid = 99999) {
  const lines = records.map(([type, user, terminal, host, time]) => {
    const cells = [
      TYPES[type],
      String(pid).padStart(5, "0"),
      "id  ",
      `${user} `,
      `${terminal} `,
      `${host} `,
      "0.0.0.0",
    ];
    return `${[...cells, `${time}:20,000000+00:00`].map((cell) => `[${cell}]`).join(" ")}\n`;
  });
  box.write("records", lines.join(""));
  box.sh(`utmpdump --reverse records >${path}`);
}

const HISTORY = [
  ["boot", "reboot", "~", "6.1.0", "2023-11-14T10:00"],
  ["login", LONG_USER, "pts/0", LONG_HOST, "2023-11-14T11:00"],
  ["logout", "", "pts/0", "", "2023-11-16T12:30"],
  ["login", "demo", "tty1", "", "2023-11-17T09:00"],
  ["level", "shutdown", "~", "6.1.0", "2023-11-17T10:00"],
];
const IN_TOKYO = { env: { ...GERMAN, TZ: "Asia/Tokyo" } };

test("who gives whole names, and times with their year and zone", async () => {
  needs("utmpdump");
  const box = sandbox();
  writeLogins(box, "logins", HISTORY);
  expect((await box.wrap("who -- -H logins", IN_TOKYO)).items).toEqual([
    { user: LONG_USER, terminal: "pts/0", login_time: "2023-11-14T20:00:00+09:00", host: LONG_HOST },
    { user: "demo", terminal: "tty1", login_time: "2023-11-17T18:00:00+09:00", host: null },
  ]);
  const boots = await box.wrap("who -- -b logins", { env: { LC_ALL: "C" } });
  expect(boots.items).toEqual([{ boot_time: "2023-11-14T10:00:00Z" }]);
});

test("last tells how each session ended", async () => {
  needs("utmpdump", "last");
  const box = sandbox();
  writeLogins(box, "logins", HISTORY);
  expect((await box.wrap("last -- -aF -f logins", IN_TOKYO)).json).toMatchObject({
    begins: "2023-11-14T19:00:20+09:00",
    items: [
      { user: "demo", terminal: "tty1", host: null, end: null, status: "down", length: "01:00" },
      { user: LONG_USER, host: LONG_HOST, end: "2023-11-16T21:30:20+09:00", status: "ended", length: "2+01:30" },
      { user: "reboot", terminal: "system boot", host: "6.1.0", start: "2023-11-14T19:00:20+09:00" },
    ],
  });
  expect((await box.wrap("last -- -1 -x -f logins")).items).toMatchObject([{ user: "shutdown" }]);
  expect((await box.wrap("last -- -f absent")).error.kind).toBe("not_found");
  expect((await box.wrap("last -- -f logins -s never")).error.kind).toBe("usage");
});

test("w gives each session's command, with or without the remote host", async () => {
  needs("utmpdump", "w", "namespaces");
  const box = await isolated("mount -t tmpfs none /run");
  const { pid } = await background(box, "echo; exec -a 'an  editor' cat");
  const hoursAgo = (hours) => new Date(Date.now() - hours * 3600_000).toISOString().slice(0, 16);
  const sessions = [
    ["login", "root", "pts/900", LONG_HOST, "2023-11-14T11:00"],
    ["login", "root", "tty900", "", hoursAgo(50)],
    ["login", "root", "tty901", "", hoursAgo(1)],
  ];
  writeLogins(box, "/run/utmp", sessions, pid);
  const [usual, toggled] = await Promise.all(["w -- -hs", "w -- -f"].map((call) => box.wrap(call)));
  const command = "an  editor";
  // Newer versions leave out a terminal that does not exist.
  const terminal = box.sh("w").includes("pts/900") ? "pts/900" : null;
  for (const { items } of [usual, toggled]) {
    expect(items).toMatchObject([
      { user: "root", terminal, login: "14Nov23", command },
      { host: null, login: expect.stringMatching(/^[A-Z][a-z]{2}\d\d$/), command },
      { login: sessions[2][4].slice(-5), command },
    ]);
  }
  expect(usual.items[0].host ?? toggled.items[0].host).toBe(LONG_HOST);
});
