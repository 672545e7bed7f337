// Writes the type declarations of `clispec-wrap/parsers`. It takes seconds, so it is no part of an everyday build.
import { join } from "node:path";
import { execaSync } from "execa";

const options =
  "--declaration --emitDeclarationOnly --noCheck --skipLibCheck --module nodenext --target es2023 --rootDir . --outDir dist/types";
execaSync("tsc", [...options.split(" "), "adapters/parsers/kit.ts"], {
  cwd: join(import.meta.dirname, ".."),
  preferLocal: true,
  localDir: import.meta.dirname,
  stdio: "inherit",
});
