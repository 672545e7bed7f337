import { sandbox } from "./sandbox.js";

/** A licence whose lines look like the fields that `pip show` prints. */
export const LICENSE = "Terms\n---\nName: other\nLocation: nowhere";
const WHEELS = String.raw`
import zipfile
for name, version, needs in [("demo", "1.0", "Requires-Dist: demo-lib>=1.0\n"), ("demo_lib", "1.0", ""), ("demo_lib", "2.0", "")]:
    info = f"{name}-{version}.dist-info"
    license = ${JSON.stringify(LICENSE)}.replace("\n", "\n" + 8 * " ")
    with zipfile.ZipFile(f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", "")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nSummary: Größer: yes\nLicense: {license}\n{needs}")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")`;

/** An empty virtual environment that borrows the system's pip, with wheels in the working folder and no index. */
export function venv(box = sandbox()) {
  box.sh(`python3 -m venv --without-pip venv; mkdir lib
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
