import { expect, test } from "vitest";
import { recogniseDiagnostics } from "../../../adapters/tools/diagnostics/recognise.js";
import { project } from "../../support/diagnostics.js";
import { needs } from "../../support/needs.js";

test("each diagnostic in the log of several tools is found once, in order", () => {
  needs("gcc", "eslint", "ruff", "mypy", "shellcheck");
  const box = project({
    "a.c": "int f(void) { return nope; }\n",
    "a.js": "debugger;\n",
    "a.py": "import os\ndef (\n",
    "b.py": "import os\n",
    "a.sh": "#!/bin/sh\ncd x\n",
    "a.ts": "const n: 1 = 2;\n",
  });
  const log = box.sh(`exec 2>&1; set +e -x
    gcc -c a.c; tsc --noEmit --lib es5 a.ts; eslint --no-config-lookup --rule no-debugger:2 a.js; biome lint a.js
    mypy a.py; ruff check --select F b.py; shellcheck a.sh; echo 'make: *** [Makefile:2: all] Error 1'`);
  const found = [];
  const reader = recogniseDiagnostics(box.cwd, ({ path, code }) => found.push(`${path} ${code ?? ""}`));
  for (const line of log.split("\n")) reader.line(line);
  reader.end();
  expect(found).toEqual([
    "a.c ",
    "a.ts TS2322",
    "a.js no-debugger",
    "a.js lint/suspicious/noDebugger",
    "a.py syntax",
    "b.py F401",
    "a.sh SC2164",
  ]);
});
