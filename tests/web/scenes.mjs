// What a player does in a browser. web_test.cpp exports the games, and runs `node scenes.mjs SCENE ARGUMENT...`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { pathToFileURL } from "node:url";

import { ask, inBrowser, openGame, playFor, screenshot, serving, until } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

const desktop = { viewport: { width: 1000, height: 600 } };
const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** @param {string} file */
const onDisk = (file) => pathToFileURL(file).href;
/** @param {Page} page */
const won = (page) => until(page, ({ skerry }) => skerry.outcome().won);

/** The canvas in device pixels. @param {Page} page */
const canvasBox = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return [x, y, width, height].map((length) => length * devicePixelRatio);
  });

/** @param {Page} page */
const colorsShown = (page) =>
  page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
    return new Set(new Uint32Array(pixels ?? [])).size;
  });

/**
 * The corridor's hero wins by walking right to the water and casting.
 * @param {Page} page
 * @param {(down: boolean) => Promise<unknown>} walk
 * @param {() => Promise<unknown>} cast
 */
async function winCorridor(page, walk, cast) {
  await walk(true);
  await playFor(page, 70);
  await walk(false);
  await playFor(page, 2);
  assert.equal((await ask(page, ({ skerry }) => skerry.outcome())).won, false);
  await cast();
  await won(page);
}

/** @type {Record<string, (...words: string[]) => Promise<void>>} */
const scenes = {
  /** Prints the outcome of each line of a list: a page, a map's number and a file of inputs. */
  replays: (list) =>
    inBrowser(desktop, async (page) => {
      for (const line of readFileSync(list, "utf8").trim().split("\n")) {
        const [file, map, inputs] = line.split("\t");
        if (page.url() !== onDisk(file)) {
          await openGame(page, onDisk(file));
          await playFor(page, 30);
          assert.ok((await colorsShown(page)) > 2, file);
          await screenshot(page, `sample-${parse(file).name}`);
        }
        const outcome = await ask(
          page,
          ({ skerry }, /** @type {string} */ text, /** @type {number} */ number) => skerry.replay(text, number),
          readFileSync(inputs, "utf8"),
          Number(map),
        );
        console.log(`{"won": ${outcome.won}, "ticks": ${outcome.ticks}, "hash": "${outcome.hash}"}`);
      }
    }),

  keys: (corridor, title) =>
    inBrowser(desktop, async (page) => {
      await openGame(page, onDisk(corridor));
      assert.equal(await page.title(), title);
      assert.equal(await page.locator("meta[name=description]").getAttribute("content"), title);
      assert.equal(await page.locator("img").count(), 0);
      assert.deepEqual(await canvasBox(page), [20, 30, 960, 540]);

      await page.keyboard.press("Escape");
      await until(page, ({ document }) => !document.querySelector("[value=KeyR][hidden]"));
      await screenshot(page, "paused");
      await page.keyboard.press("Escape");
      const walk = (/** @type {boolean} */ down) => page.keyboard[down ? "down" : "up"]("ArrowRight");
      await winCorridor(page, walk, () => page.keyboard.press("Space"));
      await until(page, ({ loudest }) => loudest > 0.02);
      await screenshot(page, "keys");

      await page.setViewportSize({ width: 700, height: 500 });
      await until(page, ({ document }) => document.querySelector("canvas")?.clientWidth === 480);
      await page.mouse.move(300, 300);
      await page.getByTitle("Fullscreen").click();
      await until(page, ({ document }) => Boolean(document.fullscreenElement));

      await openGame(page, `${onDisk(corridor)}?again`);
      /** @param {number} stick @param {boolean} pressed */
      const hold = (stick, pressed) =>
        ask(page, (spied, /** @type {object} */ pad) => void (spied.pad = pad), {
          axes: [stick, 0],
          buttons: [{ pressed }],
        });
      await winCorridor(page, (down) => hold(Number(down), false), () => hold(0, true));
    }),

  async touch(corridor) {
    const asked = await serving(corridor, (address) =>
      inBrowser(phone, async (page) => {
        await openGame(page, address);
        assert.deepEqual(await canvasBox(page), [244, 52, 1200, 675]);
        const screen = await page.context().newCDPSession(page);
        /** @param {boolean} down */
        const walk = (down) =>
          screen.send("Input.dispatchTouchEvent", {
            type: down ? "touchStart" : "touchEnd",
            touchPoints: down ? [{ x: 800, y: 195 }] : [],
          });
        await winCorridor(page, walk, () => page.touchscreen.tap(600, 250));
        await screenshot(page, "touch");
        await page.getByTitle("Pause").tap();
        await page.getByTitle("Start again").tap();
        await until(page, ({ skerry }) => !skerry.outcome().won);
        await page.setViewportSize({ width: 390, height: 844 });
        await until(page, ({ document }) => document.querySelector("canvas")?.clientWidth === 360);
        await screenshot(page, "upright");
      }),
    );
    assert.deepEqual(asked, ["/game.html"]);
  },

  async link(player, link, title) {
    const asked = await serving(player, (address) =>
      inBrowser(desktop, async (page) => {
        await openGame(page, `${address}#${link.slice(0, 20)} ${link.slice(20)}>.`);
        assert.equal(await page.title(), title);
        await screenshot(page, "link");
        await page.goto(`${address}#${link.slice(0, -3)}`);
        await page.getByText("damaged or cut short").waitFor();
        assert.equal(await page.locator("canvas").isVisible(), false);
        await screenshot(page, "damaged-link");
      }),
    );
    assert.deepEqual(new Set(asked), new Set(["/game.html"]));
  },

  /** The song is only a recording, and the hero makes no sound. */
  recording: (file) =>
    inBrowser(desktop, async (page) => {
      await openGame(page, onDisk(file));
      await page.keyboard.press("KeyJ");
      await until(page, ({ loudest }) => loudest > 0.02);
    }),

  /** `turns` win the first of several step puzzles. */
  progress: (levels, turns) =>
    inBrowser(desktop, async (page) => {
      const menu = async () => {
        await openGame(page, onDisk(levels));
        return page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
      };
      const winFirst = async () => {
        /** @type {Record<string, string>} */
        const keys = { A: "Space", U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
        for (const turn of `A${turns}`) {
          await page.keyboard.press(keys[turn]);
          await playFor(page, 15);
        }
      };
      const atFirst = await menu();
      assert.equal(await menu(), atFirst);
      await winFirst();
      await until(page, ({ localStorage }) => localStorage.length === 1);
      assert.notEqual(await menu(), atFirst);
      await screenshot(page, "progress");

      await page.addInitScript(() => {
        const get = () => {
          throw new DOMException("Access is denied.", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get });
      });
      assert.equal(await menu(), atFirst);
      await winFirst();
    }),

  /** Prints the milliseconds to the first frame, and the median that a frame takes while the hero walks. */
  timing: (file) =>
    inBrowser(desktop, async (page) => {
      await openGame(page, onDisk(file));
      await page.keyboard.press("Space");
      await page.keyboard.down("ArrowRight");
      await playFor(page, 300);
      const frames = await ask(page, (spied) => spied.timed);
      const costs = frames.map(({ cost }) => cost).sort((a, b) => a - b);
      // The very first only paints the word "Loading".
      console.log(frames[1].at, costs[costs.length >> 1]);
    }),
};

const [scene, ...words] = process.argv.slice(2);
await scenes[scene](...words);
