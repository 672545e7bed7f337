import type { Command } from "../../manifest/types.js";

/** How many commands stand for a tool whose manifest marks none as `everyday`. */
const UNMARKED = 20;

/** The commands to show a model unasked. */
export function everydayCommands(commands: Command[]): Command[] {
  const marked = commands.filter(({ everyday }) => everyday);
  return marked.length > 0 ? marked : commands.slice(0, UNMARKED);
}
