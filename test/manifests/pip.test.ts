import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../support/sandbox.js";

const LICENSE = "Terms\n---\nName: other\nLocation: nowhere";
const WHEELS = String.raw`
import zipfile
for name, version, needs in [("demo", "1.0", "Requires-Dist: demo-lib>=1.0\n"), ("demo_lib", "1.0", ""), ("demo_lib", "2.0", "")]:
    info = f"{name}-{version}.dist-info"
    license = ${JSON.stringify(LICENSE)}.replace("\n", "\n" + 8 * " ")
    with zipfile.ZipFile(f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", "")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nSummary: Größer: yes\nLicense: {license}\n{needs}")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")`;

/** An empty virtual environment that borrows the system's pip, with wheels in the working folder and no index. */
function venv() {
  const box = sandbox(`python3 -m venv --without-pip venv; mkdir lib
    ln -s "$(python3 -c 'import pip; print(pip.__path__[0])')" lib/pip`);
  box.sh("python3", { input: WHEELS });
  for (const name of ["pip", "pip3"])
    box.tool(name, `PYTHONPATH=${box.cwd}/lib exec ${box.cwd}/venv/bin/python -m pip "$@"`);
  Object.assign(box.env, {
    PIP_CONFIG_FILE: "/dev/null",
    PIP_NO_INDEX: "1",
    PIP_FIND_LINKS: box.cwd,
    PIP_QUIET: "1",
    COLUMNS: "20",
  });
  return { ...box, modules: () => box.sh("find venv -name 'demo*.py' -printf '%f\\n' | sort") };
}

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
