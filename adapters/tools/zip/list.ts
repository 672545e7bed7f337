import { Mismatch } from "../../mismatch.js";
import { inTurn } from "../../parsers/in-turn.js";
import { splitOn } from "../../parsers/split.js";
import type { Adapter, Raw } from "../../types.js";
import { lookAtDirectory } from "./directory.js";
import { exactNames, mayBeInexact } from "./names.js";

const MEMBER = /^(\S+) +\d+\.\d+ \S{3} +(\d+) ([tbTB])\S +(\d+) (\S{4}) (\d{4})(\d\d)(\d\d)\.(\d\d)(\d\d)(\d\d) (.*)$/s;
const ASIDE = /^(?:Zip file size: |Empty zipfile\.$|$)/;
const METHODS: Record<string, string> = { sto: "stored", def: "deflated", bzp: "bzipped", d64: "deflated64" };

type Member = Raw & { path: string; archive: string };

/** Reads `unzip -Z -l -T -h`. From the first member that needs the archive's directory, records wait for it. */
export const parse: Adapter = (context) => {
  const withChecksums = context.call.has("-v");
  const waiting: Member[] = [];
  let archive = "";
  const onLine = (line: string) => {
    const found = MEMBER.exec(line);
    if (found) {
      const member = readMember(found, archive);
      if (withChecksums || waiting.length > 0 || mayBeInexact(member.path)) waiting.push(member);
      else context.emit(member);
    } else if (line.startsWith("Archive:  ")) archive = line.slice("Archive:  ".length);
    else if (!ASIDE.test(line)) throw new Mismatch("the line is not a member of an archive", MEMBER.source);
  };
  return splitOn("\n", onLine, async () => {
    for (const path of new Set(waiting.map((member) => member.archive))) {
      const { odd, checksums = [] } = await lookAtDirectory(context, path, withChecksums);
      const [exact, checksum] = [exactNames(odd), inTurn(checksums)];
      for (const member of waiting.filter((each) => each.archive === path)) {
        const name = exact(member.path);
        context.emit({ ...member, path: name, crc32: checksum(name) });
      }
    }
  });
};

function readMember(found: RegExpExecArray, archive: string): Member {
  const [, mode = "", size, flag, compressed, method = "", year, month, day, hour, minute, second, path = ""] = found;
  const hasDate = month !== "00" && day !== "00";
  return {
    path,
    type: path.endsWith("/") ? "directory" : mode.startsWith("l") ? "symlink" : "file",
    size_bytes: size,
    compressed_bytes: compressed,
    method: METHODS[method.slice(0, 3)] ?? method,
    encrypted: flag === "T" || flag === "B",
    permissions: mode.length === 10 ? mode.slice(1) : undefined,
    modified: hasDate ? `${year}-${month}-${day}T${hour}:${minute}:${second}` : undefined,
    archive,
  };
}
