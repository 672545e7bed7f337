import type { Rewrite } from "../../types.js";

const HARMLESS =
  /^(?:-v+|--(?:verbose|utc|full-time|numeric-owner|(?:no-)?(?:wildcards|same-owner|same-permissions|acls|xattrs|selinux)|exclude-vcs|(?:quoting-style|exclude|owner|group|mode|mtime|sort|format|warning)=.*))?$/;

/** tar takes more flags from TAR_OPTIONS and its archive from TAPE, and those may do anything. */
export const rewrite: Rewrite = (call, _args, { TAR_OPTIONS = "", TAPE }) => {
  if (!TAR_OPTIONS.split(/\s+/).every((word) => HARMLESS.test(word))) {
    return { unparsed: "TAR_OPTIONS holds a flag that is not declared", effects: "unknown" };
  }
  return TAPE && !call.has("-f") ? { effects: "unknown" } : undefined;
};
