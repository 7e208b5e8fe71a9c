// Loads solutions and calls them, as braces/wire.py describes. An argument is one line of JSON.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");
const { STOP, Writer, watch } = require("./watch.cjs");

const FILE = "kata-solution", MOST_PRINTED = 2_000;
const units = new Map();
let printed = "", began = 0, unread = "";

Error.stackTraceLimit = 50;
Object.assign(globalThis, require("./queues.cjs"));
for (const name of ["log", "info", "warn", "error", "debug", "table", "dir"]) {
  console[name] = (...values) => {
    if (printed.length < MOST_PRINTED) printed += require("node:util").format(...values) + "\n";
  };
}
const builtIn = new Set(Object.keys(globalThis));
const chunk = Buffer.alloc(1 << 20);

function readLine() {
  let end;
  while ((end = unread.indexOf("\n")) < 0) {
    const size = fs.readSync(0, chunk);
    if (size === 0) process.exit();
    unread += chunk.toString("latin1", 0, size);
  }
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return line;
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function load(path, isFresh) {
  if (!units.has(path)) {
    const text = fs.readFileSync(Buffer.from(path, "latin1"), "utf8");
    const given = ["$kata", "require", "module", "exports"];
    units.set(path, { define: vm.compileFunction(text, given, { filename: FILE }) });
  }
  const unit = units.get(path);
  if (isFresh || !unit.entry) {
    for (const name of Object.keys(globalThis)) if (isFresh && !builtIn.has(name)) delete globalThis[name];
    unit.entry = unit.define(watch, provided, { exports: {} }, {});
  }
  return unit.entry;
}

function provided(name) {
  return require(name.startsWith("@datastructures-js/") ? "./queues.cjs" : name);
}

function call(entry, lines) {
  const calls = Array.from({ length: +lines.pop() }, () => {
    const name = lines.pop();
    return [name, Array.from({ length: +lines.pop() }, () => JSON.parse(lines.pop()))];
  });
  let instance;
  began = cpuSeconds();
  return calls.map(([name, args]) => {
    if (name !== "new") return instance ? instance[name](...args) : entry(...args);
    instance = new entry(...args);
    began = cpuSeconds();
    return null;
  });
}

function describe(error) {
  if (error === STOP) return { error: "stop", site: watch.last };
  if (!(error instanceof Error)) return { error: "a throw", detail: String(error) };
  const lines = [...String(error.stack).matchAll(new RegExp(`${FILE}:(\\d+)`, "g"))].map((it) => +it[1]);
  if (error.message.includes("call stack size")) return { error: "overflow", lines };
  return { error: error.name, detail: error.message, lines };
}

function answer(lines) {
  const [mode, budget, isFresh, unit] = lines.splice(-5).reverse();
  let facts = {}, value = "null";
  began = cpuSeconds();
  try {
    watch.reset(Infinity, false);
    const entry = load(unit, isFresh === "1");
    watch.reset(+budget, mode === "trace");
    const results = call(entry, lines);
    facts.seconds = cpuSeconds() - began;
    value = new Writer(10_000_000, false).write(results, 8);
  } catch (error) {
    facts = { seconds: cpuSeconds() - began, ...describe(error) };
  }
  if (mode === "count") {
    facts.steps = Math.max(+budget - watch.left, 0);
    facts.counts = [...watch.counts.subarray(0, watch.counts.findLastIndex(Boolean) + 1)];
  }
  return [`{"value":${value},${JSON.stringify(facts).slice(1)}`, ...watch.records].join("\x1f");
}

for (;;) {
  const reply = answer(Array.from({ length: +readLine() }, readLine).reverse());
  const bytes = Buffer.from(`${printed.slice(0, MOST_PRINTED)}\x1e${reply}\n`);
  printed = "";
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(1, bytes, done);
}
