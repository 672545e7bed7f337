/** File names that hold what listings use as separators, quotes and escapes. */
export const ODD_NAMES = [
  " lead",
  "trail ",
  "a\nb",
  "ends\n",
  "cr\r",
  "tab\there",
  "x -> y",
  "f:3:x",
  "a: b and c",
  'say "hi"',
  "it's\n'",
  "back\\nslash",
  "\x1b[31m\x01",
  "é 日本",
  "total",
];

/** Makes a file of each odd name in a sandbox's folder. */
export function writeOddNames(box, content = "", folder = ".") {
  for (const name of ODD_NAMES) box.write(`${folder}/${name}`, content);
  return box;
}

/** Runs the wrapper as root of new user and mount namespaces, after a script that may mount things there. */
export async function wrapAfterMounts(box, script, words) {
  const { stdout, stderr } = await box.run("unshare", ["-rm", "bash", "-ec", `${script}\nclispec-wrap ${words}`]);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Runs the wrapper without root's right to ignore permissions. */
export async function wrapUnprivileged(box, words) {
  const drop = process.getuid?.() === 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search" : "";
  const { stdout, exitCode } = await box.run("bash", ["-c", `${drop} clispec-wrap ${words}`]);
  return { exitCode, json: stdout ? JSON.parse(stdout) : undefined };
}
