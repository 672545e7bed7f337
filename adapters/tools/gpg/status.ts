import { statSync } from "node:fs";
import { resolve } from "node:path";
import { toBytes } from "../../bytes.js";
import { unescapePercents } from "../../convert/escapes.js";
import { Mismatch } from "../../mismatch.js";
import { splitLines } from "../../parsers/split-lines.js";
import type { Adapter, Context, Parser } from "../../types.js";

const IMPORTED = ["key", "user_ids", "signatures", "subkeys", "secret_key"];

/** One record for each key. gpg reports its public and secret parts apart, so they are put together. */
export const imported: Adapter = (context) => {
  const keys = new Map<string, number>();
  const userIds = new Map<string, string>();
  let revocations = 0;
  const onStatus = (keyword: string, words: string[]) => {
    const [first = "", ...rest] = words;
    if (keyword === "IMPORTED") userIds.set(first, unescapePercents(rest.join(" ")));
    else if (keyword === "IMPORT_RES") revocations += Number(words[8]);
    else if (keyword === "IMPORT_OK") {
      const [fingerprint = ""] = rest;
      const reason = Number(first);
      // 16 marks a secret key, and then 1 says that the secret is new, not the key.
      const news = reason & 16 ? (reason & 1) * 16 : reason;
      keys.set(fingerprint, (keys.get(fingerprint) ?? 0) | news);
    }
  };
  return statusLines(onStatus, () => {
    for (const [fingerprint, news] of keys) {
      const added = IMPORTED.filter((_, bit) => news & (1 << bit));
      context.emit({ fingerprint, user_id: userIds.get(fingerprint.slice(-16)), added });
    }
    context.envelope({ revocations, changed: revocations > 0 || [...keys.values()].some(Boolean) });
  });
};

/** The file that signing or encrypting wrote, and the keys that signed. */
export const written: Adapter = (context) => {
  const signers: unknown[] = [];
  return statusLines(
    (keyword, words) => keyword === "SIG_CREATED" && signers.push(words[5]),
    async () => context.emit({ path: context.call.value("--output") ?? (await derivedPath(context)), signers }),
    true,
  );
};

/** The user's configuration can turn armor on, so the ending is that of the file which was written last. */
function derivedPath({ call, cwd, look }: Context): Promise<string | undefined> {
  const paths = [call.has("--detach-sign") ? "sig" : "gpg", "asc"].map((ending) => `${call.operands[0]}.${ending}`);
  const time = (path: string) => statSync(toBytes(resolve(cwd, path)), { throwIfNoEntry: false })?.ctimeMs ?? 0;
  if (call.has("--armor") || call.command === "--clear-sign") return Promise.resolve(paths[1]);
  return look("newest output", () => paths.toSorted((a, b) => time(b) - time(a))[0]);
}

/** gpg documents that new keywords may appear, so only a line without the prefix is a mismatch. */
function statusLines(
  onStatus: (keyword: string, words: string[]) => void,
  onEnd?: () => void | Promise<void>,
  onlyOnSuccess = false,
): Parser {
  return splitLines(
    {},
    {
      line(text) {
        const [prefix, keyword = "", ...words] = text.split(" ");
        if (prefix !== "[GNUPG:]") throw new Mismatch("the line is no status line", "[GNUPG:] KEYWORD");
        onStatus(keyword, words);
      },
      end: ({ failed }) => (failed && onlyOnSuccess ? undefined : onEnd?.()),
    },
  );
}
