import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { shimBox, summary } from "./support.js";

beforeEach(() => needs("zsh", "fish", "jq"));

const BOURNE = 'quiet; quiet | cat; echo "$(quiet)"; quiet >f; cat f; { quiet; } >f; cat f; quiet -o json | cat';
const FISH =
  "quiet; quiet | cat; string join \\n (quiet); quiet >f; cat f; begin; quiet; end >f; cat f; quiet -o json | cat";

test.each([
  ["bash", BOURNE],
  ["zsh", BOURNE],
  ["fish", FISH],
])("%s follows the table", async (shell, line) => {
  const box = shimBox();
  box.sh(`clispec-wrap shim alias ${shell} quiet ls >rc; echo 'source ./rc; quiet' >script`);
  const run = async (...args) => (await box.run(shell, args)).stdout;
  expect(summary(await run("-c", `source ./rc; ${line}`))).toBe("JSON BYTES BYTES BYTES BYTES JSON");
  expect(summary(await run("-c", "source ./rc; quiet"))).toBe("JSON");
  expect(summary(await run("script"))).toBe("BYTES");
  expect(summary(await run("-c", `source ./rc; ${shell} -c 'source ./rc; quiet'; true`))).toBe("BYTES");
  expect(await run("-c", "source ./rc; ls schema | jq -r .output.piped")).toBe("text\n");
  expect(JSON.parse(await run("-c", "source ./rc; clispec-wrap shim status; true")).row).toBe("typed");
  expect((await box.run(shell, ["-c", "source ./rc; ls missing"])).exitCode).toBe(4);
  expect((await box.run(shell, ["-c", "source ./rc; ls missing >f"])).exitCode).toBe(2);
});

test.each(["bash", "zsh"])("in %s a person gets the bare tool, and an agent on a terminal does not", async (shell) => {
  const box = shimBox();
  box.sh(
    `{ echo PATH=$PATH; echo 'alias quiet=quiet'; clispec-wrap shim alias ${shell} quiet; } | tee ~/.zshrc >~/.bash_profile`,
  );
  const harness = [join(import.meta.dirname, "harness.js"), "terminal", shell, "quiet; quiet | cat"];
  expect(summary((await box.run("node", harness)).stdout)).toBe("BYTES BYTES");
  expect(summary((await box.run("node", harness, { env: { CLISPEC_WRAP_NO_INPUT: "1" } })).stdout)).toBe("JSON BYTES");
});

test("an alias outlives the wrapper", async () => {
  const box = shimBox();
  box.sh("clispec-wrap shim alias bash quiet | sed s,/dist/,/gone/,g >rc");
  expect(summary(box.sh("source ./rc; quiet"))).toBe("BYTES");
});
