import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, onTestFinished, test } from "vitest";
import { debianBox } from "../support/debian.js";
import { needs } from "../support/needs.js";
import { venv } from "../support/python.js";
import { expectSameAsBare, STDIN_KINDS, seededPicker, treeOf } from "../support/twins.js";

// The changing commands of the package managers and the key tools, each run bare and wrapped on twin fixtures.

const LOCALES = [{}, { LC_ALL: "de_DE.UTF-8" }, { LANG: "de_DE.UTF-8", COLUMNS: "40" }, { LC_ALL: "C" }];

/** A hook's line that reports how dates and numbers look to it, and the variables that a manifest could leak. */
const REPORT = `{ date -u -d @0 +%c; locale decimal_point; env | grep -E '^(COLUMNS|DPKG_COLORS|PIP_QUIET|PIP_VERBOSE|npm_config_|_CW_NPM)' | sort; } >>"$SEEN"`;

/** Runs a call in a locale and with a kind of stdin that its own words choose, so that every run is the same. */
function compare(argv, { env = {}, ...scene }) {
  const pick = seededPicker(`${argv} ${JSON.stringify(env)}`);
  return expectSameAsBare({ argv, env: { ...pick(LOCALES), ...env }, stdin: pick(STDIN_KINDS), ...scene });
}

beforeEach(() => needs("a German locale"));

/** dpkg runs a package's scripts outside the root, since the root has no shell. */
const HOOKED_DEBIAN = `
  echo force-script-chrootless >>~/.dpkg.cfg
  mkdir -p src/hooked-1.0/DEBIAN
  printf '#!/bin/sh\\n%s\\n' "$REPORT" | tee report.sh >src/hooked-1.0/DEBIAN/postinst
  chmod 755 src/hooked-1.0/DEBIAN/postinst
  deb hooked 1.0 >>repo/Packages
  apt-get update
  apt-get install -y demo
  echo 'DPkg::Post-Invoke { "sh '$PWD'/report.sh"; };' >>apt.conf`;

/** The installed files, the package database, apt's marks and its fetched packages. */
function debianState({ cwd }) {
  const isBookkeeping = (path) =>
    /-old$|\/(?:sources\.list|log|lists|updates|triggers|info|arch.*|lock.*|.*cache\.bin)$/.test(path);
  const archives = Object.keys(treeOf(join(cwd, "root/var/cache/apt/archives"))).filter((path) =>
    path.endsWith(".deb"),
  );
  return { ...treeOf(join(cwd, "root"), isBookkeeping), archives };
}

test.each([
  ["dpkg -i repo/hooked_1.0.deb", ""],
  ["dpkg -r demo", ""],
  ["dpkg -P absent", ""],
  ["dpkg --dry-run -r demo", ""],
  ["apt-get install -y hooked", ""],
  ["apt-get install -y demo", ""],
  ["apt-get -qq install demo-lib", ""],
  ["apt-get install -y demo-lib", "echo 'quiet \"2\";' >>apt.conf"],
  ["apt purge -y demo", ""],
  [
    "apt-get autoclean",
    "cp repo/demo_1.0.deb root/var/cache/apt/archives/gone_1_all.deb; echo 'quiet \"2\";' >>apt.conf",
  ],
  ["apt-get -s autoclean", "cp repo/demo_1.0.deb root/var/cache/apt/archives/gone_1_all.deb"],
])("%s %s", async (argv, more) => {
  needs("dpkg", "apt-get");
  await compare(argv, {
    env: { REPORT },
    setup: (box) => debianBox(`${HOOKED_DEBIAN}\n${more}`, box),
    state: debianState,
  });
});

function npmProject(box) {
  const scripts = { prepare: "sh report.sh; echo built >>built", version: "sh report.sh; echo v9.9.9" };
  box.write("package.json", JSON.stringify({ name: "app", version: "1.0.0", scripts }));
  box.write("demo/package.json", JSON.stringify({ name: "demo", version: "1.0.0" }));
  box.write("report.sh", REPORT);
  box.write(".npmrc", "offline=true\naudit=false\nupdate-notifier=false\n");
  box.sh("npm install --ignore-scripts");
}

