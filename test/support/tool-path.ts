import { dirname, join } from "node:path";

const SYSTEM = "/usr/sbin:/usr/bin:/sbin:/bin";
/** tsc, biome and vitest are wrapped tools too, and come with the project's own packages. */
const PACKAGES = join(import.meta.dirname, "../../node_modules/.bin");

/** Where tests find the real tools. `TEST_TOOLS` puts folders with other versions in front of the system's. */
export const TOOL_PATH = [process.env.TEST_TOOLS, SYSTEM, dirname(process.execPath), PACKAGES]
  .filter(Boolean)
  .join(":");
