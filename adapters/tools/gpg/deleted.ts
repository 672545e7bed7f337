import { wholeText } from "../../parsers/split.js";
import type { Adapter, Raw } from "../../types.js";
import { parse as keys } from "./keys.js";

const KEYRING_FLAGS = ["--homedir", "--keyring", "--no-default-keyring", "--no-options", "--no-autostart"];

/** gpg does not say what it deleted, so the keyring is listed before and after. `listing` is the flag that does it. */
export const parse: Adapter<string | undefined> = async (context, listing = "--list-keys") => {
  const { tokens, operands } = context.call;
  const keyring = tokens.filter(({ spellings }) => spellings.some((spelling) => KEYRING_FLAGS.includes(spelling)));
  const list = async () => {
    // A listing would otherwise bring the trust database up to date, which the caller's own call does not.
    const flags = [...keyring.flatMap(({ words }) => words), "--no-auto-check-trustdb", "--with-colons", listing];
    const { code, stdout, stderr } = await context.probe([...flags, "--", ...operands]);
    const found: Raw[] = [];
    const parser = await keys({ ...context, emit: (key) => found.push(key) }, undefined);
    await parser.write(stdout);
    await parser.end({ code, stderr, failed: false });
    return found.flatMap((key): Raw[] => [
      key,
      ...(key.subkeys as Raw[]).map((subkey) => ({ ...subkey, primary: key })),
    ]);
  };
  const before = await list();
  return wholeText(async () => {
    const after = new Map((await list()).map((key) => [key.fingerprint, key.secret]));
    const gone = (key: Raw) => !after.has(key.fingerprint) || after.get(key.fingerprint) !== key.secret;
    for (const key of before.filter(gone)) {
      const primary = key.primary as Raw | undefined;
      if (!primary || !gone(primary)) context.emit({ user_id: primary?.user_id, ...key });
    }
  });
};
