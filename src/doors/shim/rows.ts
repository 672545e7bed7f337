const REAL = "the real tool";

/** What `shim status` can find. For `script`, the shim itself says why. */
export const ROWS = {
  typed: { gets: "the brief translation", why: "it is typed in the agent's shell, and its output goes straight back" },
  piped: {
    gets: "the tool's bytes and exit code, with prompts refused",
    why: "it is typed in the agent's shell, but its output is or may be piped, captured or redirected",
  },
  script: { gets: REAL, why: "a script or a program makes the call" },
  hook: { gets: REAL, why: "the agent started this shell for a hook or a query of its own" },
  person: { gets: REAL, why: "its shell is on a terminal, and CLISPEC_WRAP_NO_INPUT is not set" },
  always: { gets: "the full translation", why: "the shims were installed with --always" },
  disabled: { gets: REAL, why: "CLISPEC_WRAP_DISABLE is set" },
  unknown: { gets: REAL, why: "without /proc, a shim cannot tell who is calling" },
  stale: {
    gets: REAL,
    why: "the wrapper or the Node that installed the shims is gone or has changed; install them again",
  },
  set_up: {
    gets: "what the functions of `clispec-wrap setup` give it",
    why: "the agent was set up without shims; `clispec-wrap doctor` tries that",
  },
  no_shims: { gets: REAL, why: "no shim comes before its tool on PATH, and no agent's shell has loaded the aliases" },
};

export type Row = keyof typeof ROWS;
