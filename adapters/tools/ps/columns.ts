/** Columns that are one word each, and always asked for. */
export const WORD_COLUMNS = [
  ...["pid", "ppid", "tid", "pgid", "sid", "tpgid", "uid", "gid", "pcpu", "pmem", "vsz", "rss", "tty", "stat"],
  ...["etimes", "times", "ni", "priority", "cls", "rtprio", "psr", "nlwp"],
];

/** Each field of a record, with the keywords of `-o` whose value it holds, perhaps in another unit. */
const KEYWORDS: Record<string, string> = {
  pid: "pid tgid",
  ppid: "ppid",
  tid: "tid lwp spid",
  pgid: "pgid pgrp",
  sid: "sid sess session",
  tpgid: "tpgid",
  uid: "uid euid",
  gid: "gid egid",
  user: "user euser uname",
  name: "comm ucmd ucomm fname",
  state: "s state",
  stat: "stat",
  cpu_percent: "pcpu %cpu c cp",
  memory_percent: "pmem %mem",
  virtual_bytes: "vsz vsize sz",
  rss_bytes: "rss rssize rsz",
  tty: "tty tt tname",
  start_time: "lstart start stime start_time bsdstart",
  elapsed_seconds: "etimes etime",
  cpu_seconds: "times time cputime cputimes bsdtime",
  nice: "ni nice",
  priority: "priority pri opri",
  scheduling_class: "cls class policy",
  realtime_priority: "rtprio",
  processor: "psr",
  threads: "nlwp thcount",
};

/** The same for the fields that are fetched only for a caller who wants them. The first keyword is the one to ask for. */
const EXTRA_KEYWORDS: Record<string, string> = {
  command: "args cmd command",
  group: "group egroup",
  real_user: "ruser",
  wait_channel: "wchan wname",
  security_label: "label context",
  data_bytes: "size",
  flags: "f flag flags",
  cgroups: "cgroup",
  executable: "exe",
  major_faults: "maj_flt majflt",
  minor_faults: "min_flt minflt",
};

const FIELD_OF_KEYWORD = new Map(
  Object.entries({ ...KEYWORDS, ...EXTRA_KEYWORDS }).flatMap(([field, keywords]) =>
    keywords.split(" ").map((keyword) => [keyword, field]),
  ),
);

/** The fields that a `-o` list names, with undefined for a column that no field holds. */
export function fieldsOfList(list: string): (string | undefined)[] {
  const items = list.split(/[\s,]+/).filter(Boolean);
  return items.map((item) => FIELD_OF_KEYWORD.get(item.replace(/[:=].*/s, "")));
}

/** The columns to ask ps for, beyond the usual ones, in order to fill these fields. */
export const extraColumns = (fields: string[]): string[] =>
  fields.flatMap((field) => EXTRA_KEYWORDS[field]?.split(" ")[0] ?? []);
