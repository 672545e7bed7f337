import { expect, test } from "vitest";
import { findManifest } from "../../src/manifest/load/find.js";
import { makePlan } from "../../src/plan/plan.js";
import { sandbox } from "../support/sandbox.js";

// What the manifests of the system's tools claim about stdin, and about the values that a model may give.

async function readsStdin(line) {
  const [tool, ...args] = line.split(" ");
  const plan = await makePlan(await findManifest(tool, { env: {} }), { tool, args, env: {}, options: {} });
  return plan.behaviour.stdin === "data";
}

test.each([
  ["crontab -", "crontab jobs"],
  ["dpkg -I -", "dpkg -I a.deb"],
  ["gpg --import", "gpg --import a.key"],
  ["gpg --verify a.sig -", "gpg --verify a.sig a"],
  ["gpg --passphrase-fd 0 -b note", "gpg -b note"],
  ["gpg --batch --gen-key", "gpg --batch --quick-gen-key Test"],
  ["openssl x509 -out a.pem", "openssl x509 -in b.pem -out a.pem"],
  ["openssl x509 -in a.pem -passin stdin", "openssl x509 -in a.pem -passin env:X"],
  ["pip install -r /dev/stdin", "pip install -r requirements.txt"],
  ["ssh-keygen -l -f -", "ssh-keygen -s ca -I test key.pub"],
  ["sysctl -p-", "sysctl --system"],
])("`%s` reads stdin, and `%s` does not", async (reading, other) => {
  expect([await readsStdin(reading), await readsStdin(other)]).toEqual([true, false]);
});

/** Makes a model's call of a stand-in for the tool, and says whether the stand-in was started. */
async function callAsModel(tool, name, input) {
  const box = sandbox();
  box.tool(tool, "touch ~/started");
  const { stdout, stderr } = await box.run("clispec-wrap", ["call"], { input: JSON.stringify({ name, input }) });
  return { denied: (stdout + stderr).includes("policy_denied"), started: box.sh("ls ~").includes("started") };
}

test.each([
  ["npm", "npm_config_set", { settings: ["fund=false"] }, { settings: ["script-shell=./x"] }],
  ["npm", "npm_config_set", { settings: ["save-exact=true"] }, { settings: ["node-options", "x"] }],
  ["npm", "npm_pkg_set", { settings: ["engines.node=22"] }, { settings: ["scripts.prepare=x"] }],
  ["npm", "npm_install", { packages: ["@scope/demo@~1.2"] }, { packages: ["demo@file:../demo"] }],
  ["npm", "npm_install", { packages: ["./demo"] }, { packages: ["../demo"] }],
  ["pip", "pip_config_set", { key: "global.timeout", value: "9" }, { key: "global.python", value: "./x" }],
  ["pip", "pip_install", { requirement: ["../list.txt"] }, { requirements: ["demo"], target: "../lib" }],
  ["apt-get", "apt_get_install", { packages: ["g++", "demo=1:2.0~rc1"] }, { packages: ["./demo.deb"] }],
  ["sysctl", "sysctl_write", { settings: ["vm.swappiness=10"] }, { settings: ["kernel/core_pattern=x"] }],
  [
    "mount",
    "mount_attach",
    { source: "x", directory: "a", types: "tmpfs" },
    { source: "x", directory: "a", types: "fuse.x" },
  ],
  ["gpg", "gpg_list_keys", {}, { homedir: "keys" }],
  ["gpg", "gpg_generate_key", {}, { batch: true }],
])("%s: %s runs with %j, and is denied %j", async (tool, name, allowed, refused) => {
  expect(await callAsModel(tool, name, allowed)).toEqual({ denied: false, started: true });
  expect(await callAsModel(tool, name, refused)).toEqual({ denied: true, started: false });
});
