import { unescapeBackslashes } from "../../convert/escapes.js";
import { Mismatch } from "../../mismatch.js";
import { splitLines } from "../../parsers/split-lines.js";
import type { Adapter, Raw } from "../../types.js";

/** Lines about the trust database or a signature's inner packets, and rarely wanted extras. */
const ASIDES = /^(?:tru|spk|cfg|tfs|pkd|rvk|fp2):/;

/** `--with-colons` listings: a key's line, then those of its user IDs, subkeys and signatures. */
export const parse: Adapter = (context) => {
  let key: (Raw & Record<"user_ids" | "subkeys" | "signatures", Raw[]>) | undefined;
  let lastKey: Raw = {};
  let signed: string | undefined;
  const close = () => key && context.emit(key);

  const line = (text: string) => {
    if (ASIDES.test(text)) return;
    const cells = text.split(":").map((cell) => unescapeBackslashes(cell) || undefined);
    const [type, validity, , , keyId, created, expires, , ownerTrust, userId, signatureClass] = cells;
    if (type === "pub" || type === "sec") {
      close();
      lastKey = key = { ...keyFrom(cells), owner_trust: ownerTrust, user_ids: [], subkeys: [], signatures: [] };
      signed = undefined;
      return;
    }
    if (!key) throw new Mismatch("the line belongs to no key");
    if (type === "sub" || type === "ssb") {
      lastKey = keyFrom(cells);
      key.subkeys.push(lastKey);
      signed = undefined;
    } else if (type === "fpr") lastKey.fingerprint = userId;
    else if (type === "grp") lastKey.keygrip = userId;
    else if (type === "uid" || type === "uat") {
      signed = type === "uid" ? userId : undefined;
      if (type === "uid") key.user_id ??= userId;
      key.user_ids.push({ user_id: signed, email: signed, validity, created });
    } else if (type === "sig" || type === "rev" || type === "rvs") {
      const signer = userId === "[User ID not found]" ? undefined : userId;
      const facts = { check: validity, created, expires, class: signatureClass, revocation: type !== "sig" };
      key.signatures.push({ key_id: keyId, signer, user_id: signed, ...facts });
    } else throw new Mismatch(`unknown kind of line: ${type}`);
  };
  return splitLines({}, { line, end: close });
};

/** Small letters are what this very key can do; capitals sum up its subkeys too. */
function keyFrom(cells: (string | undefined)[]): Raw {
  const [type, validity, bits, algorithm, keyId, created, expires] = cells;
  const letters = cells[11] ?? "";
  return {
    key_id: keyId,
    validity,
    bits,
    algorithm,
    curve: cells[16],
    created,
    expires,
    capabilities: letters.match(/[a-z]/g) ?? [],
    disabled: letters.includes("D"),
    secret: type === "sec" || type === "ssb" ? secretPlace(cells[14]) : undefined,
  };
}

const secretPlace = (token = "+") => (token === "+" ? "present" : token === "#" ? "offline" : "card");