test.each([
  ["npm install", {}],
  ["npm install --dry-run", {}],
  ["npm install --ignore-scripts ./demo", { npm_config_dry_run: "true" }],
  ["npm pack --dry-run", {}],
  ["npm install --quiet --no-color --no-progress", {}],
  ["npm install ./demo", { npm_config_loglevel: "silent" }],
  ["npm install --dry-run --ignore-scripts ./demo", {}],
  ["npm uninstall --ignore-scripts absent", {}],
  ["npm pack", { npm_config_json: "true" }],
  ["npm version patch", {}],
  ["npm version 1.0.0 --allow-same-version", {}],
  ["npm pkg set description=x", {}],
])("%s %j", async (argv, env) => {
  needs("npm");
  await compare(argv, { env, setup: npmProject });
});

/** A project whose build reports what it sees, and then hands over a ready wheel. */
function pythonProject(box, configuration) {
  venv(box);
  box.write(
    "source/pyproject.toml",
    '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
  );
  box.write(
    "source/backend.py",
    `import os, shutil
def build_wheel(folder, config_settings=None, metadata_directory=None):
    os.system(os.environ["REPORT"])
    return os.path.basename(shutil.copy("../demo_lib-1.0-py3-none-any.whl", folder))\n`,
  );
  box.write("pip.conf", `[global]\n${configuration}\n`);
  box.sh("pip install --no-deps demo");
  Object.assign(box.env, { PIP_CONFIG_FILE: join(box.cwd, "pip.conf"), PIP_QUIET: configuration ? undefined : "1" });
}

function pythonState({ cwd }) {
  const names = (folder) => (existsSync(join(cwd, folder)) ? Object.keys(treeOf(join(cwd, folder))) : []);
  return [...names("venv/lib"), ...names("out")];
}

test.each([
  ["pip install ./source", ""],
  ["pip install --no-deps demo", ""],
  ["pip install demo-lib", "dry-run = true"],
  ["pip install demo-lib", "quiet = 1"],
  ["pip download -d out demo-lib", "quiet = 1"],
  ["pip wheel -w out ./source", ""],
  ["pip uninstall -y demo", "quiet = 1"],
  ["pip --isolated uninstall -y demo", "quiet = 1"],
])("%s %s", async (argv, configuration) => {
  needs("python3", "pip3");
  await compare(argv, { env: { REPORT }, setup: (box) => pythonProject(box, configuration), state: pythonState });
});

/** Keys are random, so the state is which files there are, and what the known hosts and the comment say. */
const sshState = (box) => box.sh("ls; cut -d' ' -f1 hosts; cut -d' ' -f3 key.pub");

test.each([
  "ssh-keygen -R a.invalid -f hosts",
  "ssh-keygen -qR absent.invalid -f hosts",
  "ssh-keygen -qc -C new -f key",
  "ssh-keygen -c -C old -f key",
  "ssh-keygen -qs key -I test key.pub",
])("%s", async (argv) => {
  needs("ssh-keygen");
  const setup = "ssh-keygen -qt ed25519 -N '' -C old -f key; echo a.invalid $(cat key.pub) >hosts";
  await compare(argv, { setup, state: sshState });
});

function keyring(box) {
  box.env.GNUPGHOME = join(box.home, "keys");
  onTestFinished(() => box.sh("gpgconf --kill all"));
  box.sh(`mkdir -m 700 ~/keys; echo quiet >~/keys/gpg.conf; echo hello >note
    for name in Kept Other; do gpg --batch --passphrase '' --quick-gen-key $name ed25519; gpg --export $name >$name.key; done
    rm ~/keys/private-keys-v1.d/*; gpg --batch --yes --delete-keys Other`);
}

const gpgState = (box) => box.sh("ls; gpg --with-colons --list-keys | grep ^uid | cut -d: -f10");

test.each(["gpg --import Other.key", "gpg --import Kept.key", "gpg --batch --yes --delete-keys Kept"])(
  "%s",
  async (argv) => {
    needs("gpg");
    await compare(argv, { setup: keyring, state: gpgState });
  },
);
