// Writes docs/tools anew from the built-in manifests.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toolPages } from "../dist/derived.js";

const folder = join(import.meta.dirname, "../docs/tools");
const pages = await toolPages();
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries(pages)) writeFileSync(join(folder, name), text);
