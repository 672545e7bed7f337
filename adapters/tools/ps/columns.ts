/** Columns that are one word each, and always asked for. */
export const WORD_COLUMNS = [
  ...["pid", "ppid", "tid", "pgid", "sid", "tpgid", "uid", "gid", "pcpu", "pmem", "vsz", "rss", "tty", "stat"],
  ...["etimes", "times", "ni", "priority", "cls", "rtprio", "psr", "nlwp"],
];

/** Columns that are fetched only for a caller who wants them, each with the keywords that mean it. */
const EXTRA: Record<string, string> = {
  args: "args cmd command",
  group: "group egroup",
  ruser: "ruser",
  wchan: "wchan wname",
  label: "label context",
  size: "size",
  f: "f flag flags",
  cgroup: "cgroup",
  exe: "exe",
  maj_flt: "maj_flt majflt",
  min_flt: "min_flt minflt",
};

/** Keywords whose value every record holds, perhaps in another unit. */
const COVERED =
  `comm ucmd ucomm fname user euser uname euid egid tgid lwp spid pgrp sess session %cpu c cp %mem vsize sz
  rssize rsz tt tname s state lstart start stime start_time bsdstart etime time cputime cputimes bsdtime nice pri opri
  class policy thcount`.split(/\s+/);

/** The extra columns that a `-o` list needs, or undefined if no field has one of its values. */
export function extraColumns(list: string): string[] | undefined {
  const extra: string[] = [];
  for (const item of list.split(/[\s,]+/).filter(Boolean)) {
    const keyword = item.replace(/[:=].*/s, "");
    const column = Object.keys(EXTRA).find((name) => EXTRA[name]?.split(" ").includes(keyword));
    if (column) extra.push(column);
    else if (!WORD_COLUMNS.includes(keyword) && !COVERED.includes(keyword)) return undefined;
  }
  return extra;
}
