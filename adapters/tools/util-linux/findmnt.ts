import { json } from "../../parsers/json.js";
import type { Adapter, Raw, Rewrite } from "../../types.js";
import { chooseColumns } from "./columns.js";
import { readOptions } from "./mount-options.js";

export const rewrite: Rewrite = (call, args) =>
  chooseColumns(call, args, {
    always: "TARGET,SOURCE,FSTYPE,OPTIONS,FSROOT,MAJ:MIN,PROPAGATION,ID",
    optional: "SIZE,USED,AVAIL,USE%,LABEL,UUID,PARTLABEL,PARTUUID,FREQ,PASSNO,VFS-OPTIONS,FS-OPTIONS",
    presets: { "--df": "SIZE,USED,AVAIL,USE%", "--fstab": "FREQ,PASSNO" },
  });

export const parse: Adapter = (context) => {
  const emit = (mount: Raw) => context.emit({ ...mount, ...readOptions(mount.options) });
  return json({ ...context, emit }, { path: "filesystems", children: "children" });
};
