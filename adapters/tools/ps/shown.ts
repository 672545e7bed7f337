type Has = (...options: string[]) => boolean;

/** The fields that stand for the columns of each of ps's ready-made formats, less the last one, which names the program. */
const FORMATS: Record<string, string> = {
  "-f": "user pid ppid cpu_percent start_time tty cpu_seconds",
  "-F": "user pid ppid cpu_percent virtual_bytes rss_bytes processor start_time tty cpu_seconds",
  "-l": "flags state uid pid ppid cpu_percent priority nice virtual_bytes wait_channel tty cpu_seconds",
  "-j": "pid pgid sid tty cpu_seconds",
  u: "user pid cpu_percent memory_percent virtual_bytes rss_bytes tty stat start_time cpu_seconds",
  j: "ppid pid pgid sid tty tpgid stat uid cpu_seconds",
  l: "flags uid pid ppid priority nice virtual_bytes rss_bytes wait_channel stat tty cpu_seconds",
  v: "pid tty stat cpu_seconds major_faults rss_bytes memory_percent",
};

/** The fields that an option adds to any ready-made format. */
const ADDITIONS: Record<string, string> = {
  "-L": "tid",
  "-T": "tid",
  "-M": "security_label",
  Z: "security_label",
  "-P": "processor",
  "-c": "scheduling_class priority",
  "-y": "rss_bytes",
  "-O": "state",
};

/** The fields that hold what ps would print, in its order. `listed` are those of the caller's `-o` and `-O` lists. */
export function shownFields(has: Has, listed: string[], bsd: boolean, withArguments: boolean): string[] {
  const chosenBy = (table: Record<string, string>) =>
    Object.entries(table).flatMap(([option, fields]) => (has(option) ? fields.split(" ") : []));
  // A tree is drawn in the text. In records, the parent's ID says the same.
  const tree = has("f", "--forest", "-H") ? ["pid", "ppid"] : [];
  const environment = has("e") ? ["environment"] : [];
  if (has("-o", "o")) {
    const named = listed.map((field) => (field === "command" && !withArguments ? "name" : field));
    return [...new Set([...named, ...tree, ...environment])];
  }
  const formats = chosenBy(FORMATS);
  const usual = formats.length > 0 ? formats : ["pid", "tty", ...(bsd ? ["stat"] : []), "cpu_seconds"];
  const threads = has("-L") && has("-f", "-F") ? ["threads"] : [];
  const program = withArguments ? "command" : "name";
  return [...new Set([...usual, ...listed, ...chosenBy(ADDITIONS), ...threads, ...tree, program, ...environment])];
}
