// The browser and the terminal play the same game, and take each other's files.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { ADA, LATE_SAVE, PROGRAM, Player, SITES, host, native, scratch, setUp } from "./support.js";

const world = setUp();

const CAMPAIGNS = readdirSync(join(SITES, "ours/codex"), { withFileTypes: true }).filter((entry) => entry.isDirectory());

/** The turn and hash in a line of the native game's JSON. */
function progressIn(json) {
  const { turn, state } = JSON.parse(json);
  return { turn, state };
}

/** Plays Ada's run with these keys in a pseudo-terminal, which `script` supplies, and saves it. */
async function playInTerminal(home, keys) {
  const command = 'stty cols 80 rows 25; exec "$GAME" play --name Ada --seed 7 --quick';
  const env = { ...process.env, ELDRITCH_HOME: home, GAME: PROGRAM, TERM: "xterm" };
  const game = spawn("script", ["--quiet", "--return", "--command", command, "/dev/null"], { env, timeout: 60_000 });
  let [shown, hasTyped] = ["", false];
  game.stdout.on("data", (bytes) => {
    shown += bytes;
    if (shown.includes("@") && !hasTyped) {
      hasTyped = true;
      game.stdin.write(`${keys}\x03`);
    }
  });
  assert.deepEqual(await once(game, "exit"), [0, null], shown);
  return progressIn(native(home, "runs", "--json"));
}

for (const { name } of CAMPAIGNS) {
  test(`the native game repeats a run of ${name} to the same state`, async (t) => {
    const player = await Player.visit(await world.newContext(t), `${world.ours}${ADA}&campaign=${name}`);
    const keys = Array(6).fill(["o", "Tab", "Tab", "Tab", "Escape", "."]).flat();
    while (keys.length > 0 && !(await player.text()).includes("Press Enter.")) {
      await player.press(keys.shift());
    }
    const [progress, home] = [await player.progress(), scratch(t)];
    assert.ok(progress.turn > 5);
    assert.deepEqual(progressIn(native(home, "replay", await player.download("recordings", home), "--verify")), progress);
  });
}

test("the same seed and keys give the same state, and the run moves there and back", async (t) => {
  const player = await Player.visit(await world.newContext(t), world.ours + ADA);
  const [first, second, keys] = [scratch(t), scratch(t), "..llj.hhk."];
  await player.press(...keys);
  const progress = await player.progress();
  assert.ok(progress.turn >= 4);
  assert.deepEqual(await playInTerminal(first, keys), progress);

  native(second, "runs", "--import", await player.download("runs", second));
  const later = await playInTerminal(second, "..");
  assert.equal(later.turn, progress.turn + 2);
  writeFileSync(join(second, "ada.json"), native(second, "runs", "--export", "Ada"));
  await (await player.upload(join(second, "ada.json"))).sees("save and leave it first", "#files-status");
  await (await player.press("Escape", "S")).sees("Continue Ada");
  await (await player.upload(join(second, "ada.json"))).sees(`continue from turn ${later.turn}`, "#files-status");
  await player.go(`${world.ours}?name=Ada`);
  assert.deepEqual(await player.progress(), later);
  assert.doesNotMatch(await player.text(), /About your saved run/);
});

test("a run from late in a released game has the same state here as there", async (t) => {
  const [player, home] = [await Player.visit(await world.newContext(t), world.ours), scratch(t)];
  const save = join(home, "kit.json");
  writeFileSync(save, gunzipSync(readFileSync(LATE_SAVE)));
  await (await player.upload(save)).sees("The run of Kit is ready", "#files-status");
  await (await player.go(`${world.ours}?name=Kit`)).press("Escape", ".", ".");
  native(home, "runs", "--import", await player.download("runs", home));
  assert.deepEqual(progressIn(native(home, "runs", "--json")), await (await player.settle()).progress());
});

test("a terminal's recording plays from a file and from a link, and a damaged file is refused", async (t) => {
  const [player, home] = [await Player.visit(await world.newContext(t), world.ours), scratch(t)];
  await playInTerminal(home, "...");
  const { recording, file } = JSON.parse(native(home, "runs", "--json"));
  const damaged = [
    ["<b>.txt", "Dear diary", "<b>.txt: it is neither a saved run nor a recording"],
    ["short.json", readFileSync(file).subarray(0, 999), "short.json: it is damaged (cut short)"],
    ["edited.json", readFileSync(file, "utf8").replace("Ada", "Eve"), "the checksum does not match"],
    ["short.eldrec", readFileSync(recording).subarray(0, 50), "it is not a recording, or is damaged"],
  ];
  for (const [name, bytes, message] of damaged) {
    await player.upload({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
    await player.sees(message, "#files-status");
  }
  await (await (await player.upload(recording)).sees("End 1x Floor 1 Turn 3")).press("q");
  await player.sees("New game");
  assert.deepEqual(readFileSync(await player.download("recordings", scratch(t))), readFileSync(recording));

  const server = await host({ game: join(SITES, "ours"), recordings: home });
  t.after(server.close);
  writeFileSync(join(home, "ada.eldrec"), readFileSync(recording));
  await (await player.go(`${server.origin}/game/?watch=../recordings/ada.eldrec`)).sees("End 1x Floor 1 Turn 3");
});
