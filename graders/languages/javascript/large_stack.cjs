// Runs the harness in a thread with a large stack, which the main thread cannot have on every system.
"use strict";

const { Worker, isMainThread } = require("node:worker_threads");

if (isMainThread) {
  new Worker(__filename, { resourceLimits: { stackSizeMb: +process.argv[2] } }).on("exit", process.exit);
} else {
  // A thread's output waits for its event loop, which the harness never returns to.
  process.stdout.write = require("./wire.cjs").write;
  require("./harness.cjs");
}
