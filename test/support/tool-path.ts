import { dirname } from "node:path";

/** Where tests find the real tools. `TEST_TOOLS` puts folders with other versions in front of the system's. */
export const TOOL_PATH = [process.env.TEST_TOOLS, "/usr/sbin:/usr/bin:/sbin:/bin", dirname(process.execPath)]
  .filter(Boolean)
  .join(":");
