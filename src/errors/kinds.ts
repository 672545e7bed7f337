export interface Kind {
  exit_code: number;
  retryable?: boolean;
  description?: string;
}

/** The one table behind every exit code and every schema's `errors`. */
export const KINDS = {
  usage: { exit_code: 2, description: "The arguments are wrong" },
  auth: { exit_code: 3, description: "Credentials are missing or were rejected" },
  not_found: { exit_code: 4, description: "Something named does not exist" },
  conflict: { exit_code: 5, description: "The present state does not allow it" },
  confirmation_required: { exit_code: 6, description: "The tool asked for a confirmation" },
  configuration: { exit_code: 7, description: "A manifest or a setting is wrong" },
  rate_limit: { exit_code: 8, retryable: true, description: "A service asks for fewer requests" },
  tty_required: { exit_code: 9, description: "The call needs an editor or a full screen" },
  unavailable: { exit_code: 10, retryable: true, description: "Something needed is busy or out of reach" },
  io: { exit_code: 11, description: "Reading or writing failed" },
  permission_denied: { exit_code: 12, description: "The user may not do this" },
  input_required: { exit_code: 13, description: "The tool asked a question" },
  tool_failed: { exit_code: 14, description: "The tool failed, and no rule says why" },
  output_mismatch: { exit_code: 15, description: "The tool's output is not what its manifest describes" },
  policy_denied: { exit_code: 16, description: "--read-only, or the limits on a model's calls, refused the call" },
  internal: { exit_code: 70, description: "A fault in clispec-wrap" },
  timeout: { exit_code: 124, retryable: true, description: "The tool ran out of time" },
  tool_missing: { exit_code: 127, description: "The tool is not installed" },
} satisfies Record<string, Kind>;

export type StandardKind = keyof typeof KINDS;

export const OUTCOME_EXIT_CODE = 1;
