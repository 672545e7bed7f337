import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { sandbox } from "../../support/sandbox.js";

const argv = {
  effects: "read_only",
  cardinality: "single",
  parser: { type: "json" },
  fields: { argv: { type: "array" }, cwd: { type: "string" } },
};
const lines = {
  effects: "read_only",
  parser: { type: "lines", match: "(?<text>.*)" },
  fields: { text: { type: "string" } },
};

const SCRIPT = `
case "$1" in
  count) seq "$2" ;;
  wide) yes "$(printf '%030000d' 0)" ;;
  follow) echo first; exec sleep 600 ;;
  flood | dump) exec yes ;;
  blob) printf 'a\\0\\377' ;;
  big) echo '{"n": 18446744073709551615}' ;;
  hang) sleep 600 & echo $! >pid.new; mv pid.new pid; wait ;;
  meet) touch "$2"; until [ -e "$3" ]; do sleep 0.02; done ;;
  half) echo one; echo 'kit: two: No such file or directory' >&2; exit 2 ;;
  search) echo 'a warning' >&2; exit 1 ;;
  read) cat ;;
  make) echo made >>made ;;
  work) seq 50000; echo done >made ;;
  wipe) printf 'Really? ' >&2; read -r answer; touch wiped ;;
  *) jq -cn '{argv: $ARGS.positional | map(.[1:]), cwd: $ENV.PWD}' --args "\${@/#/x}" ;;
esac`;

const list = (description, more = {}) => ({ description, ...lines, cardinality: "unbounded", ...more });
const change = (description, more = {}) => ({ description, effects: "non_idempotent", cardinality: "single", ...more });

const KIT = {
  manifest: 1,
  name: "kit",
  description: "A tool for tests",
  outcomes: { no_match: "Nothing matched" },
  global: { args: { "--site NAME": "The site" } },
  commands: {
    show: {
      description: "Print the arguments",
      ...argv,
      args: {
        id: { required: true, description: "What to show" },
        "paths...": { type: "path", after_dashes: true },
        "-a": "Lower",
        "-A": "Upper",
        "-1": "One",
        "-k KEY": "A key",
        "--id ID": "Another id",
        "--limit N": { type: "integer" },
        "--tag TAG": { repeat: true },
        "--level N": { type: "integer", enum: [1, 2] },
        "--color[=WHEN]": "Colour",
        "--pair NAME": { count: 2 },
        "--secret": { model: false },
        "--save FILE": { effects: "idempotent" },
        "--exec PROGRAM": { effects: "unknown" },
        "--purge": "Select the other command",
      },
      presentation: ["--pretty"],
      native: ["--raw"],
      variants: [{ when: { operand: "=" }, effects: "idempotent" }],
    },
    "show --purge": { description: "Purge", ...argv, effects: "idempotent", args: { id: {}, "--purge": "Purge" } },
    "show all": { description: "Show all", ...argv },
    copy: {
      description: "Copy",
      ...argv,
      args: {
        from: { type: "path", replaced_by: ["--url"] },
        "--url URL": {},
        to: { type: "path" },
      },
    },
    count: list("Count", { args: { to: { type: "integer", required: true } } }),
    wide: list("Long lines without end"),
    flood: { description: "A stream without end", ...lines, output_kind: "stream" },
    follow: { description: "A stream that falls silent", ...lines, output_kind: "stream" },
    dump: { description: "Endless bytes", effects: "read_only", output_kind: "opaque", media_type: "text/plain" },
    blob: { description: "Bytes", effects: "read_only", output_kind: "opaque", media_type: "application/octet-stream" },
    big: { description: "A big number", ...argv, fields: { n: { type: "integer" } } },
    hang: list("Never end"),
    meet: list("Wait for another call", { args: { mine: { required: true }, theirs: { required: true } } }),
    half: list("Fail midway"),
    search: list("Find nothing", { errors: [{ exit: 1, outcome: "no_match" }] }),
    read: list("Read stdin", { stdin: "data" }),
    make: change("Make a file"),
    work: list("Print much, then make a file", { effects: "non_idempotent" }),
    wipe: change("Ask first", { prompts: [{ match: "Really", kind: "confirmation", answer: "y" }] }),
  },
};

// One manifest and one cache for a whole file of tests, so that it is compiled once.
const shared = mkdtempSync(join(tmpdir(), "cw-kit-"));
writeFileSync(join(shared, "kit.yaml"), JSON.stringify(KIT));
afterAll(() => rmSync(shared, { recursive: true }));

/** A sandbox with `kit` on its PATH. `call` sends one tool call. */
export function withKit(setup?) {
  const box = sandbox(setup);
  box.tool("kit", SCRIPT);
  Object.assign(box.env, { CLISPEC_WRAP_PATH: `${box.env.CLISPEC_WRAP_PATH}:${shared}`, XDG_CACHE_HOME: shared });
  const send = (message, ...words) => box.wrap(["call", ...words], { input: JSON.stringify(message) });
  return { ...box, send, call: (name, input = {}, ...words) => send({ name, input }, ...words) };
}

export const isRunning = (box) => box.sh('ps -o stat= -p "$(cat pid)" | grep -v Z || true') !== "";
