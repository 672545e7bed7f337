import fc from "fast-check";
import { expect, test } from "vitest";
import { recordConverter } from "../../adapters/convert/record.js";
import { Mismatch } from "../../adapters/mismatch.js";

const convert = (field, raw) => recordConverter({ v: field })({ v: raw });

test.each([
  [{ type: "integer" }, "9007199254740993", 9007199254740993n],
  [{ type: "integer", base: 8 }, "0644", 420],
  [{ type: "integer", nullable: true }, "", null],
  [{ type: "integer", extract: "(\\d+)%" }, "12%", 12],
  [{ type: "size", unit: 1024 }, "9007199254740993", 9007199254740993n * 1024n],
  [{ type: "number" }, "12345678901234567891", 12345678901234567891n],
  [{ type: "size" }, "1.5K", 1536],
  [{ type: "size" }, "2 kB", 2000],
  [{ type: "duration" }, "1-02:03:04", 93784],
  [{ type: "duration" }, "1h 30m", 5400],
  [{ type: "boolean" }, "Yes", true],
  [{ type: "time" }, "2020-02-29 01:02:03.50 +0530", "2020-02-29T01:02:03.50+05:30"],
  [{ type: "time", format: "utc" }, "2 Jan 2020", "2020-01-02T00:00:00Z"],
  [{ type: "time", format: "utc" }, "2020-01-02  3:04", "2020-01-02T03:04:00Z"],
  [{ type: "time" }, "Jan  2 03:04:05 2027 GMT", "2027-01-02T03:04:05Z"],
  [{ type: "time", format: "unix" }, "-0.25", "1969-12-31T23:59:59.75Z"],
  [{ type: "string", decode: "c-quoted" }, '"\\303\\251\\n\\\\"', "é\n\\"],
  [{ type: "string", map: { d: "directory", "-": null } }, "-", null],
  [{ type: "array", split: ",", items: { type: "integer" } }, "1,2", [1, 2]],
  [{ type: "array", split: " " }, "", []],
  [{ type: "string", byte_list: true }, [195, 169, 27], "é\x1b"],
  [{ type: "string", byte_list: true }, "plain", "plain"],
])("%j reads %j", (field, raw, value) => expect(convert(field, raw)).toEqual({ v: value }));

test.each([
  [{ type: "integer" }, "1,234"],
  [{ type: "string", byte_list: true }, [104, 256]],
  [{ type: "string" }, [104, 105]],
  [{ type: "integer" }, "1.5"],
  [{ type: "integer" }, ""],
  [{ type: "number" }, "1,5"],
  [{ type: "size" }, "1,5K"],
  [{ type: "time" }, "01/02/2024"],
  [{ type: "string" }, undefined],
  [{ type: "string" }, 1.1],
  [{ type: "string", map: { d: "directory" } }, "x"],
])("%j does not guess at %j", (field, raw) => expect(() => convert(field, raw)).toThrow(Mismatch));

test("bytes that are not UTF-8 are given exactly, in lists too", () => {
  expect(convert({ type: "path", decode: "backslash" }, "a\\377")).toEqual({ v: "a\ufffd", v_base64: "Yf8=" });
  expect(convert({ type: "array" }, ["a", "\udcff"])).toEqual({ v: ["a", "\ufffd"], v_base64: ["YQ==", "/w=="] });
});

test("a Unix time is the instant that Date makes of it", () => {
  const property = fc.property(fc.integer({ min: -(2 ** 35), max: 2 ** 36 }), (seconds) => {
    expect(convert({ type: "time", format: "unix" }, `${seconds}`).v).toBe(
      new Date(seconds * 1000).toISOString().replace(".000", ""),
    );
  });
  fc.assert(property, { seed: 12 });
});

test.each(["2023-02-29T00:00:00Z", "2023-04-31T00:00:00Z", "2024-02-03 10:00:00 +9999", "2017-07-12T16:33:00-34:07"])(
  "the impossible time %s is null",
  (raw) => {
    expect(convert({ type: "time" }, raw)).toEqual({ v: null });
  },
);

test.each([
  [{ type: "integer", thousands: "," }, "1,234,567", 1234567],
  [{ type: "number", thousands: ".", decimal: "," }, "-1.234,5", -1234.5],
  [{ type: "size", thousands: " " }, "1\u202f024 KiB", 1048576],
  [{ type: "time", pattern: "%d.%m.%y %H:%M", format: "utc" }, "3.02.24 7:05", "2024-02-03T07:05:00Z"],
  [{ type: "time", pattern: "%B %e, %Y %I:%M %p %z" }, "March  1, 2020 12:30 AM +0100", "2020-03-01T00:30:00+01:00"],
  [{ type: "time", pattern: "%d/%m/%Y", format: "utc" }, "31/02/2024", null],
])("%j reads %j as its manifest says it is written", (field, raw, value) => {
  expect(convert(field, raw)).toEqual({ v: value });
});

test.each([
  [{ type: "integer", thousands: "," }, "1,23"],
  [{ type: "number", decimal: "," }, "1.234"],
  [{ type: "time", pattern: "%d.%m.%Y" }, "02/03/2024"],
])("%j does not take %j, which is written another way", (field, raw) => {
  expect(() => convert(field, raw)).toThrow(Mismatch);
});
