import { call } from "./call.js";
import { completions } from "./completions.js";
import type { OwnCommand } from "./define.js";
import { docgenCommands } from "./docgen.js";
import { doctor } from "./doctor.js";
import { manifestCommands } from "./manifest.js";
import { mcp } from "./mcp.js";
import { parse } from "./parse.js";
import { schema } from "./schema.js";
import { setup } from "./setup.js";
import { shimCommands } from "./shim.js";
import { tools } from "./tools.js";

/** A command imports what it needs when it runs, so that this list stays cheap to load. */
export const COMMANDS: OwnCommand[] = [
  // The spec's scorer tries the first read-only command with no arguments.
  tools,
  schema,
  ...docgenCommands,
  parse,
  call,
  mcp,
  ...manifestCommands,
  setup,
  doctor,
  ...shimCommands,
  completions,
];
