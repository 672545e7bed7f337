const CONTROL = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
const LETTERS: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Keeps text from moving the cursor or reordering the line. */
export function escapeControls(text: string): string {
  return text.replace(CONTROL, (char) => {
    const code = char.charCodeAt(0);
    return LETTERS[char] ?? (code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`);
  });
}
