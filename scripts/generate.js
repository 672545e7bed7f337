// Writes the generated files that are committed: docs/tools, and the types of the manifest format. Tests hold them current.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toolPages } from "../dist/derived.js";
import { formatTypes } from "./format-types.js";

writeFileSync(join(import.meta.dirname, "../adapters/format.ts"), await formatTypes());

const folder = join(import.meta.dirname, "../docs/tools");
const pages = await toolPages();
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries(pages)) writeFileSync(join(folder, name), text);
