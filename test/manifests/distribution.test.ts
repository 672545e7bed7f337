import { beforeEach, describe, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare, treeOf } from "../support/twins.js";

test("lsb_release agrees with os-release", async () => {
  needs("lsb_release");
  const box = sandbox();
  const [description, codename] = box
    .sh('. /etc/os-release; echo "$PRETTY_NAME"; echo "$VERSION_CODENAME"')
    .split("\n");
  expect((await box.wrap("lsb_release -- -a")).json).toMatchObject({ description, codename });
  expect((await box.wrap("--view brief lsb_release -- -c")).json).toEqual({ codename });
  expect((await box.wrap("lsb_release -- -cs")).stdout).toBe(`${codename}\n`);
});

describe("update-alternatives", () => {
  beforeEach(() => needs("update-alternatives"));

  const EDITORS = `mkdir -p usr/bin; touch 'an editor' vi vi.1
    update-alternatives --root "$PWD" --install /usr/bin/editor editor '/an editor' 40
    update-alternatives --root "$PWD" --install /usr/bin/editor editor /vi -5 --slave /usr/editor.1 editor.1 /vi.1`;
  const inRoot = (box, args) => box.wrap(`update-alternatives -- --root ${box.cwd} ${args}`, { env: GERMAN });

  test("the choices are those that were installed, and follow a change", async () => {
    const box = sandbox(EDITORS);
    expect((await inRoot(box, "--get-selections")).items).toEqual([
      { name: "editor", mode: "auto", path: "/an editor" },
    ]);
    expect((await inRoot(box, "--list editor")).items).toEqual([{ path: "/an editor" }, { path: "/vi" }]);
    expect((await inRoot(box, "--set editor /vi")).json.now_using).toBe("/vi");
    expect((await inRoot(box, "--display editor")).json).toMatchObject({
      link: "/usr/bin/editor",
      mode: "manual",
      current: box.sh("readlink etc/alternatives/editor").trim(),
      best: "/an editor",
      items: [
        { path: "/an editor", priority: 40, followers: [] },
        { path: "/vi", priority: -5, followers: [{ name: "editor.1", path: "/vi.1" }] },
      ],
    });
  });

  test.each(["--set editor /vi", "--auto editor", "--remove editor /vi", "--install /usr/bin/pager pager /vi -1"])(
    "%s does what the bare call does",
    async (args) => {
      const state = ({ cwd }) => treeOf(cwd, (path) => path === "var/log");
      const { json } = await expectSameAsBare({ argv: `update-alternatives --root . ${args}`, setup: EDITORS, state });
      expect(json).toHaveProperty("now_using");
    },
  );

  test.each([
    ["--display absent", "not_found"],
    ["--set editor /absent", "not_found"],
    ["--install /usr/bin/editor other /vi 1", "conflict"],
    ["--install /usr/bin/pager pager /vi high", "usage"],
    ["--config editor", "input_required"],
  ])("%s is %s", async (args, kind) => {
    expect((await inRoot(sandbox(EDITORS), args)).error.kind).toBe(kind);
  });
});
