/** Puts a pattern's named groups in place of `{name}`. Braces around any other word stay as they are. */
export const withCaptures = (template: string, groups: Record<string, string | undefined> = {}): string =>
  template.replace(/\{(\w+)\}/g, (whole, name: string) => (Object.hasOwn(groups, name) ? (groups[name] ?? "") : whole));
