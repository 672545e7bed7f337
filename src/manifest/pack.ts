import type { Command, Manifest } from "./types.js";

// A compiled manifest on disk: a line of JSON for the tool, then one for each command. A call decodes only its own.

export function pack(manifest: Manifest): string {
  const lines = [manifest, ...manifest.commands.map((entry) => entry.load())];
  return lines.map((value) => `${JSON.stringify(value)}\n`).join("");
}

export function unpack(bytes: Buffer): Manifest {
  let start = 0;
  const nextLine = () => {
    const line = bytes.subarray(start, bytes.indexOf("\n", start));
    start += line.length + 1;
    return line;
  };
  const manifest: Manifest = JSON.parse(nextLine().toString());
  for (const entry of manifest.commands) {
    const line = nextLine();
    let command: Command | undefined;
    entry.load = () => {
      command ??= JSON.parse(line.toString()) as Command;
      return command;
    };
  }
  return manifest;
}
