# Any tool may start git, ssh or gpg, so their helper programs are kept quiet everywhere.
helpers:
  GIT_EDITOR: editor
  GIT_SEQUENCE_EDITOR: editor
  GIT_ASKPASS: askpass
  GIT_PAGER: pager
  MANPAGER: pager
  SYSTEMD_PAGER: pager
unattended_env:
  SSH_ASKPASS_REQUIRE: never
  GPG_TTY: "{terminal}"
peeks_at_stdin: [rg, ag, ack, ug, ugrep, ast-grep]
