// Playing on a phone's screen, with no keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ADA, PHONE, Player, setUp } from "./support.js";

const world = setUp();

/** Taps the first button whose label begins so. */
async function tap(player, label) {
  await player.page.locator("#keys button, #choices button", { hasText: new RegExp(`^${label}`) }).first().tap();
  return player.settle();
}

test("a run is played from the title screen to its score", async (t) => {
  const player = await Player.visit(await world.newContext(t, PHONE), world.other);
  // A new run's seed is drawn from the time.
  await player.page.clock.setFixedTime("2027-03-04T12:00:00Z");
  await tap(player, "New game");
  await tap(player, "Make your own");
  await tap(player, "begin");
  await tap(player, "choose");
  await player.page.locator("#typing").fill("Tapper");
  await player.sees("Name: Tapper_");
  await tap(player, "begin");

  await tap(player, "pack");
  await player.sees("Pack:");
  await tap(player, "back");
  for (let taps = 0; taps < 8; taps += 1) {
    await tap(player, "(fight|explore|no)");
  }
  assert.ok((await player.progress()).turn > 0);

  await tap(player, "give up");
  await tap(player, "yes");
  await tap(player, "go on");
  await player.sees("Score:");
  await tap(player, "close");
  await player.sees("New game");
  await tap(player, "Scores");
  await player.sees("Tapper");
});

test("a tap moves and a hold looks, on the screen and in the close-up", async (t) => {
  const context = await world.newContext(t, PHONE);
  const player = await Player.visit(context, world.other + ADA);
  const step = (await player.text()).includes("@.") ? 1 : -1;
  await player.page.touchscreen.tap(...(await player.pointOf("@", step)));
  await player.sees("Turn 1");

  const { x, y, width, height } = await player.page.locator("#close-up").boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  await player.page.touchscreen.tap(middle.x - 30 * step, middle.y);
  await player.sees("Turn 2");

  const devtools = await context.newCDPSession(player.page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [middle] });
  await player.sees("-- Look");
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.sees("-- Look");
  assert.equal((await player.progress()).turn, 2);
});

for (const viewport of [PHONE.viewport, { width: 844, height: 350 }, { width: 320, height: 520 }]) {
  test(`everything is in sight at ${viewport.width}x${viewport.height}`, async (t) => {
    const player = await Player.visit(await world.newContext(t, { ...PHONE, viewport }), world.ours + ADA);
    for (const part of ["#canvas", "#close-up", "#bar a >> nth=-1", "#keys button >> nth=0"]) {
      const { x, y, width, height } = await player.page.locator(part).boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width + 1 && y + height <= viewport.height + 1, part);
    }
    assert.ok((await player.page.locator("#keys button").first().boundingBox()).height >= 44);
    const [columns, rows] = await player.grid();
    assert.ok(columns >= 80 && rows >= 25);
  });
}
