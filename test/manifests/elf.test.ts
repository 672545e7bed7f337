import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

beforeEach(() => needs("gcc", "readelf", "ldd"));

const LONG_NAME = "a_function_with_a_name_that_readelf_would_cut";
const PROGRAM = `
  mkdir 'my lib'
  echo 'char big[200000] = {1}; int ${LONG_NAME}(void) { return 1; }' >a.c
  echo 'int ${LONG_NAME}(void); int main(void) { return ${LONG_NAME}(); }' >main.c
  library() { echo "$1 { global: *; };" >versions; gcc -shared -fPIC -Wl,-soname,liba.so,--version-script=versions -o 'my lib/liba.so' a.c; }
  library V2
  gcc -o main main.c 'my lib/liba.so' -Wl,--enable-new-dtags,-rpath,"$PWD/my lib"`;

test("readelf agrees with the bytes of the file", async () => {
  const box = sandbox(PROGRAM);
  const bytes = readFileSync(`${box.cwd}/main`);
  const read = async (args) => (await box.wrap(`readelf -- ${args}`, { env: GERMAN })).items;
  const [[header], sections, dynamic] = await Promise.all(["-h main", "-SW main", "-d main"].map(read));
  expect(header).toMatchObject({
    bits: 64,
    entry: bytes.readBigUInt64LE(24).toString(16),
    section_headers_offset: Number(bytes.readBigUInt64LE(40)),
    section_headers: bytes.readUInt16LE(60),
  });
  const numberAt = (index, offset) =>
    Number(bytes.readBigUInt64LE(header.section_headers_offset + index * 64 + offset));
  expect(sections).toMatchObject(
    Array.from({ length: header.section_headers }, (_, index) => ({
      index,
      offset: numberAt(index, 24),
      size_bytes: numberAt(index, 32),
    })),
  );
  expect(sections[0]).toMatchObject({ name: "", type: "NULL", flags: "" });
  expect(sections.find(({ name }) => name === ".text")).toMatchObject({ type: "PROGBITS", flags: "AX" });
  expect(dynamic).toContainEqual({ file: null, tag: "NEEDED", value: "liba.so" });
  expect(dynamic).toContainEqual({ file: null, tag: "RUNPATH", value: `${box.cwd}/my lib` });
});

test("symbols have whole names and decimal sizes, and name their member of an archive", async () => {
  const box = sandbox(`${PROGRAM}; gcc -c a.c main.c; ar r all.a a.o main.o`);
  const { items } = await box.wrap("readelf -- -s all.a");
  expect(items.filter(({ name }) => name === "big" || name === LONG_NAME)).toMatchObject([
    { file: "all.a(a.o)", type: "OBJECT", size_bytes: 200000 },
    { file: "all.a(a.o)", type: "FUNC" },
    { file: "all.a(main.o)", section: "UND" },
  ]);
  expect((await box.wrap("readelf -- --dyn-syms main")).items.map(({ name }) => name)).toContain(`${LONG_NAME}@V2`);
  expect((await box.wrap("readelf -- -d a.o")).items).toEqual([]);
});

test.each(["-hS", "-lW", "-aW", "-d -n"])("readelf %s gives its own text", async (flags) => {
  const box = sandbox();
  expect((await box.wrap(`readelf -- ${flags} /bin/sh`)).stdout).toBe(box.sh(`readelf ${flags} /bin/sh`));
});

test("ldd tells a library that is found from one that is too old or missing", async () => {
  const box = sandbox(`${PROGRAM}; cp -r 'my lib' good; library V1`);
  const path = `${box.cwd}/my lib/liba.so`;
  const list = async (args) => (await box.wrap(`ldd -- ${args}`, { env: GERMAN })).items;
  expect(await list("main")).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: "liba.so", path, status: "found" }),
      expect.objectContaining({ path, status: "version_not_found", problem: expect.stringContaining("V2") }),
    ]),
  );
  box.sh("rm -r 'my lib'");
  expect((await list("/bin/sh main")).filter(({ status }) => status !== "found")).toMatchObject([
    { file: "main", name: "liba.so", path: null, status: "not_found" },
  ]);
});

test("a file that is no program is an outcome for ldd, and an error for readelf", async () => {
  const box = sandbox("seq 100 >text");
  expect(await box.wrap("ldd -- text")).toMatchObject({ exitCode: 1, items: [], error: undefined });
  expect((await box.wrap("readelf -- -h text")).error.kind).toBe("corrupt_data");
  expect((await box.wrap("ldd -- absent")).error.kind).toBe("not_found");
  expect((await box.wrap("readelf -- -h absent")).error.kind).toBe("not_found");
});
