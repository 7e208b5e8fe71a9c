// Stand-ins for the queues of datastructures-js, which LeetCode provides.
"use strict";

class Queue {
  #items;
  #head = 0;
  constructor(items = []) { this.#items = [...items]; }
  static fromArray(items) { return new this(items); }
  enqueue(item) { this.#items.push(item); return this; }
  push(item) { return this.enqueue(item); }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#head]; }
  back() { return this.isEmpty() ? null : this.#items.at(-1); }
  size() { return this.#items.length - this.#head; }
  isEmpty() { return this.size() === 0; }
  toArray() { return this.#items.slice(this.#head); }
  clear() { this.#head = this.#items.length; }
}

class PriorityQueue {
  #heap = [];
  #compare;
  constructor(compare) { this.#compare = compare.compare ?? compare; }
  enqueue(item) {
    let at = this.#heap.push(item) - 1;
    while (at > 0 && this.#rises(at, (at - 1) >> 1)) at = (at - 1) >> 1;
    return this;
  }
  push(item) { return this.enqueue(item); }
  dequeue() {
    const heap = this.#heap, first = this.front(), last = heap.pop();
    if (heap.length > 0) heap[0] = last;
    for (let at = 0, child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child + 1], heap[child]) < 0) child++;
      if (!this.#rises(child, at)) break;
    }
    return first;
  }
  pop() { return this.dequeue(); }
  front() { return this.#heap[0] ?? null; }
  size() { return this.#heap.length; }
  isEmpty() { return this.size() === 0; }
  toArray() { return this.#heap.toSorted(this.#compare); }
  #rises(child, parent) {
    const heap = this.#heap, isBefore = this.#compare(heap[child], heap[parent]) < 0;
    if (isBefore) [heap[child], heap[parent]] = [heap[parent], heap[child]];
    return isBefore;
  }
}

const ordered = (sign) => class extends PriorityQueue {
  constructor(key = (it) => it) {
    super(key.compare ?? ((a, b) => sign * (key(a) < key(b) ? -1 : key(a) > key(b) ? 1 : 0)));
  }
};

module.exports = { Queue, PriorityQueue, MinPriorityQueue: ordered(1), MaxPriorityQueue: ordered(-1) };
