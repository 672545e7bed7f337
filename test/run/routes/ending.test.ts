import { expect, test } from "vitest";
import { chooseEnding } from "../../../src/run/routes/ending.js";

const FINE = { succeeded: true, misread: false, isSingle: false, hasRecords: true };

test.each([
  ["all went well", {}, "records", false, false],
  ["there is nothing to list", { hasRecords: false }, "records", false, false],
  ["the tool failed midway", { succeeded: false }, "records", true, false],
  ["the tool failed at once", { succeeded: false, hasRecords: false }, "none", true, false],
  ["the tool failed and spoiled its output", { succeeded: false, misread: true }, "records", true, false],
  ["a listing was misread midway", { misread: true }, "records", true, true],
  ["a listing was misread at once", { misread: true, hasRecords: false }, "none", true, true],
  ["a single record was misread", { misread: true, isSingle: true }, "none", true, true],
  ["a change was misread", { misread: true, changeOutput: "kept" }, "unparsed", false, false],
  ["a long change was misread late", { misread: true, changeOutput: "sent" }, "records", true, false],
])("when %s", (_name, facts, document, incomplete, isMismatch) => {
  expect(chooseEnding({ ...FINE, ...facts })).toEqual({ document, incomplete, isMismatch });
});
