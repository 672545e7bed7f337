import { existsSync } from "node:fs";
import { execaSync } from "execa";
import { beforeEach } from "vitest";

// Outside CI, a test that needs a program which is not installed is skipped.

const OPTIONAL =
  `autoconf busybox chattr crontab dig dnsmasq file fish gcc gpg groff ip jc jq lsattr lsof make man mandoc
  netstat openssl patch pinentry-curses ping pip python3 rst2html rsync ss ssh-keygen tmux unzip zip zsh`.split(/\s+/);

const installed = (name) =>
  ["/usr/sbin", "/usr/bin", "/sbin", "/bin"].some((folder) => existsSync(`${folder}/${name}`));
const german = () => execaSync("locale", ["-a"]).stdout.includes("de_DE.utf8");
const absent = process.env.CI ? [] : [...OPTIONAL.filter((name) => !installed(name)), ...(german() ? [] : ["de_DE"])];

/** Skips the running test if these words, scripts or settings name something that is absent. */
export function skipIfAbsent(...parts) {
  const words = absent.length > 0 ? JSON.stringify(parts).split(/\\[nt]|[^\w-]/) : [];
  const missing = absent.find((name) => words.includes(name));
  if (missing) running?.skip(`${missing} is not installed; .ci/tools installs it`);
}

let running: { skip(note: string): void } | undefined;
beforeEach((context) => {
  running = context;
});
