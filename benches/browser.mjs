// Measures the site that `.ci/browser` leaves: its size, how soon it can be played, and how soon a key is drawn.
//
//     node benches/browser.mjs

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

import { ADA, Player, SITES, host, launch } from "../tests/browser/support.js";

const SITE = join(SITES, "ours");
const LOADS = 9;
const KEYS = 300;
/** A window of this size has 130 columns and 40 rows. */
const VIEWPORT = { width: 1692, height: 750 };
/** A run on floor 24, whose save is among the largest that play makes. */
const LATE_SAVE = new URL("../tests/released/homes/0.1.0-eldritch/runs/kit-cfd119c2bd88/save.json.gz", import.meta.url);

/**
 * @param {string} what
 * @param {number[]} times
 */
function report(what, times) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.floor((sorted.length - 1) * share)].toFixed(1);
  console.log(`${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, most ${at(1)} ms, of ${times.length}`);
}

function measureSize() {
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.startsWith(join(SITE, "codex")))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name)));
  const megabytes = (parts) => (parts.reduce((sum, { length }) => sum + length, 0) / 1e6).toFixed(2);
  console.log(`size without the codex: ${megabytes(files)} MB, and ${megabytes(files.map((file) => gzipSync(file)))} MB gzipped`);
}

/**
 * Runs in the page. A message that is posted from a frame's callback arrives once that frame is painted.
 * @returns {void}
 */
function installTimers() {
  const afterPaint = (work) =>
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = work;
      channel.port2.postMessage(null);
    });
  window.playable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      afterPaint(() => resolve(performance.now()));
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-turn"] });
  });
  // The wait for the display's next frame is left out, since no page can shorten it.
  window.keyTimes = [];
  let began = 0;
  addEventListener("keydown", () => (began = performance.now()), { capture: true });
  document.addEventListener("DOMContentLoaded", async () => {
    await window.playable;
    addEventListener("keydown", () => {
      const handling = performance.now() - began;
      let frameBegan = 0;
      requestAnimationFrame(() => (frameBegan = performance.now()));
      afterPaint(() => window.keyTimes.push(handling + performance.now() - frameBegan));
    });
  });
}

/**
 * Walks to and fro, and waits for each key to be painted.
 * @param {Player} player
 * @param {string} what
 */
async function measureKeys(player, what) {
  await player.page.evaluate(() => window.playable);
  const { turn } = await player.progress();
  for (let count = 1; count <= KEYS; count += 1) {
    await player.page.keyboard.press("lhjk"[count % 4]);
    await player.page.waitForFunction((count) => window.keyTimes.length >= count, count);
  }
  const turns = (await player.progress()).turn - turn;
  report(`${what}, at ${(await player.grid()).join("x")}, ${turns} turns`, await player.page.evaluate(() => window.keyTimes));
}

measureSize();
const [browser, server] = [await launch(), await host({ game: SITE })];
try {
  const visit = async (query) => {
    const context = await browser.newContext({ viewport: VIEWPORT });
    await context.addInitScript(installTimers);
    return Player.visit(context, `${server.origin}/game/${query}`);
  };
  const loads = [];
  while (loads.length < LOADS) {
    const { page } = await visit(ADA);
    loads.push(await page.evaluate(() => window.playable));
    await page.context().close();
  }
  report("a first visit, to the painted map of a new run", loads);
  await measureKeys(await visit(ADA), "a key on floor 1");

  const player = await visit("");
  await player.upload({ name: "kit.json", mimeType: "application/json", buffer: gunzipSync(readFileSync(LATE_SAVE)) });
  await player.sees("ready to continue", "#files-status");
  const resumes = [];
  while (resumes.length < LOADS) {
    await player.go(`${server.origin}/game/?name=Kit`);
    resumes.push(await player.page.evaluate(() => window.playable));
  }
  report("a later visit, to the painted map of floor 24", resumes);
  await measureKeys(player, "a key on floor 24");
} finally {
  await browser.close();
  server.close();
}
