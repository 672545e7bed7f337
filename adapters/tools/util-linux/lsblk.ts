import { json } from "../../parsers/json.js";
import type { Adapter, Raw, Rewrite } from "../../types.js";
import { chooseColumns, namedColumns } from "./columns.js";

const USAGE = "FSSIZE,FSUSED,FSAVAIL,FSUSE%";
const TOPOLOGY = "ALIGNMENT,MIN-IO,OPT-IO,SCHED,RQ-SIZE,RA";
const DISCARD = "DISC-GRAN,DISC-MAX";

export const rewrite: Rewrite = (call, args) => {
  // Without the NAME column lsblk draws no tree, and sorts all devices together.
  const flat = /^[^+]/.test(call.value("--output") ?? "") && !namedColumns(call).includes("NAME");
  return chooseColumns(call, flat && !call.has("--tree", "--list") ? ["--list", ...args] : args, {
    always:
      "NAME,KNAME,PATH,PKNAME,MAJ:MIN,TYPE,SIZE,MOUNTPOINTS,FSTYPE,FSVER,LABEL,UUID,PARTLABEL,PARTUUID,PARTTYPE,PTTYPE," +
      "RO,RM,ROTA,HOTPLUG,MODEL,VENDOR,TRAN,STATE,LOG-SEC,PHY-SEC",
    optional: `${USAGE},MOUNTPOINT,PARTTYPENAME,SERIAL,WWN,REV,HCTL,OWNER,GROUP,MODE,${TOPOLOGY},${DISCARD}`,
    presets: {
      "--fs": USAGE,
      "--perms": "OWNER,GROUP,MODE",
      "--scsi": "HCTL,REV,SERIAL",
      "--topology": TOPOLOGY,
      "--discard": DISCARD,
    },
  });
};

export const parse: Adapter = (context) => {
  const emit = (device: Raw) => context.emit({ ...device, mountpoints: wholePaths(device.mountpoints) });
  return json({ ...context, emit }, { path: "blockdevices", children: "children" });
};

/** lsblk makes its list by splitting at newlines, those in a path too. For no mount point it gives [null]. */
function wholePaths(pieces: unknown): string[] {
  const text = [pieces].flat().join("\n");
  return text === "" ? [] : text.split(/\n(?=\/|\[SWAP\])/);
}
