"""Times `kata ladder` beside two usual ways to solve a ladder, and on a list ten times the size.

    python tests/benchmarks/ladder_speed.py [WORD_LIST] [--pair BEGIN END] [--runs N]

Every figure is for a whole process: start-up, reading the list and the search. Needs Linux or
macOS, for the peak memory of a child process.
"""

import json
import sys
from collections import defaultdict, deque
from itertools import combinations
from pathlib import Path

PREFIXES = {"small": "a", "large": "abcdefghij"}


def all_pairs_ladder(words, begin, end):
    graph = {word: [] for word in words}
    for first, second in combinations(words, 2):
        differences = 0
        for ours, theirs in zip(first, second):
            differences += ours != theirs
            if differences > 1:
                break
        else:
            graph[first].append(second)
            graph[second].append(first)
    lengths, queue = {begin: 1}, deque([begin])
    while queue and end not in lengths:
        word = queue.popleft()
        for neighbour in graph[word]:
            if neighbour not in lengths:
                lengths[neighbour] = lengths[word] + 1
                queue.append(neighbour)
    return lengths.get(end, 0)


def networkx_ladder(words, begin, end):
    import networkx

    buckets = defaultdict(list)
    for word in words:
        for index in range(len(word)):
            buckets[word[:index], word[index + 1 :]].append(word)
    graph = networkx.Graph()
    graph.add_nodes_from(words)
    for bucket in buckets.values():
        graph.add_edges_from(combinations(bucket, 2))
    try:
        return networkx.shortest_path_length(graph, begin, end) + 1
    except networkx.NetworkXNoPath:
        return 0


RIVALS = {"networkx": networkx_ladder, "all-pairs": all_pairs_ladder}


def run_rival(name, path, begin, end):
    """A rival gets every advantage: a clean list, one word length, and no ladders to count."""
    listed = Path(path).read_text(encoding="utf-8").split()
    words = sorted({word for word in listed if len(word) == len(begin)} | {begin})
    print(json.dumps({"length": RIVALS[name](words, begin, end) if end in words else 0}))


def write_lists(source, folder):
    """A clean copy for the rivals, and the words behind one first letter and behind ten.

    The ten copies are joined through that letter, so the search grows along with the list.
    """
    from graders.dictionary.english import english_frequencies
    from graders.dictionary.wordlist import read_word_list

    words = read_word_list(source).frequencies if source else english_frequencies()
    for name, prefixes in {"clean": [""], **PREFIXES}.items():
        text = "".join(f"{prefix}{word}\n" for prefix in prefixes for word in words)
        Path(folder, name).write_text(text, encoding="utf-8")
    print(len(words))


def measure(command, runs):
    """The median seconds, the peak megabytes and the output."""
    import os
    import statistics
    import subprocess
    import time

    seconds = []
    for _ in range(runs):
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
        seconds.append(time.perf_counter() - started)
        if os.waitstatus_to_exitcode(status) not in (0, 1) or not output:
            sys.exit(f"This failed: {' '.join(command)}")
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return statistics.median(seconds), peak, output


def main():
    import argparse
    import tempfile

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", nargs="?", default="", help="default: the bundled English list")
    parser.add_argument("--pair", nargs=2, default=["horse", "ankle"], metavar=("BEGIN", "END"))
    parser.add_argument("--runs", type=int, default=9)
    options = parser.parse_args()
    kata, script = [sys.executable, "-m", "graders"], [sys.executable, __file__]
    ladder = [*kata, "ladder", *options.pair]

    with tempfile.TemporaryDirectory() as folder:
        # In a child, because a process inherits its parent's peak memory.
        size = int(measure([*script, "--write", options.words, folder], 1)[2])
        clean = str(Path(folder, "clean"))
        ours = [*ladder, "--words", options.words] if options.words else ladder
        length = json.loads(measure([*ours, "--json"], 1)[2])["length"]
        print(f"{size:,} words; {' to '.join(options.pair)} takes {length}\n")

        base = measure(ours, options.runs)
        rows = {"kata ladder": base, "kata --version": measure([*kata, "--version"], options.runs)}
        for name, runs in [("networkx", options.runs), ("all-pairs", 1)]:
            rows[name] = measure([*script, "--rival", name, clean, *options.pair], runs)
            if json.loads(rows[name][2])["length"] != length:
                sys.exit(f"{name} disagrees about the length.")
        print_table(rows, base)

        growth = {}
        for name, prefixes in PREFIXES.items():
            pair = [f"a{word}" for word in options.pair]
            command = [*kata, "ladder", *pair, "--words", str(Path(folder, name))]
            growth[f"{size * len(prefixes):,} words"] = measure(command, options.runs)
        print_table(growth, next(iter(growth.values())))


def print_table(rows, base):
    print(f"{'':18}{'seconds':>9}{'ratio':>8}{'peak MB':>10}{'ratio':>8}")
    for name, (seconds, peak, _) in rows.items():
        print(f"{name:18}{seconds:9.3f}{seconds / base[0]:8.1f}{peak:10.0f}{peak / base[1]:8.1f}")
    print()


if __name__ == "__main__":
    if sys.argv[1:2] == ["--rival"]:
        run_rival(*sys.argv[2:])
    elif sys.argv[1:2] == ["--write"]:
        write_lists(*sys.argv[2:])
    else:
        main()
