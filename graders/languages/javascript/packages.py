"""LeetCode's npm packages, which are installed into the cache when first needed."""

import shutil
from pathlib import Path

from graders.errors import KataError
from graders.languages.braces.toolchain import Toolchain
from graders.text import clip

PRIORITY_QUEUE = "@datastructures-js/priority-queue"
OLD_PRIORITY_QUEUE = f"{PRIORITY_QUEUE}-5"  # an alias, for solutions that were written for it

# LeetCode's versions. They depend only on one another, and on an old heap that no longer changes.
LIBRARIES = {
    "lodash": "4.17.21",
    "@datastructures-js/binary-search-tree": "5.4.0",
    "@datastructures-js/deque": "1.0.8",
    "@datastructures-js/graph": "5.3.1",
    "@datastructures-js/heap": "4.3.7",
    "@datastructures-js/linked-list": "6.1.4",
    PRIORITY_QUEUE: "6.3.5",
    OLD_PRIORITY_QUEUE: f"npm:{PRIORITY_QUEUE}@5.4.0",
    "@datastructures-js/queue": "4.3.0",
    "@datastructures-js/set": "4.2.2",
    "@datastructures-js/stack": "3.1.6",
    "@datastructures-js/trie": "4.2.3",
}
TYPESCRIPT = {"typescript": "5.7.3"}

# The names that need no import, each with its package.
GLOBALS = {"_": "lodash"} | {
    name: f"@datastructures-js/{package}"
    for package, names in {
        "deque": "Deque",
        "heap": "Heap MinHeap MaxHeap",
        "linked-list": "LinkedList LinkedListNode DoublyLinkedList DoublyLinkedListNode",
        "priority-queue": "PriorityQueue MinPriorityQueue MaxPriorityQueue",
        "queue": "Queue",
        "set": "EnhancedSet",
        "stack": "Stack",
    }.items()
    for name in names.split()
}

_OPTIONS = (
    "--ignore-scripts", "--no-audit", "--no-fund", "--no-bin-links", "--no-update-notifier",
    "--prefer-offline", "--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--loglevel=error",
    "--global=false", "--dry-run=false", "--package-lock-only=false", "--install-strategy=hoisted",
)  # fmt: skip


def install(toolchain: Toolchain, packages: dict[str, str], folder: Path, what: str) -> None:
    """Install the packages into a folder. Raises KataError if npm is missing, or fails."""
    npm = shutil.which("npm")
    if npm is None:
        raise KataError(
            f"This file needs {what}, but there is no npm on PATH to install it.",
            "Install npm with Node.js from nodejs.org, or with `apt install npm`.",
        )
    (folder / "package.json").write_text("{}")
    pinned = [f"{name}@{version}" for name, version in packages.items()]
    status, output = toolchain.run([npm, "install", "--prefix", folder, *_OPTIONS, *pinned], folder)
    if status or not all((folder / "node_modules" / name).is_dir() for name in packages):
        raise KataError(
            f"This file needs {what}, but npm could not install it: {_cause(output)}.",
            "Check your network connection, then try again. It is needed only once.",
        )


def _cause(output: str) -> str:
    lines = [
        line.removeprefix("npm error").removeprefix("npm ERR!").strip()
        for line in output.splitlines()
    ]
    reasons = [
        line for line in lines if line and not line.startswith(("code ", "syscall ", "errno "))
    ]
    return clip(reasons[0].rstrip("."), 200) if reasons else "it gave no reason"
