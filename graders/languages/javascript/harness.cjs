// Loads solutions and calls them, as braces/wire.py describes. An argument is one line of JSON:
// its type, and its value as javascript/arguments.py writes it.
"use strict";

const fs = require("node:fs");
const { createRequire, SourceMap } = require("node:module");
const vm = require("node:vm");
const builtins = require("./builtins.cjs");
const { LINKS, buildNodes } = require("./nodes.cjs");
const { STOP, Writer, showAsContainers, watch } = require("./watch.cjs");
const { readRequest, writeReply } = require("./wire.cjs");

const FILE = "kata-solution", MAX_PRINTED = 2_000, TICKS_TO_LOAD = 1e8;
const units = new Map();
let current, printed = "", began = 0;

Error.stackTraceLimit = 50;
for (const name of ["log", "info", "warn", "error", "debug", "table", "dir"]) {
  console[name] = (...values) => {
    if (printed.length < MAX_PRINTED) printed += require("node:util").format(...values) + "\n";
  };
}
builtins.remember();

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function load(path, isFresh) {
  if (!units.has(path)) units.set(path, JSON.parse(fs.readFileSync(path, "utf8")));
  const unit = units.get(path), mustRun = isFresh || !unit.entry;
  if (current && (current !== unit || mustRun)) {
    current.changes = builtins.undo();
    if (!mustRun) builtins.redo(unit.changes);
  }
  current = unit;
  if (mustRun) {
    unit.define ??= vm.compileFunction(unit.code, ["$kata", "require", "module", "exports"], { filename: FILE });
    const exports = {}, require = requireFrom(unit.libraries ?? path);
    for (const [name, source] of Object.entries(unit.globals)) {
      globalThis[name] = name === "_" ? require(source) : require(source)[name];
    }
    unit.define(watch, require, { exports }, exports);
    unit.entry = watch.entry;
    unit.nodeClasses = watch.nodeClasses;
    printed = "";
  }
  return unit.entry;
}

function requireFrom(folder) {
  return (name) => {
    const library = createRequire(`${folder}/solution.js`)(name);
    if (name.startsWith("@datastructures-js/")) showAsContainers(library);
    return library;
  };
}

function build([kind, parts], value) {
  if (kind in LINKS) return buildNodes(kind, value, current.nodeClasses[kind]);
  if (value === null) return null;
  if (kind === "long" && typeof value === "string") return BigInt(value);
  if (kind === "float") return Number(value);
  if (kind === "optional") return build(parts[0], value);
  if (kind === "set") return new Set(value.map((item) => build(parts[0], item)));
  if (kind === "list" || kind === "dict") {
    for (const key of kind === "list" ? value.keys() : Object.keys(value)) value[key] = build(parts.at(-1), value[key]);
  }
  return value;
}

function call(entry, lines) {
  const calls = Array.from({ length: +lines.pop() }, () => {
    const name = lines.pop(), length = +lines.pop(), changed = +lines.pop();
    return [name, Array.from({ length }, () => build(...JSON.parse(lines.pop()))), changed];
  });
  let instance;
  began = cpuSeconds();
  return calls.flatMap(([name, args, changed]) => {
    if (name !== "new") {
      const result = instance ? instance[name](...args) : entry(...args);
      return changed < 0 ? [result] : [args[changed], result];
    }
    instance = new entry(...args);
    began = cpuSeconds();
    return [null];
  });
}

function describe(error) {
  if (error === STOP) return { error: "stop", site: watch.last };
  if (!(error instanceof Error)) return { error: "a throw", detail: String(error) };
  const lines = linesOf(error);
  if (error.message.includes("call stack size")) return { error: "overflow", lines };
  return { error: error.name, detail: error.message.split("\nRequire stack")[0], lines };
}

// Returns the learner's lines in a stack trace. For TypeScript, the source map translates them.
function linesOf(error) {
  const map = current?.sourceMap && (current.map ??= new SourceMap(current.sourceMap));
  return [...String(error.stack).matchAll(new RegExp(`${FILE}:(\\d+):?(\\d*)`, "g"))].map(
    ([, line, column]) => (map ? (map.findEntry(line - 1, (column || Infinity) - 1).originalLine ?? -1) + 1 : +line),
  );
}

function answer(lines) {
  const [switches, mode, budget, isFresh, unit] = lines.splice(-6).reverse();
  watch.switches.fill(0);
  if (switches) for (const number of switches.split(" ")) watch.switches[+number] = 1;
  let facts = {}, value = "null";
  began = cpuSeconds();
  try {
    watch.reset(TICKS_TO_LOAD, false);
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
    let used = watch.counts.length;
    while (used > 0 && watch.counts[used - 1] === 0) used--;
    facts.counts = Array.from(watch.counts.subarray(0, used));
  }
  return [`{"value":${value},${JSON.stringify(facts).slice(1)}`, ...watch.records].join("\x1f");
}

for (;;) {
  const reply = answer(readRequest().reverse());
  writeReply(reply, printed.slice(0, MAX_PRINTED));
  printed = "";
}
