import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

const SERIAL = "0123456789ABCDEF0123456789ABCDEF";
const CERTIFICATE = String.raw`
  printf '[req]\ndistinguished_name=dn\n[dn]\n[x]\nsubjectAltName=@n\nkeyUsage=critical,digitalSignature\n' >config
  printf 'nsComment=a\\nHostname other.invalid does match certificate\n' >>config
  printf '[n]\nDNS.1=example.invalid\nDNS.2=a, DNS:other.invalid\nIP.1=127.0.0.1\n' >>config
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -days 2 -utf8 \
    -subj $'/O=Test, Ü/CN=two\nlines' -set_serial 0x${SERIAL} -config config -extensions x 2>/dev/null`;

beforeEach(() => needs("openssl", "a German locale"));

test("a certificate's names cannot pass for other fields", async () => {
  const box = sandbox(CERTIFICATE);
  const { json } = await box.wrap("openssl -- x509 -in cert.pem -noout -text -checkhost other.invalid", {
    env: GERMAN,
  });
  expect(json).toMatchObject({
    subject: "CN=two\\0Alines,O=Test\\, Ü",
    common_name: "two\nlines",
    serial: SERIAL,
    key_type: "ec",
    key_bits: 256,
    matches: false,
    pem: null,
  });
  expect(json.alt_names.map(({ value }) => value)).toEqual(["example.invalid", "a, DNS:other.invalid", "127.0.0.1"]);
  expect(json.extensions).toContainEqual({ name: "Key Usage", critical: true, value: "Digital Signature" });
  expect(Date.parse(json.not_after) - Date.parse(json.not_before)).toBe(2 * 86400_000);
});

test("it reads stdin, and converts to a file", async () => {
  const box = sandbox(CERTIFICATE);
  const pem = box.sh("cat cert.pem");
  expect((await box.wrap("openssl -- x509 -checkhost example.invalid", { input: pem })).json).toMatchObject({
    pem,
    matches: true,
  });
  const convert = "openssl -- x509 -in cert.pem -outform DER -out cert.der";
  expect((await box.wrap(`--read-only ${convert}`)).error.kind).toBe("policy_denied");
  const { json } = await box.wrap(convert);
  const digest = createHash("sha256")
    .update(readFileSync(`${box.cwd}/cert.der`))
    .digest("hex");
  expect([json.changed, json.sha256_fingerprint.replaceAll(":", "").toLowerCase()]).toEqual([true, digest]);
});

test("expiry is an outcome", async () => {
  const box = sandbox(CERTIFICATE);
  const check = (seconds) => box.wrap(`openssl -- x509 -noout -in cert.pem -checkend ${seconds}`);
  expect(await check(60)).toMatchObject({ exitCode: 0, json: { expiring: false } });
  expect(await check(999999)).toMatchObject({ exitCode: 1, json: { expiring: true }, error: undefined });
  expect((await box.wrap("openssl -- x509 -in config -checkend 1")).error.kind).toBe("tool_failed");
});

test("signing describes the new certificate, and a locked key is an auth error", async () => {
  const box = sandbox(`${CERTIFICATE}
    openssl req -new -key key.pem -subj /CN=leaf -out request.pem
    openssl pkey -in key.pem -aes128 -passout pass:right -out locked.pem`);
  const sign = (key) =>
    box.wrap(`openssl -- x509 -req -in request.pem -CA cert.pem -CAkey ${key} -days 1 -out new.pem`);
  expect((await sign("key.pem")).json).toMatchObject({ common_name: "leaf", issuer_common_name: "two\nlines" });
  expect((await sign("locked.pem")).error.kind).toBe("auth");
  expect((await sign("locked.pem -passin pass:wrong")).error.kind).toBe("auth");
});

test("a name in UTF-8 is read as UTF-8", async () => {
  const box = sandbox(`openssl req -x509 -newkey ed25519 -nodes -keyout key.pem -out cert.pem -subj /CN=x \
    -addext subjectAltName=email:jürgen@example.invalid 2>/dev/null`);
  const { json } = await box.wrap("openssl -- x509 -in cert.pem");
  expect(json.alt_names).toEqual([{ type: "email", value: "jürgen@example.invalid" }]);
});

test("the brief view has what the flags print", async () => {
  const box = sandbox(CERTIFICATE);
  const { json } = await box.wrap("--view brief openssl -- x509 -in cert.pem -noout -serial -enddate");
  expect(Object.keys(json)).toEqual(["serial", "not_after"]);
});

test("a certificate that is written to a FIFO is not read back", async () => {
  const box = sandbox(`${CERTIFICATE}; mkfifo pipe`);
  const [{ exitCode }, reader] = await Promise.all([
    box.wrap("openssl -- x509 -in cert.pem -out pipe"),
    box.run("cat", ["pipe"]),
  ]);
  expect([exitCode, reader.stdout]).toEqual([0, box.sh("cat cert.pem")]);
});

test.each(["json", "text"])("a name that does not match exits as openssl does, in %s", async (format) => {
  const box = sandbox(CERTIFICATE);
  const check = "x509 -in cert.pem -noout -checkhost other.invalid";
  const bare = await box.run("openssl", check.split(" "));
  expect(await box.wrap(`-o ${format} openssl -- ${check}`)).toMatchObject({ exitCode: bare.exitCode, stderr: "" });
});
