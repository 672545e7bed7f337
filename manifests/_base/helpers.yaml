# Any tool may start git, ssh or gpg, so their helper programs are kept quiet everywhere.
helpers:
  GIT_EDITOR: editor
  GIT_SEQUENCE_EDITOR: editor
  GIT_ASKPASS: askpass
  SSH_ASKPASS: askpass
  GIT_PAGER: pager
  MANPAGER: pager
  SYSTEMD_PAGER: pager
# git hands its -c options down to the programs that it starts, so a stand-in can ask which one this call named.
helper_sources:
  GIT_EDITOR: { setting: core.editor, read: git config --show-scope core.editor }
  GIT_SEQUENCE_EDITOR: { setting: sequence.editor, read: git config --show-scope sequence.editor, otherwise: GIT_EDITOR }
  GIT_ASKPASS: { setting: core.askpass, read: git config --show-scope core.askpass, otherwise: SSH_ASKPASS }
  SSH_ASKPASS: { only_if: { SSH_ASKPASS_REQUIRE: force } }
unattended_env:
  SSH_ASKPASS_REQUIRE: never
  GPG_TTY: "{terminal}"
