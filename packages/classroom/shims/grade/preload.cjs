// Node loads this before each program that `cave grade` starts. programs/signals.ts describes the signals.
const fs = require("node:fs");
const { Readable } = require("node:stream");
const timers = require("node:timers");
const promises = require("node:timers/promises");
const { promisify } = require("node:util");
const { isMainThread, Worker } = require("node:worker_threads");

/** While a program listens for a line, a timer is a pause only if it is due this soon after the last output. */
const LONGEST_PAUSE_MS = 6000;
/** Timers that keep printing are skipped for this long in one reply. */
const LONGEST_REPLY_MS = 60_000;

const { readSync, writeSync } = fs;
/** The timers that are running, each with the time when it is due on a clock that jumps over pauses. */
const pending = new Map();
const clock = { now: 0, lastOutput: 0, lastLine: 0 };
let unread = Buffer.alloc(0);
let stdin;

/** Takes at most `most` bytes of input, and asks Cave for a line if none are left. */
function take(most) {
  if (unread.length === 0) {
    writeSync(1, "[[cave read]]");
    const buffer = Buffer.alloc(4096);
    unread = buffer.subarray(0, readSync(0, buffer));
    clock.lastLine = clock.lastOutput = clock.now;
  }
  const taken = unread.subarray(0, most);
  unread = unread.subarray(taken.length);
  return taken;
}

/** Runs when the program can do nothing more by itself, and gives it its next timer or else its next line. */
function whenIdle() {
  const listens = stdin?.readable && (stdin.readableFlowing || stdin.listenerCount("readable") > 0);
  const [next] = [...pending.values()].sort((a, b) => a.due - b.due);
  const horizon = Math.min(clock.lastOutput + LONGEST_PAUSE_MS, clock.lastLine + LONGEST_REPLY_MS);
  if (next && (!listens || next.due <= horizon)) setImmediate(next.skip);
  else if (listens)
    setImmediate(() => {
      const line = take();
      stdin.push(line.length > 0 ? line : null);
    });
}

/** Wraps setTimeout or setInterval. The real timer still runs, in case the program is never idle. */
function skipping(start, repeats) {
  return (callback, delay, ...values) => {
    const length = Math.max(1, Number(delay) || 0);
    const fire = () => {
      const entry = pending.get(timer);
      if (entry) {
        clock.now = Math.max(clock.now, entry.due);
        entry.due = clock.now + length;
        if (!repeats) pending.delete(timer);
      }
      callback.apply(timer, values);
    };
    const timer = start(fire, delay).unref();
    const skip = () => {
      if (!pending.has(timer)) return;
      if (repeats) timer.refresh();
      else timer.close();
      fire();
    };
    pending.set(timer, { due: clock.now + length, skip });
    timer.unref = () => {
      pending.delete(timer);
      return timer;
    };
    return timer;
  };
}

function skipPauses() {
  const { clearTimeout: clear } = timers;
  const stop = (timer) => {
    pending.delete(timer);
    clear(timer);
  };
  const skippers = {
    setTimeout: skipping(setTimeout, false),
    setInterval: skipping(setInterval, true),
    clearTimeout: stop,
    clearInterval: stop,
  };
  promises.setTimeout = (delay, value) => new Promise((resolve) => skippers.setTimeout(resolve, delay, value));
  skippers.setTimeout[promisify.custom] = promises.setTimeout;
  Object.assign(globalThis, skippers);
  Object.assign(timers, skippers);
  const { wait } = Atomics;
  Atomics.wait = (cells, at, value, ms) => wait(cells, at, value, ms < Infinity ? 0 : ms);
  const { write } = process.stdout;
  process.stdout.write = function (...values) {
    clock.lastOutput = clock.now;
    return write.apply(this, values);
  };
}

function signalReads() {
  // On macOS, output could otherwise wait in a queue and come after the signal.
  process.stdout._handle?.setBlocking?.(true);
  const same = () => stdin;
  Object.defineProperty(process, "stdin", {
    get: () => (stdin ??= Object.assign(new Readable({ read() {} }), { fd: 0, ref: same, unref: same })),
  });
  fs.readSync = (file, buffer, ...rest) => {
    if (file !== 0) return readSync(file, buffer, ...rest);
    const place = typeof rest[0] === "object" ? rest[0] : { offset: rest[0], length: rest[1] };
    const { offset = 0, length = buffer.byteLength - offset } = place;
    return take(length).copy(buffer, offset);
  };
  process.on("beforeExit", whenIdle);
}

function watchdog() {
  let told = 0;
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    const used = Math.floor((user + system) / 1000);
    if (used - told < 50) return;
    require("node:fs").writeSync(1, `[[cave used ${used - told} ${Math.floor(process.memoryUsage.rss() / 2 ** 20)}]]`);
    told = used;
  }, 100);
}

if (isMainThread) {
  if (process.env.CAVE_REPORT_USAGE) new Worker(`(${watchdog})()`, { eval: true, env: {}, execArgv: [] }).unref();
  signalReads();
  skipPauses();
}
