import { join } from "node:path";
import { sandbox } from "./sandbox.js";

const SETUP = String.raw`
deb() { # NAME VERSION [CONTROL_LINES]
  mkdir -p src/$1-$2/{DEBIAN,etc,usr/share/$1}
  printf 'Package: %s\nVersion: %s\nArchitecture: all\nMaintainer: Test <test@example.invalid>\nInstalled-Size: 1234\n%bDescription: The %s package: größer\n First line.\n .\n Version: not a field\n' $1 $2 "$3" $1 >src/$1-$2/DEBIAN/control
  echo $2 | tee src/$1-$2/etc/$1.conf >"src/$1-$2/usr/share/$1/a: b -> c"
  echo /etc/$1.conf >src/$1-$2/DEBIAN/conffiles
  chmod -R go-w,g-s src
  dpkg-deb -Znone --root-owner-group -b src/$1-$2 repo/$1_$2.deb >/dev/null
  dpkg-deb -f repo/$1_$2.deb
  printf 'Filename: ./%s\nSize: %s\nSHA256: %.64s\n\n' $1_$2.deb $(stat -c%s repo/$1_$2.deb) "$(sha256sum <repo/$1_$2.deb)"
}
mkdir -p repo root/{etc/apt/{apt.conf,preferences,sources.list}.d,var/{lib/{dpkg,apt/lists/partial},cache/apt/archives/partial,log/apt}}
{
  deb demo 1.0 'Depends: demo-lib (>= 1.0) | other, demo-lib\n'
  deb demo-lib 1.0
  deb demo-lib 2.0~rc1
  deb broken 1.0 'Depends: absent\n'
} >repo/Packages
touch root/var/lib/dpkg/status
echo "deb [trusted=yes] file:$PWD/repo ./" >root/etc/apt/sources.list
printf 'log %s/dpkg.log\nforce-not-root\nrefuse-confold\nrefuse-confdef\n' "$PWD" >~/.dpkg.cfg
printf 'Dir "%s/root";\nDir::State::status "%s/root/var/lib/dpkg/status";\nAPT::Sandbox::User "root";\n' "$PWD" "$PWD" >apt.conf
`;

/** A sandbox in which dpkg and apt see only an empty system in `root/`, and a repository in `repo/`. */
export function debianBox(setup = "", box = sandbox()) {
  Object.assign(box.env, { DPKG_ROOT: join(box.cwd, "root"), APT_CONFIG: join(box.cwd, "apt.conf") });
  box.sh(SETUP + setup);
  return box;
}
