// Builds and writes trees, graphs and linked lists, as the tables of graders/linked.py. A solution may
// make nodes with a class of its own or with none, so a node is known only by its properties.
"use strict";

const LINKS = { tree: ["left", "right"], "graph node": ["neighbors"], "linked list": ["next"] };
let givenGraph = [];

function isNode(value) {
  return typeof value === "object" && value !== null && "val" in value && linksIn(value) !== undefined;
}

function linksIn(node) {
  return Object.values(LINKS).find((names) => names.some((name) => name in node));
}

function buildNodes(kind, rows, NodeClass) {
  const nodes = rows.map(([val]) => Object.assign(new NodeClass(), { val }));
  rows.forEach(([, ...indexes], row) => {
    const links = indexes.map((index) => nodes[index] ?? null);
    if (kind === "graph node") nodes[row].neighbors = links;
    else LINKS[kind].forEach((name, i) => (nodes[row][name] = links[i]));
  });
  if (kind === "graph node") givenGraph = nodes;
  return nodes[0] ?? null;
}

function tableOf(root, write) {
  const names = linksIn(root), isGraph = names === LINKS["graph node"];
  const numbers = new Map(isGraph ? givenGraph.map((node, number) => [node, number]) : []);
  const numberOf = (node) => {
    if (node === null || node === undefined) return "null";
    if (typeof node !== "object") return `"a ${typeof node}"`;
    if (!("val" in node)) return Array.isArray(node) ? '"an array"' : '"an object with no `val`"';
    if (!numbers.has(node)) numbers.set(node, numbers.size);
    return numbers.get(node);
  };
  let text = `["n",${numberOf(root)}`;
  for (const node of numbers.keys()) { // also reaches the nodes that the loop itself numbers
    const links = isGraph && Array.isArray(node.neighbors) ? node.neighbors : names.map((name) => node[name]);
    text += `,[${[write(node.val), ...Array.from(links, numberOf)]}]`;
  }
  return text + "]";
}

module.exports = { LINKS, buildNodes, isNode, tableOf };
