// Measures the site that `.ci/browser` leaves: its size, how soon it can be played, and how soon a key is drawn.
//
//     node benches/browser.mjs

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

import { ADA, LATE_SAVE, Player, SITES, host, launch } from "../tests/browser/support.js";

const SITE = join(SITES, "ours");
const LOADS = 9;
const KEYS = 150;
/** A window of this size has 130 columns and 40 rows. */
const VIEWPORT = { width: 1692, height: 750 };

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

/** Runs in the page. A timer that is set from a frame's callback fires once that frame is painted. */
function notePlayable() {
  window.playable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.getElementById("screen")?.textContent.includes("@")) {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}

/**
 * Walks to and fro under Chromium's own tracing. A key's cost is the CPU time of its handler, and of the
 * layout and painting of the frame that follows.
 * @param {Player} player
 * @param {string} where
 * @param {string} walk Keys that lead back to where they began.
 */
async function measureKeys(player, where, walk) {
  const [{ page }, { turn }] = [player, await player.progress()];
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "cc"] });
  for (let count = 0; count < KEYS; count += 1) {
    await page.keyboard.press(walk[count % walk.length]);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }
  const events = JSON.parse(await browser.stopTracing()).traceEvents.toSorted((one, other) => one.ts - other.ts);
  const keys = events.filter(({ name, args }) => name === "EventDispatch" && args.data.type === "keydown");
  const named = (wanted) => events.filter(({ name, tid, tdur }) => name === wanted && tid === keys[0].tid && tdur);
  const frames = named("ProxyMain::BeginMainFrame");
  const turns = (await (await player.settle()).progress()).turn - turn;
  report(
    `a key ${where}, at ${(await player.grid()).join("x")}, over ${turns} turns`,
    keys.map((key) => (key.tdur + frames.find((frame) => frame.ts > key.ts).tdur) / 1000),
  );
  console.log(`  the longest task of saving: ${(Math.max(...named("TimerFire").map(({ tdur }) => tdur)) / 1000).toFixed(1)} ms`);
}

measureSize();
const [browser, server] = [await launch(), await host({ game: SITE })];
try {
  const visit = async (query) => {
    const context = await browser.newContext({ viewport: VIEWPORT });
    await context.addInitScript(notePlayable);
    return Player.visit(context, `${server.origin}/game/${query}`);
  };
  const [loads, work] = [[], []];
  while (loads.length < LOADS) {
    const { page } = await visit(ADA);
    loads.push(await page.evaluate(() => window.playable));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    const { metrics } = await devtools.send("Performance.getMetrics");
    work.push(1000 * metrics.find(({ name }) => name === "ProcessTime").value);
    await page.context().close();
  }
  report("a first visit, to the painted map of a new run", loads);
  report("  the CPU time of its process", work);
  await measureKeys(await visit(ADA), "on floor 1", "lhjk");

  const player = await visit("");
  await player.upload({ name: "kit.json", mimeType: "application/json", buffer: gunzipSync(readFileSync(LATE_SAVE)) });
  await player.sees("ready to continue", "#files-status");
  const resumes = [];
  while (resumes.length < LOADS) {
    await player.go(`${server.origin}/game/?name=Kit`);
    resumes.push(await player.page.evaluate(() => window.playable));
  }
  report("a later visit, to the painted map of floor 24", resumes);
  await measureKeys(player, "on floor 24", "jk");
} finally {
  await browser.close();
  server.close();
}
