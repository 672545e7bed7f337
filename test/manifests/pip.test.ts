import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { needs } from "../support/needs.js";
import { LICENSE, venv } from "../support/python.js";

beforeEach(() => needs("python3", "pip3"));

test("an install says what it added, replaced and kept", async () => {
  const box = venv();
  expect((await box.wrap("pip -- install -q demo demo-lib==1.0")).json).toMatchObject({
    changed: true,
    items: [
      { name: "demo", action: "installed" },
      { name: "demo-lib", version: "1.0" },
    ],
  });
  expect(box.modules()).toBe("demo.py\ndemo_lib.py\n");
  expect((await box.wrap("pip3 -- list -o")).items).toMatchObject([{ version: "1.0", latest_version: "2.0" }]);
  expect((await box.wrap("pip -- install -U demo demo_lib")).items).toEqual([
    { name: "demo-lib", action: "updated", version: "2.0", previous_version: "1.0" },
    { name: "demo", action: "kept", version: "1.0", previous_version: "1.0" },
  ]);
  expect((await box.wrap("pip -- install demo")).json.changed).toBe(false);
  expect((await box.wrap("pip -- install absent")).error.kind).toBe("not_found");
});

test("a licence that looks like fields stays a licence", async () => {
  const box = venv();
  box.sh("pip install demo");
  const location = expect.stringContaining(join(box.cwd, "venv"));
  expect((await box.wrap("pip -- show -f demo demo-lib")).items).toMatchObject([
    {
      summary: "Größer: yes",
      license: LICENSE,
      location,
      requires: ["demo-lib"],
      files: expect.arrayContaining(["demo.py"]),
    },
    { version: "2.0", author: null, required_by: ["demo"] },
  ]);
});

test("uninstalling is a confirmation, and what it breaks is an outcome of check", async () => {
  const box = venv();
  box.sh("pip install demo");
  expect((await box.wrap("pip -- uninstall demo-lib")).error.kind).toBe("confirmation_required");
  expect(box.modules()).toContain("demo_lib.py");
  expect((await box.wrap("pip --yes -- uninstall demo-lib")).json).toMatchObject({
    changed: true,
    items: [{ version: "2.0" }],
  });
  expect(box.modules()).toBe("demo.py\n");
  expect(await box.wrap("pip -- check")).toMatchObject({ exitCode: 1, items: [{ name: "demo", problem: "missing" }] });
});
