import { beforeEach, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { shimBox, summary } from "./support.js";

beforeEach(() => needs("namespaces"));

const USE_SHIMS = `clispec-wrap shim install --dir d quiet >/dev/null && clispec-wrap shim alias bash quiet >rc &&
  PATH=$PWD/d:$PATH bash -c 'quiet; quiet | cat' && bash -c '. ./rc; quiet; quiet | cat'`;

/** Runs a line where one system file has been replaced, in a mount namespace of its own. */
const withReplaced = (box, file, by, line) =>
  box.run("unshare", ["-rm", "sh", "-c", `mount --bind ${by} ${file} && ${line}`]);

test("shims and aliases work with BusyBox's env", async () => {
  needs("busybox");
  const { stdout, stderr } = await withReplaced(shimBox(), "/usr/bin/env", '"$(command -v busybox)"', USE_SHIMS);
  expect([summary(stdout), stderr]).toEqual(["JSON BYTES JSON BYTES", ""]);
});

test("they work with a bash that is only on PATH", async () => {
  const box = shimBox("cp /bin/bash ../bin/bash");
  const { stdout, stderr } = await withReplaced(box, "/bin/bash", "/dev/null", USE_SHIMS);
  expect([summary(stdout), stderr]).toEqual(["JSON BYTES JSON BYTES", ""]);
});

test.each([
  ["/dev/null", "there is no bash on PATH"],
  ["old-bash", "/bin/bash is version 3.2.57"],
])("with %s as the only bash, shim install refuses", async (bash, cause) => {
  const box = shimBox();
  box.write("old-bash", "#!/bin/sh\necho 3.2.57\n", 0o755);
  const line = `PATH=${box.env.PATH.split(":").slice(0, 3).join(":")} clispec-wrap shim install --dir d quiet`;
  const { stderr } = await withReplaced(box, "/bin/bash", bash, line);
  expect(JSON.parse(stderr).error).toMatchObject({ kind: "configuration", message: expect.stringContaining(cause) });
  expect(box.sh("ls")).toBe("old-bash\n");
});
