// Playing with a keyboard and a mouse, and what the address can ask for.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { ADA, Player, SITES, setUp } from "./support.js";

const world = setUp();

/** Whether the page kept a key from the browser. A test cannot press another layout's keys any other way. */
function takes(player, key) {
  return player.page.evaluate(
    (key) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })),
    key,
  );
}

/** The colour that the canvas has most of. */
function commonestColor(player) {
  return player.page.locator("#canvas").evaluate((canvas) => {
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const counts = new Map();
    pixels.forEach((pixel) => counts.set(pixel, (counts.get(pixel) ?? 0) + 1));
    const [[commonest]] = Array.from(counts).sort((one, other) => other[1] - one[1]);
    return { color: commonest & 0xffffff, colors: counts.size };
  });
}

test("the site is at most 2.5 MB compressed, without the codex", () => {
  const files = readdirSync(join(SITES, "ours"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.startsWith(join(SITES, "ours", "codex")))
    .map((entry) => gzipSync(readFileSync(join(entry.parentPath, entry.name))).length);
  const bytes = files.reduce((sum, length) => sum + length);
  assert.ok(files.length > 10 && bytes <= 2_500_000, `${files.length} files, ${bytes} bytes`);
});

test("a hero is made step by step, and a name that looks like markup stays text", async (t) => {
  const player = await Player.visit(await world.newContext(t), world.other);
  assert.equal(await player.page.title(), "Keep <b>&</b>");
  await player.press("n", "m", "Enter");
  await player.sees("Name your hero");
  await player.page.keyboard.insertText("<i>Zoë 漢x");
  await player.press("Backspace", "!");
  await player.sees("Name: <i>Zoë 漢!_");
  await player.press("Enter", ".", ".");
  assert.equal((await player.progress()).turn, 2);
  await player.button("Files").click();
  await player.sees("<i>Zoë 漢!:", "#runs");
  await player.press("Escape", "S");
  await player.sees("Continue <i>Zoë 漢!");
  assert.equal(await player.page.locator("b, i").count(), 0);
});

test("Tab and the arrows stay in the game, shortcuts do not, and other layouts play", async (t) => {
  const player = await Player.visit(await world.newContext(t), world.other + ADA);
  await player.press("Tab", "Shift+Tab");
  assert.equal(await player.page.evaluate(() => document.activeElement.id), "screen");
  for (const key of [{ key: "ArrowDown" }, { key: " " }, { key: "/" }, { key: "Backspace" }]) {
    assert.ok(await takes(player, key), key.key);
  }
  const shortcuts = [
    ...["r", "l", "p", "+", "Tab"].map((key) => ({ key, ctrlKey: true })),
    ...["F5", "F11", "F12"].map((key) => ({ key })),
    { key: "r", metaKey: true },
    { key: "d", altKey: true },
    { key: "ArrowLeft", altKey: true },
  ];
  for (const key of shortcuts) {
    assert.ok(!(await takes(player, key)), JSON.stringify(key));
  }
  await takes(player, { key: "ш", code: "KeyI" });
  await (await player.sees("Pack:")).press("Escape");
  await takes(player, { key: "?", code: "KeyW", ctrlKey: true, altKey: true });
  await (await player.sees("Move, or attack")).press("Escape", "F2", "Tab", "Enter");
  await (await player.sees("same dungeon, seed 7", "#share")).press("Escape", "Control+c");
  await player.sees("The run of Ada is saved");
});

test("a click chooses and moves, a right click looks, and the wheel scrolls", async (t) => {
  const player = await Player.visit(await world.newContext(t), world.other + ADA);
  await player.page.mouse.click(...(await player.pointOf("@")), { button: "right" });
  await (await player.sees("-- Look")).press("Escape");
  const step = (await player.text()).includes("@.") ? 1 : -1;
  await player.page.mouse.click(...(await player.pointOf("@", step)));
  assert.equal((await player.progress()).turn, 1);
  await player.page.mouse.wheel(0, -100);
  await (await player.sees("-- Messages")).press("Escape", "S");
  await player.page.mouse.click(...(await (await player.sees("Scores")).pointOf("Scores")));
  await player.sees("No run has ended yet.");
});

test("it fills the window in square-ish cells of its own font, at any size", async (t) => {
  const player = await Player.visit(await world.newContext(t, { deviceScaleFactor: 1.5 }), world.ours + ADA);
  for (const [width, height] of [[1700, 750], [1100, 900], [640, 360]]) {
    const before = String(await player.grid());
    await player.page.setViewportSize({ width, height });
    await player.page.waitForFunction((before) => {
      const { columns, rows } = document.getElementById("screen").dataset;
      return `${columns},${rows}` !== before;
    }, before);
    const [[columns, rows], box] = [await player.grid(), await player.page.locator("#canvas").boundingBox()];
    const shape = box.width / columns / (box.height / rows);
    assert.ok(columns >= 80 && rows >= 25 && shape > 0.55 && shape < 0.8, `${columns}x${rows}, ${shape}`);
    assert.ok(box.width <= width && box.width > width - 14 && box.height > height - 45, JSON.stringify(box));
    await player.sees("@");
  }
  assert.deepEqual(await player.page.evaluate(() => Array.from(document.fonts, (font) => font.status)), ["loaded", "loaded"]);
  assert.ok((await commonestColor(player)).colors > 100);
});

test("drawing only what has changed leaves the same picture as drawing everything", async (t) => {
  const context = await world.newContext(t, { reducedMotion: "reduce" });
  const player = await Player.visit(context, world.other + ADA);
  const picture = () => player.page.locator("#canvas").evaluate((canvas) => canvas.toDataURL());
  await player.press("?");
  const fresh = await picture();
  await player.press("Escape", "o", "Tab", "i", "Escape", "C", "Escape", "?");
  assert.ok((await picture()) === fresh);
});

test("a setting holds at once, and after a reload", async (t) => {
  const player = await Player.visit(await world.newContext(t), world.other + ADA);
  assert.equal((await commonestColor(player)).color, 0);
  await player.button("Settings").click();
  await player.press("a", "a");
  assert.equal((await commonestColor(player)).color, 0xffffff);
  await player.reload();
  assert.equal((await commonestColor(player)).color, 0xffffff);
});

test("a bad address gets a clear message, as text, over a title screen that works", async (t) => {
  const player = await Player.visit(await world.newContext(t), `${world.other}?class=knigt`);
  await player.sees("unknown class `knigt`; did you mean `knight`?");
  await (await player.go(`${world.other}?seed=<img src=x>`)).sees("`<img src=x>` is no seed");
  assert.equal(await player.page.locator("img").count(), 0);
  await (await player.go(`${world.other}?watch=gone.eldrec`)).sees("the host answered 404", "#problem");
  await (await player.go(`${world.other}?watch=index.html`)).sees("it is not a recording", "#problem");
  await player.go(`${world.other}?watch=${world.other.replace("localhost", "127.0.0.1")}a.eldrec`);
  await (await player.sees("must name a recording on this site", "#problem")).press("n", "r");
  assert.equal((await player.progress()).turn, 0);
});

test("a shared link and the run of the day give a friend the same game", async (t) => {
  const [player, friend] = [
    await Player.visit(await world.newContext(t), world.other + ADA),
    await Player.visit(await world.newContext(t), world.other),
  ];
  await player.button("Share").click();
  await friend.go(await player.page.locator("#share-link").inputValue());
  await friend.press("Enter");
  assert.deepEqual(await friend.progress(), await player.progress());

  await player.press("Escape");
  for (const one of [player, friend]) {
    await one.page.clock.setFixedTime("2027-03-04T23:00:00Z");
    await one.page.getByRole("link", { name: "Daily" }).click();
    await one.page.waitForURL(/seed=20270304/);
  }
  assert.deepEqual(await friend.progress(), await player.progress());
});

test("the codex opens beside the game", async (t) => {
  const context = await world.newContext(t);
  const player = await Player.visit(context, world.other + ADA);
  const opened = context.waitForEvent("page");
  await player.page.getByRole("link", { name: "Codex" }).click();
  await (await opened).getByRole("heading", { name: "Keep <b>&</b>" }).waitFor();
  assert.equal((await (await player.press(".")).progress()).turn, 1);
});
