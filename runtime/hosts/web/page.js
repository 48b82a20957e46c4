// The browser's side of the web player: devices, a canvas, a speaker and storage. The game is in web_player.cpp.

/**
 * @typedef {object} Player What web_player.cpp exports. Text and files go in through `receive`.
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} receive
 * @property {() => number} sampleRate
 * @property {(seed: number) => number} open
 * @property {(down: boolean) => number} key
 * @property {(id: number, x: number, y: number, down: boolean) => void} pointer
 * @property {(index: number, buttons: number, x: number, y: number) => void} gamepad
 * @property {(focused: boolean) => void} focus
 * @property {(seconds: number, width: number, height: number) => number} frame
 * @property {(count: number) => number} sound
 * @property {() => void} outcome
 * @property {(map: number) => number} replay
 *
 * @typedef {object} Unpacker What unpacker.cpp exports.
 * @property {WebAssembly.Memory} memory
 * @property {() => number} packed
 * @property {() => number} plain
 * @property {(packing: boolean) => number} code
 */

const element = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const painter = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const message = element("p");
const buttons = element("nav");

/** @type {Player} */
let player;
/** @type {AudioContext} */
let audio;
/** The sample of the speaker's clock up to which sound has been queued. */
let queuedTo = 0;
/** Recordings by the address of their file; empty until decoded. @type {Map<number, Float32Array[]>} */
const tapes = new Map();
let tapesDecoding = 0;
let lastAnswer = "";

/** @param {string} name */
function embedded(name) {
  const letters = atob(element(`[data-${name}]`).textContent ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/** @param {number} at @param {number} size */
const bytesAt = (at, size) => new Uint8Array(player.memory.buffer, at, size);
/** @param {number} at @param {number} size */
const samplesAt = (at, size) => new Float32Array(player.memory.buffer, at, size);
/** @param {number} at @param {number} size */
const textAt = (at, size) => new TextDecoder().decode(bytesAt(at, size));

/** @param {string | Uint8Array} content */
function give(content) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  bytesAt(player.receive(bytes.length), bytes.length).set(bytes);
}

/** @param {string} text */
function say(text) {
  message.textContent = text;
  message.hidden = false;
  canvas.hidden = buttons.hidden = true;
}

/**
 * Storage throws where it is forbidden or full. The game then goes on without it.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Progress lasts until the page closes.
  }
}

function toggleFullscreen() {
  // A frame that is not allowed to fill the screen stays as it is.
  (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen?.())?.catch(() => {});
}

/** The imports that page.hpp describes. @type {Record<string, (...numbers: number[]) => void>} */
const page = {
  setTitle: (at, size) => (document.title = textAt(at, size) || "Skerry"),
  refuse: (at, size) => say(`This game cannot be played:\n${textAt(at, size)}`),
  answer: (at, size) => (lastAnswer = textAt(at, size)),
  loadProgress: (key, size) => withStorage((storage) => give(storage.getItem(`skerry-${textAt(key, size)}`) ?? "")),
  keepProgress: (key, keySize, at, size) =>
    withStorage((storage) => {
      // Another tab may have won other levels.
      const name = `skerry-${textAt(key, keySize)}`;
      const lines = `${storage.getItem(name) ?? ""}${textAt(at, size)}`.match(/.+\n/g);
      storage.setItem(name, [...new Set(lines)].join(""));
    }),
  show(at, width, height) {
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pixels = new Uint8ClampedArray(player.memory.buffer, at, width * height * 4);
    painter.putImageData(new ImageData(pixels, width), 0, 0);
  },
  place(...box) {
    const [x, y, width, height] = box.map((pixels) => pixels / devicePixelRatio);
    canvas.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  },
  toggleFullscreen,
  decodeTape(file, size) {
    if (tapes.has(file)) return;
    /** @type {Float32Array[]} */
    const channels = [];
    tapes.set(file, channels);
    ++tapesDecoding;
    audio
      .decodeAudioData(bytesAt(file, size).slice().buffer)
      .then((sound) => {
        for (let i = 0; i < sound.numberOfChannels; ++i) channels.push(sound.getChannelData(i));
      }, console.warn)
      .finally(() => --tapesDecoding);
  },
  readTape(file, first, at, count) {
    const out = samplesAt(at, count);
    const channels = tapes.get(file) ?? [];
    for (const channel of channels)
      channel.subarray(first, first + count).forEach((sample, i) => (out[i] += sample / channels.length));
  },
};

/** Keeps the speaker a few frames ahead. @param {number} seconds */
function feedSpeaker(seconds) {
  const rate = audio.sampleRate;
  // Waiting for a recording lets it start from its beginning.
  if (tapesDecoding > 0) return;
  // Until the browser allows sound it is made and dropped, so that effects do not pile up.
  if (audio.state !== "running") return void player.sound(Math.min(seconds, 0.1) * rate);
  const now = Math.round(audio.currentTime * rate);
  if (queuedTo < now) queuedTo = now + Math.round(rate * 0.02);
  const count = now + Math.round(rate * 0.09) - queuedTo;
  if (count <= 0) return;
  const buffer = audio.createBuffer(1, count, rate);
  buffer.copyToChannel(samplesAt(player.sound(count), count), 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(queuedTo / rate);
  queuedTo += count;
}

/** Browsers allow sound only after a press. */
function allowSound() {
  if (audio.state !== "running") void audio.resume();
}

function pollGamepads() {
  /** @type {(Gamepad | null)[]} */
  let pads = [];
  try {
    pads = navigator.getGamepads();
  } catch {
    // A frame or a plain HTTP page may be refused them.
  }
  pads.forEach((pad, index) => {
    const held = pad?.buttons.reduce((bits, button, i) => bits | (Number(button.pressed && i < 32) << i), 0) ?? 0;
    if (held) allowSound();
    player.gamepad(index, held, pad?.axes[0] ?? 0, pad?.axes[1] ?? 0);
  });
}

/** @param {string} code @param {boolean} down */
function press(code, down) {
  give(code);
  return player.key(down);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const down = event.type === "keydown";
  if (down && (event.ctrlKey || event.metaKey || event.altKey)) return;
  allowSound();
  if (!press(event.code, down)) return;
  event.preventDefault();
  buttons.hidden = true;
}

/** @param {PointerEvent} event */
function onPointer(event) {
  buttons.hidden = false;
  if (event.type !== "pointermove") allowSound();
  const onButton = event.target instanceof Element && event.target.closest("button");
  if (onButton && event.buttons) return;
  const { pointerId, clientX, clientY } = event;
  const down = event.buttons > 0 && event.type !== "pointercancel";
  if (event.type === "pointerdown") document.body.setPointerCapture(pointerId);
  player.pointer(pointerId, clientX * devicePixelRatio, clientY * devicePixelRatio, down);
}

function listen() {
  for (const type of /** @type {const} */ (["keydown", "keyup"])) addEventListener(type, onKey);
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]))
    addEventListener(type, onPointer);
  addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("focus", () => player.focus(true));
  addEventListener("blur", () => player.focus(false));
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      // A browser fills the screen only from inside the click.
      if (button.value === "F11") return toggleFullscreen();
      press(button.value, true);
      press(button.value, false);
    });
  }
}

