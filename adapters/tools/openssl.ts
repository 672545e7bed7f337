import { X509Certificate } from "node:crypto";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { attempt } from "../../src/support/attempt.js";
import { toBytes, toText } from "../bytes.js";
import { Mismatch } from "../mismatch.js";
import { wholeText } from "../parsers/split.js";
import type { Adapter, Context, Raw, Rewrite } from "../types.js";

/** Prints the lines of HEAD, and then the signature's algorithm and the extensions. */
const DESCRIBE = [
  ...["-subject", "-issuer", "-serial", "-dates", "-subject_hash", "-nameopt", "RFC2253,-esc_msb", "-text"],
  ...["-certopt", "no_header,no_version,no_serial,no_validity,no_subject,no_issuer,no_pubkey,no_sigdump,no_aux"],
];
const HEAD =
  /^subject=(?<subject>[^\n]*)\nissuer=(?<issuer>[^\n]*)\nserial=(?<serial>\S+)\nnotBefore=(?<not_before>.*)\nnotAfter=(?<not_after>.*)\n(?<subject_hash>\w+)\n +Signature Algorithm: (?<signature_algorithm>\S+)/;
const ALT_NAME = /(?<type>[^:,]+):(?<value>"(?:[^"\\]|\\.)*"|.*?)(?:, |$)/g;
const CHECKS = ["-checkhost", "-checkemail", "-checkip"];

export const rewrite: Rewrite = (_call, args) => ({ args: [...DESCRIBE, ...args] });

export const parse: Adapter = (context) =>
  wholeText(async (text, { failed }) => {
    if (failed) return;
    const { call } = context;
    // A certificate's own text can imitate any line, so each part is read from its end of the output.
    const start = text.lastIndexOf("-----BEGIN CERTIFICATE-----");
    const lines = text.slice(0, start).split("\n").slice(0, -1);
    const modulus = call.has("-modulus") ? lines.pop()?.replace("Modulus=", "") : undefined;
    const pem = text.slice(start);
    context.emit({
      ...describe(lines, pem),
      modulus,
      matches: await passesChecks(context, pem),
      pem: call.has("-noout") ? undefined : pem,
    });
  });

/** Runs the caller's -checkhost and the like. When one fails, a newer openssl exits 1 and an older one 0; so do we. */
async function passesChecks({ call, probe, envelope }: Context, pem: string): Promise<boolean | undefined> {
  const checks = CHECKS.flatMap((flag) => call.values(flag).flatMap((value) => [flag, value]));
  if (checks.length === 0) return undefined;
  const { code, stdout } = await probe(["x509", "-noout", ...checks], { input: pem });
  const verdicts = stdout.match(/ does (?:NOT )?match certificate$/gm);
  if (!verdicts) throw new Mismatch("openssl gave no verdict on the names");
  if (code === 1) envelope({ outcome: "check_failed" });
  return !verdicts.some((verdict) => verdict.includes("NOT"));
}

/** Describes the certificate that the call wrote to a file. */
export const written: Adapter = (context) =>
  wholeText(async (_text, { failed }) => {
    if (failed) return;
    const path = context.call.value("-out") as string;
    // Reading a FIFO back would wait for ever, or take what another program is waiting for.
    const isFile = await context.look("output is a file", () => statSync(toBytes(resolve(context.cwd, path))).isFile());
    if (!isFile) throw new Mismatch("the certificate went to something that cannot be read back");
    const form = context.call.value("-outform") ?? "PEM";
    const { stdout } = await context.probe(["x509", "-in", path, "-inform", form, ...DESCRIBE]);
    const start = stdout.lastIndexOf("-----BEGIN CERTIFICATE-----");
    context.emit({ path, ...describe(stdout.slice(0, start).split("\n"), stdout.slice(start)) });
  });

function describe(lines: string[], pem: string): Raw {
  const text = lines.join("\n");
  const head = HEAD.exec(text)?.groups;
  if (!head) throw new Mismatch("the output does not describe a certificate", HEAD.source);
  const certificate = new X509Certificate(pem);
  const { subject, issuer, bits, asn1Curve } = certificate.toLegacyObject();
  return {
    ...head,
    common_name: [subject?.CN].flat().at(-1),
    issuer_common_name: [issuer?.CN].flat().at(-1),
    alt_names: [...(certificate.subjectAltName ?? "").matchAll(ALT_NAME)].map(([, type, value = ""]) => ({
      type,
      value: value.startsWith('"') ? unquote(value) : value,
    })),
    ca: certificate.ca,
    // Node cannot load every kind of key that a certificate may hold.
    key_type: attempt(() => certificate.publicKey.asymmetricKeyType),
    key_bits: bits,
    key_curve: asn1Curve,
    sha256_fingerprint: certificate.fingerprint256,
    sha1_fingerprint: certificate.fingerprint,
    extensions: readExtensions(text),
  };
}

/** Node quotes an unusual name as JSON. It escapes each byte of an IA5String alone, even where they are UTF-8. */
function unquote(quoted: string): string {
  const name: string = JSON.parse(quoted);
  return /\\u00[89a-f]/.test(quoted) ? toText(Buffer.from(name, "latin1")) : name;
}

function readExtensions(text: string): Raw[] {
  const start = text.indexOf("\n        X509v3 extensions:\n");
  const blocks = start < 0 ? [] : text.slice(start).split(/\n {12}(?=\S.*: (?:critical)?\n)/);
  return blocks.slice(1).map((block) => {
    const [title = "", ...value] = block.split("\n");
    return {
      name: title.replace(/^X509v3 |: (?:critical)?$/g, ""),
      critical: title.endsWith(": critical"),
      value: value
        .join("\n")
        .replace(/^ {1,16}/gm, "")
        .trim(),
    };
  });
}
