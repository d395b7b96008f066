// A run is never lost: to a reload, a kill, a second tab, a storage that fails, or an update.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ADA, PLAIN_HOST, Player, SITES, host, launchWithProfile, scratch, setUp } from "./support.js";

const world = setUp();

/** Limits what the page's host may store, in the browser itself. Without a size, it lifts the limit. */
async function setQuota(player, quotaSize) {
  player.devtools ??= await player.page.context().newCDPSession(player.page);
  await player.devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(world.other).origin, quotaSize });
}

test("a reload or a closed tab loses no move, even one that the database has not had", async (t) => {
  const context = await world.newContext(t);
  let player = await Player.visit(context, `${world.other}?seed=7&quick`);
  await (await player.stored()).press(".", ".");
  let shown = await player.progress();
  assert.deepEqual(await (await player.reload()).progress(), shown);

  // A transaction that never ends holds up every later one, until the tab closes.
  await player.page.evaluate(async () => {
    const opening = indexedDB.open((await indexedDB.databases())[0].name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const table = opening.result.transaction("marks", "readwrite").objectStore("marks");
    const keepBusy = () => (table.get("serial").onsuccess = keepBusy);
    keepBusy();
  });
  await player.press(".", ".", ".");
  shown = await player.progress();
  await player.page.close();
  player = await Player.visit(context, world.other);
  await (await player.sees("turn 5")).press("Enter");
  assert.deepEqual(await player.progress(), shown);
  assert.doesNotMatch(await player.text(), /About your saved run/);
});

test("a killed browser keeps the run", async (t) => {
  const profile = scratch(t);
  let context = await launchWithProfile(profile);
  const player = await Player.visit(context, world.other + ADA);
  const shown = await (await (await player.press(".", ".", ".")).stored()).progress();
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const closed = new Promise((resolve) => context.on("close", resolve));
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  context = await launchWithProfile(profile);
  try {
    assert.deepEqual(await (await Player.visit(context, `${world.other}?name=Ada`)).progress(), shown);
  } finally {
    await context.close();
  }
});

for (const hostname of ["localhost", PLAIN_HOST]) {
  test(`a second tab on ${hostname} is refused until the first closes, and another game is not`, async (t) => {
    const context = await world.newContext(t);
    const [other, ours] = [world.other, world.ours].map((address) => address.replace("localhost", hostname));
    const first = await (await Player.visit(context, other + ADA)).press(".");
    const second = await Player.visit(context, other + ADA);
    await second.sees("already open in another tab");
    const neighbour = await Player.visit(context, ours);
    assert.doesNotMatch(await (await neighbour.sees("New game")).text(), /Ada/);

    const shown = await (await (await first.reload()).press(".")).progress();
    await first.page.close();
    await second.button("Try again").click();
    assert.deepEqual(await (await second.sees("Turn 2")).progress(), shown);
  });
}

test("full storage is told for as long as it lasts, and the run is saved once there is room", async (t) => {
  const player = new Player(await (await world.newContext(t)).newPage());
  await setQuota(player, 1);
  await (await player.go(world.other)).sees("the browser's storage is full", "#storage-notice");
  await (await player.press("n", "r", ".", ".")).sees("NOT SAVED");
  const shown = await player.progress();
  assert.match(readFileSync(await player.download("runs", scratch(t)), "utf8"), /"steps":2,/);
  await (await player.press("S")).sees("Leave without saving?");
  await player.sees("the browser's storage is full", "#storage-notice");

  await setQuota(player);
  await player.sees("is saved. You can close this tab.");
  await player.page.locator("#storage-notice").waitFor({ state: "hidden" });
  await (await player.reload()).press("Enter");
  assert.deepEqual(await player.progress(), shown);
});

test("recordings make way for a save, and can still be downloaded", async (t) => {
  const player = await Player.visit(await world.newContext(t), world.other + ADA);
  await (await player.press(".", "S")).sees("Continue Ada");
  // The browser remembers for a while that there was room, so this stands in for a quota that recordings have filled.
  await player.page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    let isFull = true;
    navigator.storage.estimate = async () => ({ quota: 100, usage: 99 });
    IDBObjectStore.prototype.put = function (...given) {
      if (isFull || this.name === "recordings") {
        throw new DOMException("no room", "QuotaExceededError");
      }
      return put.apply(this, given);
    };
    IDBObjectStore.prototype.delete = function (...given) {
      isFull &&= this.name !== "recordings";
      return remove.apply(this, given);
    };
  });
  await (await player.press("Enter", ".")).sees("Your runs are saved, but some recordings are not", "#storage-notice");
  const shown = await (await player.stored()).progress();
  await (await player.upload(await player.download("recordings", scratch(t)))).sees("End 1x Floor 1 Turn 2");
  assert.deepEqual(await (await player.reload()).progress(), shown);
});

test("blocked storage is told at once, and the game can be played and downloaded", async (t) => {
  const context = await world.newContext(t);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    ["indexedDB", "localStorage"].forEach((name) => Object.defineProperty(window, name, { get }));
  });
  const player = await Player.visit(context, world.other);
  await player.sees("the browser's storage is blocked (Access is denied)", "#storage-notice");
  await (await player.press("n", "r", ".")).sees("NOT SAVED");
  assert.match(readFileSync(await player.download("runs", scratch(t)), "utf8"), /"steps":1,/);
});

test("storage that is cleared during play is written again", async (t) => {
  const context = await world.newContext(t);
  const player = await (await (await Player.visit(context, world.other + ADA)).press(".")).stored();
  const devtools = await context.newCDPSession(player.page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(world.other).origin, storageTypes: "indexeddb" });
  const shown = await (await (await player.press(".")).stored()).progress();
  assert.deepEqual(await (await player.reload()).progress(), shown);
});

test("a panic is told as a bug, and the run resumes where it was", async (t) => {
  const context = await world.newContext(t);
  // A request that claims to be longer than it is makes the module panic.
  await context.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (bytes) => {
      const { exports } = (await instantiate(bytes)).instance;
      const eldritch_respond = (length) => exports.eldritch_respond(window.isSpoilt ? 1e9 : length);
      return { instance: { exports: { ...exports, eldritch_respond } } };
    };
  });
  const player = await Player.visit(context, world.other + ADA);
  const shown = await (await (await player.press(".")).stored()).progress();
  await player.page.evaluate(() => (window.isSpoilt = true));
  await (await (await player.press(".")).sees("This is a bug in the game. Your run is safe")).sees("panicked at");
  assert.deepEqual(await (await player.reload()).progress(), shown);
});

test("an updated site opens the old run, and then works offline", async (t) => {
  const folders = { game: join(SITES, "other") };
  const server = await host(folders);
  t.after(server.close);
  const player = await Player.visit(await world.newContext(t), `${server.origin}/game/${ADA}`);
  await (await player.press(".", ".", "S")).sees("Continue Ada");
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

  folders.game = join(SITES, "other-updated");
  const releases = readdirSync(folders.game).filter((name) => name.startsWith("game-"));
  assert.equal(releases.length, 1);
  await (await (await player.reload()).sees("Keep, revised")).press("Enter");
  await (await player.sees("rules have changed")).press(".");
  const shown = await player.progress();
  assert.equal(shown.turn, 3);

  await player.page.evaluate(async (release) => {
    await (await navigator.serviceWorker.ready).update();
    while (!(await caches.keys()).every((name) => name.endsWith(release))) {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }, releases[0]);
  server.close();
  assert.deepEqual(await (await player.reload()).progress(), shown);
  assert.equal(await player.page.title(), "Keep, revised");
});
