// A file host on loopback, a browser, and a player, for the tests and the benchmark.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, normalize } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const TARGET = fileURLToPath(new URL("../../target", import.meta.url));
export const SITES = process.env.ELDRITCH_SITES ?? join(TARGET, "browser/sites");
export const PROGRAM = process.env.ELDRITCH_PROGRAM ?? join(TARGET, "debug/eldritch");

/** The address of a run that the tests share. */
export const ADA = "?name=Ada&seed=7&quick";

/** A run on floor 24, whose save is among the largest that play makes. */
export const LATE_SAVE = new URL("../released/homes/0.1.0-eldritch/runs/kit-cfd119c2bd88/save.json.gz", import.meta.url);

/** A name for loopback that the browser takes for an ordinary host, where plain HTTP is not trusted. */
export const PLAIN_HOST = "plain.test";

export const PHONE = { viewport: { width: 390, height: 750 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** Like many hosts, it does not know WebAssembly's type. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Serves each site under a path of its own.
 * @param {Record<string, string>} folders The folder for each first part of a path. It may be changed later.
 */
export async function host(folders) {
  const server = createServer(async (request, response) => {
    const [, site, ...rest] = normalize(new URL(request.url, "http://localhost").pathname).split(/[\\/]/);
    const file = join(folders[site] ?? "", ...rest, rest.at(-1) ? "" : "index.html");
    const bytes = folders[site] && (await readFile(file).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(bytes || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://localhost:${server.address().port}`, close };
}

function launchOptions() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? places.find((place) => existsSync(place));
  assert.ok(executablePath, "Chromium is not on PATH; install it, or set CHROMIUM to its program");
  return { executablePath, args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`] };
}

export function launch() {
  return chromium.launch(launchOptions());
}

/** @param {string} profile A folder in which the browser keeps its storage between launches. */
export function launchWithProfile(profile) {
  return chromium.launchPersistentContext(profile, launchOptions());
}

/**
 * Gives a file of tests one browser, and a host that has our site at `ours` and a new project's at `other`.
 * @returns {{ ours: string, other: string, newContext: typeof newContext }} Filled in before the first test.
 */
export function setUp() {
  let browser, server;
  /**
   * A browser profile of its own. The test fails if a page in it throws, or asks anything of another host.
   * @param {import("node:test").TestContext} test
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  const newContext = async (test, options) => {
    const [context, faults] = [await browser.newContext(options), []];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("request", (request) => {
      const { hostname, protocol } = new URL(request.url());
      if (protocol !== "blob:" && !["localhost", PLAIN_HOST].includes(hostname)) {
        faults.push(request.url());
      }
    });
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    return context;
  };
  const world = { newContext };
  before(async () => {
    [browser, server] = await Promise.all([launch(), host({ ours: join(SITES, "ours"), other: join(SITES, "other") })]);
    Object.assign(world, { ours: `${server.origin}/ours/`, other: `${server.origin}/other/` });
  });
  after(async () => {
    server?.close();
    await browser?.close();
  });
  return world;
}

/** @param {import("node:test").TestContext} test A folder that goes when this test ends. */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "eldritch-browser-"));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/**
 * Runs the game's native program, and gives what it prints.
 * @param {string} home
 * @param {string[]} args
 */
export function native(home, ...args) {
  return execFileSync(PROGRAM, args, { env: { ...process.env, ELDRITCH_HOME: home }, encoding: "utf8", stdio: "pipe" });
}

export class Player {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(20_000);
  }

  /**
   * @param {import("playwright-core").BrowserContext} context
   * @param {string} address
   */
  static async visit(context, address) {
    return new Player(await context.newPage()).go(address);
  }

  /** @param {string} address */
  async go(address) {
    await this.page.goto(address);
    return this.settle();
  }

  async reload() {
    await this.page.reload();
    return this.settle();
  }

  /** Waits until the game has loaded, and any walk or animation has ended. */
  async settle() {
    await this.page.waitForFunction(() => document.getElementById("screen").ariaBusy === "false");
    return this;
  }

  /** @param {string[]} keys As Playwright names them. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
    return this;
  }

  /** Waits until the database has every move, as the page shows by keeping none aside. */
  async stored() {
    await this.page.waitForFunction(() => localStorage.length === 0);
    return this;
  }

  text() {
    return this.page.locator("#screen").textContent();
  }

  /**
   * @param {string} words They may be wrapped over rows.
   * @param {string} [selector]
   */
  async sees(words, selector = "#screen") {
    const shows = ([words, selector]) => document.querySelector(selector).innerText.replace(/\s+/g, " ").includes(words);
    await this.page.waitForFunction(shows, [words, selector]).catch(async () => {
      assert.fail(`"${words}" is not in ${selector}:\n${await this.page.locator(selector).textContent()}`);
    });
    return this;
  }

  /** The run's turn and hash. */
  progress() {
    return this.page.locator("#screen").evaluate(({ dataset }) => ({ turn: Number(dataset.turn), state: dataset.state }));
  }

  grid() {
    return this.page.locator("#screen").evaluate(({ dataset }) => [Number(dataset.columns), Number(dataset.rows)]);
  }

  /**
   * The middle of the cell in which some text first begins, on the page.
   * @param {string} text
   * @param {number} [right] How many cells to the right of that.
   */
  async pointOf(text, right = 0) {
    const lines = (await this.text()).split("\n");
    const y = lines.findIndex((line) => line.includes(text));
    assert.ok(y >= 0, `"${text}" is not on the screen`);
    const [box, [columns, rows]] = [await this.page.locator("#screen").boundingBox(), await this.grid()];
    return [box.x + ((lines[y].indexOf(text) + right + 0.5) * box.width) / columns, box.y + ((y + 0.5) * box.height) / rows];
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /**
   * Downloads the first file of a list in the Files dialog.
   * @param {"runs" | "recordings" | "keepsakes"} list
   * @param {string} folder
   */
  async download(list, folder) {
    await this.button("Files").click();
    // Opening the dialog saves the run, after which the recording is complete.
    await this.page.waitForFunction(() => document.getElementById("files").ariaBusy === "false");
    const started = this.page.waitForEvent("download");
    await this.page.locator(`#${list} button`, { hasText: "Download" }).first().click();
    const download = await started;
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    await this.button("Close").click();
    return file;
  }

  /** @param {string | { name: string, mimeType: string, buffer: Buffer }} file */
  async upload(file) {
    if (!(await this.page.locator("#files").isVisible())) {
      await this.button("Files").click();
    }
    await this.page.locator("#upload").setInputFiles(file);
    return this;
  }
}
