import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { attempt } from "../../support/attempt.js";
import { inPackage, makePrivateFolder, userFolder } from "../../support/paths.js";
import { replaceFile } from "../../support/replace-file.js";
import { findIn, namesIn, readManifestFiles, userFolders } from "../files.js";
import { pack, unpack } from "../pack.js";
import type { Manifest } from "../types.js";

/**
 * Loads a user's manifest, compiling it only when its content or the wrapper's build is new. An entry is the whole
 * key, a checksum and the packed manifest, so a stale or damaged one is never believed.
 */
export async function loadCached(path: string, env: Env): Promise<Manifest> {
  const files = readManifestFiles(path);
  const build = readFileSync(inPackage("dist", "build-id"), "utf8");
  const folders = userFolders(env);
  const buildsOnOthers = files.some(({ text }) => /\b(extends|imports)\b/.test(text));
  const key = Buffer.from(
    JSON.stringify([build, resolve(path), files, buildsOnOthers ? stampsOf([dirname(path), ...folders]) : []]),
  );
  const folder = userFolder("CACHE", env);
  const entry = folder && join(folder, "manifests", checksum(Buffer.from(resolve(path))));
  const cached = entry && read(entry, key);
  if (cached) return unpack(cached);

  const { compileManifest } = await import("../compile/compile.js");
  const packed = Buffer.from(pack(compileManifest(path, files, folders)));
  if (entry) write(entry, Buffer.concat([key, Buffer.from(checksum(packed)), packed]));
  return unpack(packed);
}

/** What changes whenever a manifest in these folders does. It costs far less than finding out which ones are used. */
function stampsOf(folders: string[]) {
  const stamp = (path: string): unknown[] => {
    const stats = statSync(path);
    return stats.isDirectory()
      ? readdirSync(path).map((name) => attempt(() => stamp(join(path, name))))
      : [resolve(path), stats.size, stats.ctimeMs];
  };
  return folders.map((folder) => attempt(() => namesIn(folder).map((name) => stamp(findIn(folder, name) as string))));
}

function read(entry: string, key: Buffer): Buffer | undefined {
  const bytes = attempt(() => readFileSync(entry));
  if (!bytes) return undefined;
  const packed = bytes.subarray(key.length + 8);
  const sum = bytes.toString("latin1", key.length, key.length + 8);
  return key.equals(bytes.subarray(0, key.length)) && sum === checksum(packed) ? packed : undefined;
}

/** Where the cache cannot be written, the next call compiles again. */
function write(entry: string, bytes: Buffer): void {
  attempt(() => {
    makePrivateFolder(dirname(entry));
    replaceFile(entry, bytes, 0o600);
  });
}

/** FNV-1a. Loading node:crypto would take longer than the rest of a cache hit. */
function checksum(bytes: Buffer): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < bytes.length; index++) hash = Math.imul(hash ^ (bytes[index] as number), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
