import { isUtf8 } from "node:buffer";

// File names need not be UTF-8. A byte that is not travels through strings as the lone surrogate 0xDC00 + byte,
// which no valid text contains, so parsers work on plain strings and the exact bytes can still be had.

const SEQUENCE_OR_STRAY =
  /((?:[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}){1,256})|[\x80-\xff]/g;

export function toText(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString("latin1")
    .replace(SEQUENCE_OR_STRAY, (stray, valid?: string) =>
      valid ? Buffer.from(valid, "latin1").toString() : String.fromCharCode(0xdc00 + stray.charCodeAt(0)),
    );
}

export function toBytes(text: string): Buffer {
  if (text.isWellFormed()) return Buffer.from(text);
  const parts = text.split(/([\udc80-\udcff]+)/u);
  return Buffer.concat(parts.map((part, index) => Buffer.from(part, index % 2 ? "latin1" : "utf8")));
}

/** Decodes chunks that may end inside a character. Call it with no chunk for what is left. */
export function createDecoder(): (chunk?: Buffer) => string {
  let held: Buffer = Buffer.alloc(0);
  return (chunk) => {
    const bytes = chunk && held.length > 0 ? Buffer.concat([held, chunk]) : (chunk ?? held);
    const end = chunk ? wholeCharacters(bytes) : bytes.length;
    held = bytes.subarray(end);
    return toText(bytes.subarray(0, end));
  };
}

function wholeCharacters(bytes: Buffer): number {
  for (let back = 1; back <= 3; back++) {
    const byte = bytes[bytes.length - back] ?? 0;
    if (byte < 0x80) break;
    if (byte >= 0xc0) return back < (byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2) ? bytes.length - back : bytes.length;
  }
  return bytes.length;
}
