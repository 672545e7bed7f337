/** A user whose language, time zone and presentation settings must not change a record. */
export const GERMAN = {
  LC_ALL: "de_DE.UTF-8",
  LANGUAGE: "de",
  TZ: "Asia/Kolkata",
  COLUMNS: "40",
  QUOTING_STYLE: "literal",
};

export const IN_GERMAN = { env: GERMAN };
export const IN_ASCII = { env: { LC_ALL: "C" } };
