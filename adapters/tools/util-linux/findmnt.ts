import { json } from "../../parsers/json.js";
import type { Adapter, Raw, Rewrite } from "../../types.js";
import { chooseColumns } from "./columns.js";
import { readOptions } from "./mount-options.js";

const FIELDS = {
  TARGET: "mount_point",
  FSTYPE: "type",
  FSROOT: "root",
  "MAJ:MIN": "device_number",
  SIZE: "size_bytes",
  USED: "used_bytes",
  AVAIL: "available_bytes",
  "USE%": "used_percent",
  PARTLABEL: "partition_label",
  PARTUUID: "partition_uuid",
  FREQ: "dump_days",
  PASSNO: "check_order",
  "VFS-OPTIONS": "vfs_options",
  "FS-OPTIONS": "fs_options",
};

export const rewrite: Rewrite = (call, args) =>
  chooseColumns(call, args, {
    always: "TARGET,SOURCE,FSTYPE,OPTIONS,FSROOT,MAJ:MIN,PROPAGATION,ID",
    optional: "SIZE,USED,AVAIL,USE%,LABEL,UUID,PARTLABEL,PARTUUID,FREQ,PASSNO,VFS-OPTIONS,FS-OPTIONS",
    presets: { "--df": "SIZE,USED,AVAIL,USE%", "--fstab": "FREQ,PASSNO" },
    fields: FIELDS,
  });

export const parse: Adapter = (context) => {
  const emit = (mount: Raw) => context.emit({ ...mount, ...readOptions(mount.options) });
  return json({ ...context, emit }, { path: "filesystems", children: "children" });
};
