import { createHash } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import { IN_ASCII } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

const KEY = "ssh-keygen -qt ed25519 -N '' -C 'né (x)' -f key";
const MAKE = ["ssh-keygen", "--", "-qt", "ed25519", "-N", "", "-C", "né (x)", "-f", "key"];

function fingerprint(box) {
  const key = Buffer.from(box.sh("cat key.pub").split(" ")[1], "base64");
  return `SHA256:${createHash("sha256").update(key).digest("base64").replace("=", "")}`;
}

beforeEach(() => needs("ssh-keygen"));

test("a new key is described, and -l and -y agree", async () => {
  const box = sandbox();
  const { json } = await box.wrap(MAKE, IN_ASCII);
  const key = { type: "ED25519", bits: 256, fingerprint: fingerprint(box), comment: "né (x)" };
  expect(json).toEqual({ path: "key", public_key_path: "key.pub", ...key, changed: true });
  expect((await box.wrap("ssh-keygen -- -lf key.pub", IN_ASCII)).items).toEqual([key]);
  expect((await box.wrap("ssh-keygen -- -yf key")).json.public_key).toBe(box.sh("cat key.pub").trim());
});

test("a key is overwritten only with --yes", async () => {
  const box = sandbox(KEY);
  const before = fingerprint(box);
  expect((await box.wrap(MAKE)).error.kind).toBe("confirmation_required");
  expect((await box.wrap(MAKE, { input: "n\n" })).error.kind).toBe("conflict");
  expect(fingerprint(box)).toBe(before);
  expect((await box.wrap(["--yes", ...MAKE])).json.fingerprint).toBe(fingerprint(box));
  expect(fingerprint(box)).not.toBe(before);
});

test.each([
  ["-t ed25519 -f new", "auth"],
  ["-y -f locked", "auth"],
  ["-y -P wrong -f locked", "auth"],
  ["-p -f locked", "auth"],
  ["-t ed25519", "input_required"],
  ["-l", "input_required"],
  ["-lf missing", "not_found"],
  ["-t nonsense -f new", "usage"],
])("%s is %s, even with --yes", async (args, kind) => {
  const box = sandbox("ssh-keygen -qt ed25519 -a 1 -N throwaway -f locked");
  expect((await box.wrap(`--yes ssh-keygen -- ${args}`)).error.kind).toBe(kind);
});

test("a certificate is made and read back", async () => {
  const box = sandbox(KEY);
  const tokyo = { env: { TZ: "Asia/Tokyo" } };
  const made = await box.wrap(
    "ssh-keygen -- -qs key -I test -n a,b -V 20300101Z:forever -O clear -O force-command=id key.pub",
    tokyo,
  );
  const certificate = { role: "user", key_id: "test", principals: ["a", "b"], valid_until: null };
  expect(made.items).toMatchObject([{ ...certificate, path: "key-cert.pub", valid_from: "2030-01-01T09:00:00+09:00" }]);
  expect((await box.wrap("ssh-keygen -- -Lf key-cert.pub", tokyo)).items).toMatchObject([
    {
      ...certificate,
      valid_from: "2030-01-01T00:00:00Z",
      authority: fingerprint(box),
      critical_options: ["force-command id"],
      extensions: [],
    },
  ]);
});

test("known hosts are found and removed", async () => {
  const box = sandbox(
    `${KEY}; for h in a.invalid b.invalid,c.invalid '@revoked b.invalid'; do echo $h $(cat key.pub); done >hosts`,
  );
  expect((await box.wrap("ssh-keygen -- -F b.invalid -f hosts")).items).toMatchObject([
    { line_number: 2, hosts: ["b.invalid", "c.invalid"], marker: null, comment: "né (x)" },
    { line_number: 3, marker: "revoked" },
  ]);
  expect((await box.wrap("ssh-keygen -- -lF a.invalid -f hosts")).items).toMatchObject([
    { fingerprint: fingerprint(box) },
  ]);
  expect((await box.wrap("ssh-keygen -- -R a.invalid -f hosts")).json).toMatchObject({ total: 1, changed: true });
  expect((await box.wrap("ssh-keygen -- -R a.invalid -f hosts")).json.changed).toBe(false);
  expect(await box.wrap("ssh-keygen -- -F a.invalid -f hosts")).toMatchObject({ exitCode: 1, items: [] });
});
