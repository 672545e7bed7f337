import type { Raw } from "../../types.js";

/** Splits mount options at the commas outside quotes, as in an SELinux `context="…:c1,c2"`. */
export function readOptions(text: unknown): Raw {
  const options: string[] = String(text ?? "").match(/(?:"[^"]*"|[^,])+/g) ?? [];
  return { options, read_only: options.includes("ro") };
}
