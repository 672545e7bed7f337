# Written by `clispec-wrap manifest test --record`.
- args:
    - help
  runs:
    - argv:
        - help
        - --non-interactive
      exit: 0
      stdout: |
        usage: svn <subcommand> [options] [args]
        Subversion command-line client.
        Type 'svn help <subcommand>' for help on a specific subcommand.
        Type 'svn --version' to see the program version and RA modules,
             'svn --version --verbose' to see dependency versions as well,
             'svn --version --quiet' to see just the version number.

        Most subcommands take file and/or directory arguments, recursing
        on the directories.  If no arguments are supplied to such a
        command, it recurses on the current directory (inclusive) by default.

        Available subcommands:
           add
           auth
           blame (praise, annotate, ann)
           cat
           changelist (cl)
           checkout (co)
           cleanup
           commit (ci)
           copy (cp)
           delete (del, remove, rm)
           diff (di)
           export
           help (?, h)
           import
           info
           list (ls)
           lock
           log
           merge
           mergeinfo
           mkdir
           move (mv, rename, ren)
           patch
           propdel (pdel, pd)
           propedit (pedit, pe)
           propget (pget, pg)
           proplist (plist, pl)
           propset (pset, ps)
           relocate
           resolve
           resolved
           revert
           status (stat, st)
           switch (sw)
           unlock
           update (up)
           upgrade

        Subversion is a tool for version control.
        For additional information, see http://subversion.apache.org/
      stderr: ""
  expect:
    exit: 0
    result: "{\"text\":\"usage: svn <subcommand> [options] [args]\\nSubversion command-line client.\\nType 'svn help <subcommand>' for help on a specific subcommand.\\nType 'svn --version' to see the program version and RA modules,\\n     'svn --version --verbose' to see dependency versions as well,\\n     'svn --version --quiet' to see just the version number.\\n\\nMost subcommands take file and/or directory arguments, recursing\\non the directories.  If no arguments are supplied to such a\\ncommand, it recurses on the current directory (inclusive) by default.\\n\\nAvailable subcommands:\\n   add\\n   auth\\n   blame (praise, annotate, ann)\\n   cat\\n   changelist (cl)\\n   checkout (co)\\n   cleanup\\n   commit (ci)\\n   copy (cp)\\n   delete (del, remove, rm)\\n   diff (di)\\n   export\\n   help (?, h)\\n   import\\n   info\\n   list (ls)\\n   lock\\n   log\\n   merge\\n   mergeinfo\\n   mkdir\\n   move (mv, rename, ren)\\n   patch\\n   propdel (pdel, pd)\\n   propedit (pedit, pe)\\n   propget (pget, pg)\\n   proplist (plist, pl)\\n   propset (pset, ps)\\n   relocate\\n   resolve\\n   resolved\\n   revert\\n   status (stat, st)\\n   switch (sw)\\n   unlock\\n   update (up)\\n   upgrade\\n\\nSubversion is a tool for version control.\\nFor additional information, see http://subversion.apache.org/\\n\"}"
