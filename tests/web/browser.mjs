// Chromium with a page in it, watched for errors and for anything that it asks of the network.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";

/** @type {import("playwright-core")} */
const { chromium } = createRequire(new URL("../../third_party/", import.meta.url))("playwright-core");

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ won: boolean, ticks: number, hash: string }} Outcome */
/** @typedef {{ outcome(): Outcome, replay(inputs: string, map: number): Outcome }} Game */
/** @typedef {{ at: number, cost: number }} Frame */
/** @typedef {Window & { skerry: Game, loudest: number, pad: object | null, timed: Frame[] }} Spied */

/** Times frames, notes the loudest sample played, and stands in for a gamepad, which Chromium cannot fake. */
function spy() {
  const spied = /** @type {Spied} */ (/** @type {unknown} */ (window));
  spied.loudest = 0;
  spied.pad = null;
  spied.timed = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (frame) =>
    request((now) => {
      const at = performance.now();
      frame(now);
      spied.timed.push({ at, cost: performance.now() - at });
    });
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (/** @type {number | undefined} */ when) {
    for (const sample of this.buffer?.getChannelData(0) ?? []) spied.loudest = Math.max(spied.loudest, sample);
    start.call(this, when);
  };
  Object.assign(navigator, { getGamepads: () => [null, spied.pad] });
}

/**
 * Runs `use` on a blank page. It fails if the page logs an error, or loads anything but the pages it is sent to.
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(page: Page) => Promise<void>} use
 */
export async function inBrowser(device, use) {
  const browser = await chromium.launch({
    executablePath: process.env.SKERRY_CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
  try {
    const page = await (await browser.newContext(device)).newPage();
    /** @type {string[]} */
    const problems = [];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("dialog", (dialog) => problems.push(`a dialog: ${dialog.message()}`));
    page.on("console", (line) => line.type() === "error" && problems.push(line.text()));
    page.on("request", (request) => request.isNavigationRequest() || problems.push(`asked for ${request.url()}`));
    await page.addInitScript(spy);
    await use(page);
    assert.deepEqual(problems, []);
  } finally {
    await browser.close();
  }
}

/**
 * Serves one file on a loopback port while `use` runs. Returns the paths that were asked for.
 * @param {string} file
 * @param {(address: string) => Promise<void>} use
 */
export async function serving(file, use) {
  /** @type {string[]} */
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url ?? "");
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  try {
    await use(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/game.html`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
  return asked;
}

/**
 * Calls `read` in the page.
 * @template T
 * @param {Page} page
 * @param {(spied: Spied, ...values: never[]) => T} read
 * @param {...unknown} values
 * @returns {Promise<T>}
 */
export const ask = (page, read, ...values) => page.evaluate(`(${read})(window, ...${JSON.stringify(values)})`);

/** @param {Page} page @param {(spied: Spied) => unknown} holds */
export const until = async (page, holds) => {
  for (const deadline = Date.now() + 60_000; !(await ask(page, holds)); await page.waitForTimeout(30))
    assert.ok(Date.now() < deadline, `it never came true that ${holds}`);
};

/** Lets the game play on, however slow the machine. @param {Page} page @param {number} ticks */
export async function playFor(page, ticks) {
  const now = () => ask(page, ({ skerry }) => skerry.outcome().ticks);
  const end = (await now()) + ticks;
  for (const deadline = Date.now() + 60_000; (await now()) < end; await page.waitForTimeout(20))
    assert.ok(Date.now() < deadline, "the game stands still");
}

/** @param {Page} page @param {string} address */
export async function openGame(page, address) {
  await page.goto(address);
  await until(page, ({ skerry }) => skerry?.outcome().ticks > 0);
}

/** Saves a screenshot in the folder that SKERRY_SCREENSHOTS names, if any. @param {Page} page @param {string} name */
export async function screenshot(page, name) {
  const folder = process.env.SKERRY_SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`) });
}
