// The functions that hooks call, and the encoding of values that braces/values.py describes.
"use strict";

const { isNode, tableOf } = require("./nodes.cjs");

const SITES = 4096, SWITCHES = 4096, SHORT_LIST = 26, MAX_VALUE_SIZE = 64_000, MAX_TRACE_SIZE = 8_000_000;
const STOP = Symbol("stop");
const identities = new WeakMap();
const lists = new Set(), heaps = new Set();
let nextIdentity = 1;

// Registers the queues and heaps of a @datastructures-js package, so that traces show their items.
function showAsContainers(library) {
  for (const [name, type] of Object.entries(library)) {
    if (/^(Queue|Deque|Stack)$/.test(name)) lists.add(type);
    if (/Heap|PriorityQueue/.test(name)) heaps.add(type);
  }
}

class Writer {
  // In a trace, a small object inside a list is an entry, and a key of digits is a number.
  constructor(room, isTrace) { this.room = room; this.isTrace = isTrace; }

  write(value, depth, isItem = false) {
    if (--this.room < 0) throw new RangeError("the answer is far larger than any correct answer");
    if (typeof value === "string") return JSON.stringify(value);
    if (Number.isInteger(value)) return String(Math.abs(value) < 1e15 ? value : BigInt(value));
    if (["number", "bigint", "boolean"].includes(typeof value)) return String(value);
    if (typeof value !== "object" || value === null || depth === 0) return "null";
    if (!this.isTrace && watch.nodeClasses && isNode(value)) return tableOf(value, (val) => this.write(val, 0));
    const [tag, parts] = this.#partsOf(value, isItem);
    let text = `["${tag}"`;
    for (const part of parts) text += "," + this.write(part, depth - 1, tag !== "m");
    return text + "]";
  }

  #partsOf(value, isItem) {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return ["l", value];
    if (watch.nodeClasses && isNode(value)) return ["o", [value.val]];
    const key = (name) => (this.isTrace && String(+name) === name ? +name : name);
    const properties = () => Object.entries(value).flatMap(([name, item]) => [key(name), item]);
    // `seen[word] = true` works on a Set or a Map too, though it adds no item.
    if (this.isTrace && value.size === 0 && value.has && properties().length) return ["m", properties()];
    if (value instanceof Set) return ["s", value];
    if (value instanceof Map) return ["m", [...value].flat()];
    for (const type of lists) if (value instanceof type) return ["l", value.toArray()];
    // A heap's `toArray` would call the solution's comparator.
    for (const type of heaps) if (value instanceof type) return ["h", (value._heap ?? value)._nodes];
    const isPlain = [Object.prototype, null].includes(Object.getPrototypeOf(value));
    if (!isPlain || (isItem && this.isTrace)) return ["o", Object.values(value)];
    return ["m", properties()];
  }
}

const watch = {
  entry: null, // what to call, which a unit sets as it loads
  nodeClasses: null, // likewise, by the name of their type, if the problem has any nodes
  switches: new Uint8Array(SWITCHES), // 1 for each that is on
  isOn: false, left: Infinity, last: -1, written: 0, counts: new Float64Array(SITES), records: [],

  reset(budget, isOn) {
    Object.assign(this, { isOn, left: budget, last: -1, written: 0, records: [] });
    this.counts.fill(0);
  },

  tick(site) {
    this.last = site;
    if (--this.left < 0 || this.written > MAX_TRACE_SIZE) throw STOP;
    this.counts[site]++;
    if (this.isOn) this.records.push(site);
  },

  countScan(site, searched) {
    if (Array.isArray(searched) && searched.length > SHORT_LIST) this.counts[site] += searched.length;
  },

  snapshot(site, ...values) {
    let record = String(site);
    for (const value of values) {
      const isObject = typeof value === "object" && value !== null;
      if (isObject && !identities.has(value)) identities.set(value, nextIdentity++);
      let text = "null";
      try {
        text = new Writer(MAX_VALUE_SIZE / 4, true).write(value, 4);
      } catch {
        this.written += MAX_VALUE_SIZE;
      }
      record += `\t${isObject ? identities.get(value) : 0}\t${text}`;
    }
    this.written += record.length;
    this.records.push(record);
  },
};

module.exports = { STOP, Writer, showAsContainers, watch };
