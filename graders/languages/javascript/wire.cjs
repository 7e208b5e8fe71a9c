// Requests and replies, as braces/wire.py describes them.
"use strict";

const fs = require("node:fs");
const { StringDecoder } = require("node:string_decoder");

const chunk = Buffer.alloc(1 << 20), decoder = new StringDecoder();
let unread = "";

function readLine() {
  let end;
  while ((end = unread.indexOf("\n")) < 0) {
    const size = fs.readSync(0, chunk);
    if (size === 0) process.exit();
    unread += decoder.write(chunk.subarray(0, size));
  }
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return line;
}

function readRequest() {
  return Array.from({ length: +readLine() }, readLine);
}

// Any use of `process.stdout` makes the pipe non-blocking, so a long write may have to be retried.
function write(text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += fs.writeSync(1, bytes, done);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
  return true;
}

function writeReply(reply, printed = "") {
  write(`${printed}\x1e${reply}\n`);
}

module.exports = { readRequest, write, writeReply };
