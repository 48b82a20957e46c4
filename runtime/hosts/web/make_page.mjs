// A build step: `node make_page.mjs UNPACKER.wasm PLAYER.wasm OUT.html` puts the web player into one small page.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";

/** @type {{ minify(html: string, options: object): Promise<string> }} */
const { minify } = createRequire(new URL("../../../third_party/", import.meta.url))("html-minifier-terser");

const [unpackerFile, playerFile, out] = process.argv.slice(2);
const unpacker = readFileSync(unpackerFile);
const player = readFileSync(playerFile);

/** @param {Uint8Array} bytes @param {boolean} packing */
async function code(bytes, packing) {
  const { instance } = await WebAssembly.instantiate(unpacker);
  const coder = /** @type {import("./page.js").Unpacker} */ (instance.exports);
  const memory = Buffer.from(coder.memory.buffer);
  memory.set(bytes, packing ? coder.plain() : coder.packed());
  let packedSize = 0;
  for (let done = 0; done < player.length; ++done) packedSize = coder.code(packing);
  return memory.subarray(packing ? coder.packed() : coder.plain()).subarray(0, packing ? packedSize : player.length);
}

const packed = await code(player, true);
assert.ok(player.equals(await code(packed, false)), "the packed player does not unpack");

const source = (/** @type {string} */ name) => readFileSync(new URL(name, import.meta.url), "utf8");
/** @type {Record<string, string>} */
const parts = {
  SCRIPT: source("page.js"),
  UNPACKER: unpacker.toString("base64"),
  PLAYER: packed.toString("base64"),
  SIZE: String(player.length),
};
const page = await minify(
  source("page.html").replace(/@([A-Z]+)@/g, (_, name) => parts[name]),
  { collapseWhitespace: true, minifyCSS: true, minifyJS: { module: true } },
);
mkdirSync(dirname(out), { recursive: true });
writeFileSync(out, page);