/** @param {number} before The time of the last frame. */
function playFrom(before) {
  requestAnimationFrame((now) => {
    const seconds = Math.max(now - before, 0) / 1000;
    const { width, height } = document.body.getBoundingClientRect();
    pollGamepads();
    const paused = player.frame(seconds, Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
    element("[value=KeyR]").hidden = !paused;
    feedSpeaker(seconds);
    playFrom(now);
  });
}

async function loadPlayer() {
  // Unpacking takes a moment, so the message is painted first.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const { instance } = await WebAssembly.instantiate(embedded("unpacker"));
  const unpacker = /** @type {Unpacker} */ (instance.exports);
  new Uint8Array(unpacker.memory.buffer).set(embedded("player"), unpacker.packed());
  const size = Number(element("[data-player]").dataset.player);
  for (let done = 0; done < size; ++done) unpacker.code(false);
  const code = new Uint8Array(unpacker.memory.buffer, unpacker.plain(), size);
  const math = /** @type {WebAssembly.ModuleImports} */ (/** @type {unknown} */ (Math));
  return /** @type {Player} */ ((await WebAssembly.instantiate(code, { page, Math: math })).instance.exports);
}

async function start() {
  // A browser writes the blanks and brackets that may have come with a link as %20 and the like.
  const link = location.hash.slice(1).replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const game = link || embedded("skerry-pack");
  if (game.length === 0) return say("This player has no game of its own.\nPut a Skerry link after a # in the address.");
  player = await loadPlayer();
  audio = new AudioContext({ sampleRate: player.sampleRate() });
  give(game);
  if (!player.open(Math.random() * 2 ** 32)) return;
  message.hidden = true;
  listen();
  playFrom(performance.now());
  Object.assign(window, {
    skerry: {
      outcome() {
        player.outcome();
        return JSON.parse(lastAnswer);
      },
      /** @param {string} inputs @param {number} map From 1. */
      replay(inputs, map = 1) {
        give(inputs);
        if (!player.replay(map - 1)) throw new Error(lastAnswer);
        return JSON.parse(lastAnswer);
      },
    },
  });
}

addEventListener("hashchange", () => location.reload());
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) say(`The game has stopped, perhaps for lack of memory:\n${error}`);
});
start().catch((error) => say(`This browser cannot run the game:\n${error}`));
