import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

const USER = "Test: ü 100% \\x41 <test@example.invalid>";

/** A keyring with one key, whose fingerprint is the name of the revocation certificate that gpg wrote for it. */
function keyring(passphrase = "") {
  const box = sandbox("mkdir -m 700 ~/keys; echo s2k-count 65536 >~/keys/gpg-agent.conf; echo hello >note");
  // A folder named ~/.gnupg would share the socket of the user's own agent.
  box.env.GNUPGHOME = join(box.home, "keys");
  onTestFinished(() => box.sh("gpgconf --kill all"));
  box.sh(
    `gpg -q --batch --passphrase "$PASS" --faked-system-time 20240101T000000! --quick-gen-key "$NAME" future-default default never
     gpgconf --reload gpg-agent`,
    { env: { NAME: USER, PASS: passphrase } },
  );
  return { ...box, fingerprint: box.sh("basename ~/keys/openpgp-revocs.d/* .rev").trim() };
}

beforeEach(() => needs("gpg", "pinentry-curses", "a German locale"));

test("keys come with their user IDs and subkeys, whatever the language and the configuration", async () => {
  const box = keyring();
  box.sh("printf 'keyid-format 0xshort\\nwith-fingerprint\\nlist-options show-usage\\n' >~/keys/gpg.conf");
  const { items } = await box.wrap("gpg -- -K --keyid-format long", { env: GERMAN });
  expect(items).toMatchObject([
    {
      fingerprint: box.fingerprint,
      user_id: USER,
      created: "2024-01-01T00:00:00Z",
      expires: null,
      secret: "present",
      user_ids: [{ email: "test@example.invalid", validity: "ultimate" }],
      subkeys: [{ capabilities: ["encrypt"], curve: "cv25519" }],
    },
  ]);
  const missing = await box.wrap("gpg -- -k nobody", { env: GERMAN });
  expect([missing.stdout, missing.error.kind]).toEqual(["", "not_found"]);
});

test("an export is gpg's bytes, and importing it changes a keyring once", async () => {
  const box = keyring();
  const { stdout } = await box.wrap("gpg -- --armor --export");
  expect(stdout).toBe(box.sh("mkdir -m 700 other; gpg --armor --export"));
  const again = () => box.wrap("gpg -- --homedir other --no-autostart --import", { input: stdout });
  expect((await again()).json).toMatchObject({
    changed: true,
    items: [{ fingerprint: box.fingerprint, user_id: USER, added: ["key"] }],
  });
  expect((await again()).json).toMatchObject({ changed: false, items: [{ added: [] }] });
  expect((await box.wrap("gpg -- --export nobody")).error.kind).toBe("not_found");
});

test("a signature is good, then bad once the file changes, and unchecked without its key", async () => {
  const box = keyring();
  box.sh("echo armor >~/keys/gpg.conf; mkdir -m 700 other");
  expect((await box.wrap("gpg -- -b note")).json).toEqual({
    path: "note.asc",
    signers: [box.fingerprint],
    changed: true,
  });
  const good = await box.wrap("gpg -- --verify note.asc note");
  expect(good.items).toMatchObject([{ valid: true, user_id: USER, fingerprint: box.fingerprint, trust: "ultimate" }]);

  const unknown = await box.wrap("gpg -- --homedir other --verify note.asc note");
  expect([unknown.items[0].status, unknown.error.kind]).toEqual(["missing_key", "not_found"]);
  box.write("note", "changed");
  const bad = await box.wrap("gpg -- --verify note.asc note");
  expect(bad).toMatchObject({ exitCode: 1, error: undefined, items: [{ valid: false, status: "bad" }] });
});

test("data passes through encryption untouched, and a file is overwritten only when confirmed", async () => {
  const box = keyring();
  const piped = await box.wrap("gpg -- -ea -r Test", { input: "secret\n" });
  expect((await box.wrap("gpg -- -d", { input: piped.stdout })).stdout).toBe("secret\n");

  box.write("note.gpg", "old");
  expect((await box.wrap("gpg -- -e -r Test note")).error.kind).toBe("confirmation_required");
  expect(box.sh("cat note.gpg")).toBe("old");
  expect((await box.wrap("gpg --yes -- -e -r Test note")).json).toMatchObject({ path: "note.gpg", changed: true });
  expect(box.sh("gpg -qd note.gpg")).toBe("hello\n");
  expect((await box.wrap("gpg --read-only -- -o copy -d note.gpg")).error.kind).toBe("policy_denied");
});

test.each(["--yes -- -b note", "-- --batch -b note", "-- --pinentry-mode loopback -b note", "-- -c note"])(
  "a passphrase is auth: %s",
  async (words) => {
    const box = keyring("sesame");
    expect((await box.wrap(`gpg ${words}`)).error.kind).toBe("auth");
    expect(box.sh("find . -name 'note.*' -size +0")).toBe("");
  },
);

test("a passphrase from a file signs, and a wrong one is auth", async () => {
  const box = keyring("sesame");
  const sign = () => box.wrap("gpg -- --batch --yes --pinentry-mode loopback --passphrase-file pass -b note");
  box.write("pass", "wrong");
  expect((await sign()).error.kind).toBe("auth");
  box.write("pass", "sesame");
  expect((await sign()).exitCode).toBe(0);
  expect(existsSync(join(box.cwd, "note.sig"))).toBe(true);
});

test("deleting a key needs its confirmation, and says which key went", async () => {
  const box = keyring();
  const deleted = { changed: true, items: [{ fingerprint: box.fingerprint, user_id: USER }] };
  expect((await box.wrap("gpg -- --batch --yes --delete-keys Test")).error.kind).toBe("conflict");
  expect((await box.wrap("gpg -- --delete-secret-keys Test")).error.kind).toBe("confirmation_required");
  expect((await box.wrap(`gpg -- --batch --yes --delete-secret-keys ${box.fingerprint}`)).json).toMatchObject(deleted);

  expect((await box.wrap("gpg -- --delete-keys Test")).error.kind).toBe("confirmation_required");
  expect(box.sh("gpg -k")).toContain(box.fingerprint);
  expect((await box.wrap("gpg --yes -- --delete-keys Test")).json).toMatchObject(deleted);
  expect(box.sh("gpg -k")).toBe("");
});
