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
  ["https://me:a/b@example.invalid/r", "https://me:***@example.invalid/r"],
  ["https://example.invalid:8080/@scope/name", "https://example.invalid:8080/@scope/name"],
  ["ssh://git@example.invalid/r", "ssh://git@example.invalid/r"],
])("%s is masked as %s", (url, masked) => expect(maskUrls(url)).toBe(masked));

test.each([
  ["t: --nope: unknown option\nt error: syntax or usage error (code 1) at main.c(1795)", "t: --nope: unknown option"],
  ["t: error: bad relation\n\nType t --help for help;\nUse 'u' for more;", "t: error: bad relation"],
  ["usage: t [-h] FILE\n  -h  help\nt: error: FILE is required", "t: error: FILE is required"],
  ["no such colour: red\nUsage: t COLOUR\nColours are blue and green", "no such colour: red"],
  ['Traceback (most recent call last):\n  File "t", line 1\n    f()\nKeyError: 7', "KeyError: 7"],
  ["loading\nthe disk is on fire\nAborting.", "the disk is on fire"],
  ["Usage: t COLOUR\nColours are blue and green", "Usage: t COLOUR"],
])("the message of %j names the fault", (stderr, message) => {
  expect(classify(rules, { tool: "t", code: 1, stdout: "", stderr, names: [] }).message).toBe(message);
});
