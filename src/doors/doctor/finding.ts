export interface Finding {
  check: "guard" | "shell" | "agent" | "manifests" | "tool";
  subject: string;
  status: "ok" | "warning" | "problem";
  finding: string;
  fix: string | null;
}

/** Makes the findings about one subject. Whatever is not in order must say what to do. */
export const about = (check: Finding["check"], subject: string) => ({
  ok: (finding: string): Finding => ({ check, subject, status: "ok", finding, fix: null }),
  warning: (finding: string, fix: string): Finding => ({ check, subject, status: "warning", finding, fix }),
  problem: (finding: string, fix: string): Finding => ({ check, subject, status: "problem", finding, fix }),
});
