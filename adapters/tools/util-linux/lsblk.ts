import { json } from "../../parsers/json.js";
import type { Adapter, Raw, Rewrite } from "../../types.js";
import { chooseColumns, namedColumns } from "./columns.js";

const USAGE = "FSSIZE,FSUSED,FSAVAIL,FSUSE%";
const TOPOLOGY = "ALIGNMENT,MIN-IO,OPT-IO,SCHED,RQ-SIZE,RA";
const DISCARD = "DISC-GRAN,DISC-MAX";

const FIELDS = {
  KNAME: "kernel_name",
  PKNAME: "parent",
  "MAJ:MIN": "device_number",
  SIZE: "size_bytes",
  MOUNTPOINT: "mount_points",
  MOUNTPOINTS: "mount_points",
  FSTYPE: "filesystem_type",
  FSVER: "filesystem_version",
  PARTLABEL: "partition_label",
  PARTUUID: "partition_uuid",
  PARTTYPE: "partition_type",
  PARTTYPENAME: "partition_type_name",
  PTTYPE: "partition_table",
  RO: "read_only",
  RM: "removable",
  ROTA: "rotational",
  TRAN: "transport",
  "LOG-SEC": "logical_sector_bytes",
  "PHY-SEC": "physical_sector_bytes",
  FSSIZE: "filesystem_size_bytes",
  FSUSED: "used_bytes",
  FSAVAIL: "available_bytes",
  "FSUSE%": "used_percent",
  REV: "revision",
  HCTL: "scsi_address",
  ALIGNMENT: "alignment_bytes",
  "MIN-IO": "min_io_bytes",
  "OPT-IO": "optimal_io_bytes",
  SCHED: "scheduler",
  "RQ-SIZE": "queue_length",
  RA: "read_ahead_bytes",
  "DISC-GRAN": "discard_unit_bytes",
  "DISC-MAX": "discard_max_bytes",
};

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
    fields: FIELDS,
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
