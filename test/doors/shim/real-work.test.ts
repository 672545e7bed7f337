import { beforeEach, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { shimBox } from "./support.js";

beforeEach(() => needs("autoconf", "gcc", "make", "dpkg-deb"));

const AUTOCONF = `
  cat >configure.ac <<'END'
AC_INIT([hello], [1])
AC_PROG_CC
AC_PROG_GREP
AC_CHECK_HEADERS([unistd.h missing.h])
AC_CONFIG_HEADERS([config.h])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
END
  printf 'all:\\n\\t@CC@ -o hello hello.c\\n\\tls *.c | wc -l\\n\\t./hello | @GREP@ -c .\\n\\tcp hello copy\\n\\tsha256sum copy\\n' >Makefile.in
  printf '#include <stdio.h>\\n#include "config.h"\\nint main(void) { return puts(PACKAGE_STRING) < 0; }\\n' >hello.c
  autoheader; autoconf`;

const HOOK = `
  git init -q; seq 3 >f; git add f
  printf '#!/bin/bash\\n{ git diff --cached; git status; wc -l f; ls missing; bash -c "git ls-files"; } >seen 2>&1\\n' >.git/hooks/pre-commit
  chmod +x .git/hooks/pre-commit`;

const PACKAGE = `
  mkdir -p p/DEBIAN p/usr/share; seq 100 >p/usr/share/numbers
  printf 'Package: p\\nVersion: 1\\nArchitecture: all\\nMaintainer: Test <test@example.invalid>\\nDescription: p\\n' >p/DEBIAN/control`;

// What is set up, what the agent types, and a script that prints the results.
test.each([
  ["configure and make", AUTOCONF, "./configure -q && make -s", "cat config.h; ./copy"],
  ["a git hook", HOOK, "git commit -qm one >/dev/null; git commit -m two --allow-empty >&2", "cat seen"],
  ["zgrep", "seq 60 | gzip >a.gz; cp a.gz b.gz", "zgrep -c 1 a.gz b.gz; zgrep -n 59 a.gz; zgrep x a.gz", ":"],
  ["dpkg-deb", PACKAGE, "dpkg-deb --build p p.deb >log; dpkg-deb --contents p.deb >>log", "cat log; sha256sum p.deb"],
  [
    "exported functions",
    "touch a",
    `echo 'f() { ls "$1"; }; export -f f; find . -name a -exec bash -c "f {}" ";"' >s; bash s`,
    ":",
  ],
])("with every tool shimmed, the results are the same: %s", async (_, setup, line, results) => {
  const box = shimBox(setup);
  await box.install();
  expect((await box.agent("type -p grep git ls")).stdout.split(box.shims)).toHaveLength(4);
  box.sh("cp -a . ../start");
  const dates = { SOURCE_DATE_EPOCH: "1", GIT_AUTHOR_DATE: "@1 +0000", GIT_COMMITTER_DATE: "@1 +0000" };
  const attempt = async (env) => {
    box.sh("find . -mindepth 1 -delete; cp -a ../start/. .");
    const { stdout, stderr, exitCode } = await box.run("bash", ["-c", line], { env: { ...dates, ...env } });
    return { stdout, stderr, exitCode, results: box.sh(results) };
  };
  const bare = await attempt({});
  expect(bare.stdout + bare.results).not.toBe("");
  // A Makefile could not hold the odd name of box.shims.
  box.sh('ln -s "$S" ../shims', { env: { S: box.shims } });
  expect(await attempt({ PATH: `${box.root}/shims:${box.env.PATH}` })).toEqual(bare);
});
