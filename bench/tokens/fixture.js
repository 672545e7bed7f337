import { join } from "node:path";
import { execaSync } from "execa";

/** The first release of this project: 79 commits and 650 files. */
const COMMIT = "f8aeda2";

const SCRIPT = `
git init -q --bare -b main origin.git
git -C "$PROJECT" push -q "$PWD/origin.git" ${COMMIT}:refs/heads/main
git clone -q origin.git repo
cd repo
git remote set-url origin ../origin.git
git tag v0.1.0 HEAD~20
git checkout -q -b feature HEAD~2
echo '// Exported for tests.' >>src/home.ts
git commit -qam 'Explain the home folder'
git checkout -q -b rival main
echo 'Rival ending.' >>README.md
git commit -qam 'End the README one way'
git checkout -q main
echo 'Main ending.' >>README.md
git commit -qam 'End the README another way'
sed -i '1s/One word/A single word/' src/quote.ts
echo '// See docs/errors.md.' >>src/errors/kinds.ts
echo 'More to come.' >>docs/usage.md
git add docs/usage.md
echo 'Ask about fish.' >notes.txt
`;

/** Makes `repo`, a clone with branches, a commit to push and work in progress, and `origin.git` beside it. */
export function makeFixture(folder) {
  execaSync("bash", ["-ec", SCRIPT], { cwd: folder, env: { PROJECT: join(import.meta.dirname, "../..") } });
}
