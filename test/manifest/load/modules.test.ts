import { join } from "node:path";
import { expect, test } from "vitest";
import { made, NUMBERS } from "../../support/made-up.js";
import { ROOT } from "../../support/sandbox.js";

test.each([
  ["parser", { parser: { type: "module", module: "./own.mjs" } }],
  ["rewrite", { rewrite: "./own.mjs" }],
])("a %s that crashes as it starts is the manifest's mistake", async (_name, keys) => {
  const box = made("echo 1", { ...NUMBERS, ...keys });
  box.write("../manifests/own.mjs", "export default () => missing.name;");
  expect((await box.wrap("made -- run")).error).toMatchObject({
    kind: "configuration",
    message: expect.stringContaining("own.mjs failed"),
  });
});

test("a user's module is written with the published kit, and checked by its types", async () => {
  const box = made("printf '1\\r\\n2\\n'", { ...NUMBERS, parser: { type: "module", module: "./own.mjs" } });
  await box.run("bash", ["-c", 'mkdir ../node_modules && ln -s "$0" ../node_modules/clispec-wrap', ROOT]);
  box.write(
    "../manifests/own.mjs",
    `import { splitLines } from "clispec-wrap/parsers";
    /** @type {import("clispec-wrap/parsers").Adapter} */
    export const parse = (context) => splitLines({}, { line: (line) => context.emit({ n: line }) });
    // @ts-expect-error
    export const wrong = () => splitLines({ skip: "1" }, { line() {} });`,
  );
  expect((await box.wrap("made -- run")).json.items).toEqual([{ n: 1 }, { n: 2 }]);

  expect(await box.run("node", [join(ROOT, "scripts/kit-types.js")])).toMatchObject({ exitCode: 0, stdout: "" });
  const flags = "--strict --noEmit --checkJs --module nodenext --target es2022 --skipLibCheck".split(" ");
  const checked = await box.run(join(ROOT, "node_modules/.bin/tsc"), [...flags, "../manifests/own.mjs"]);
  expect(checked).toMatchObject({ exitCode: 0, stdout: "" });
});
