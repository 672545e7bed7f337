import { expect, test } from "vitest";
import { maskUrls } from "../../adapters/convert/escapes.js";
import { baseBehaviour } from "../../src/manifest/load/find.js";
import { classify } from "../../src/parse/classify.js";

const rules = [{ stderr: "is locked", kind: "conflict" }, ...baseBehaviour().errors];

test.each([
  ["t: cannot open 'a': No such file or directory", [], "not_found"],
  ["t: cannot open 'Permission denied': No such file or directory", [], "not_found"],
  ["t: can't open ‘it is locked’: Permission denied", [], "permission_denied"],
  ["t: is locked: No such file or directory", ["is locked"], "not_found"],
  ["t: ./a: Permission denied/b: No such file or directory", [], "not_found"],
  ["t: No such file or directory: No such file or directory", ["No such file or directory"], "not_found"],
  ["t: invalid option: something else", ["invalid option"], undefined],
  ["t: a is locked", ["a", "is"], "conflict"],
])("%s", (stderr, names, kind) => {
  expect(classify(rules, { code: 1, stdout: "", stderr, names }).rule?.kind).toBe(kind);
});

test.each([
  ["https://me:s3cret@example.invalid/r", "https://me:***@example.invalid/r"],
  ["https://me:p@ss@example.invalid/r@1", "https://me:***@example.invalid/r@1"],
  ["'https://t0ken@example.invalid'", "'https://***@example.invalid'"],
  ["https://t0ken:x-oauth-basic@example.invalid", "https://***@example.invalid"],
  ["https://example.invalid/?a=1&access_token=t0ken", "https://example.invalid/?a=1&access_token=***"],
  ["ssh://git@example.invalid/r", "ssh://git@example.invalid/r"],
])("%s is masked as %s", (url, masked) => expect(maskUrls(url)).toBe(masked));
