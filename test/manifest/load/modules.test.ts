import { expect, test } from "vitest";
import { made, NUMBERS } from "../../support/made-up.js";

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
