"""Whole `kata grade` processes from an installed wheel, against pytest running one trivial test.

python tests/benchmarks/grading_speed.py [--rounds 9]

It grades correct solutions. failing_speed.py times failing ones.
"""

import argparse
import math
import os
import shutil
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from installs import ENVIRONMENT, ROOT, install, run

REFERENCE = ROOT / "reference"
REFERENCE_ROUNDS = 3
BARE = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}


def timed(command, cwd, **settings):
    """Wall seconds, and what it printed."""
    started = time.perf_counter()
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT | settings, capture_output=True)
    return time.perf_counter() - started, done.stdout


def peak_megabytes(command):
    """Of the largest single process. Windows does not report it."""
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL) as process:
        return os.wait4(process.pid, 0)[2].ru_maxrss / 1024 if hasattr(os, "wait4") else math.nan


def time_a_save(watcher, path, text):
    time.sleep(0.5)  # the watcher starts its next workers while it is idle
    started = time.perf_counter()
    path.write_text(text)
    while b"PASSED" not in watcher.stdout.readline():
        assert watcher.poll() is None
    return time.perf_counter() - started


def report_references(kata, pytest, folder, paths):
    """Print each reference's time with a warm cache, and its peak memory while filling that."""
    baselines, times, peaks = [], {}, {}
    for path in paths:
        command = [kata, "grade", path]
        peaks[path] = peak_megabytes(command)
        times[path] = median(timed(command, folder)[0] for _ in range(REFERENCE_ROUNDS))
        baselines.append(timed(pytest, folder, **BARE)[0])
    print(f"\nEach kata's reference, the slowest first. pytest: {median(baselines):.2f} s")
    for path in sorted(paths, key=times.get, reverse=True):
        ratio = times[path] / median(baselines)
        print(f"{path.stem:60} {times[path]:5.2f} s {ratio:5.2f}x {peaks[path]:5.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        ENVIRONMENT["XDG_DATA_HOME"] = scratch  # or its workspaces would leave backups behind
        folder = Path(scratch)
        commands = install(folder)
        kata, solution = commands / "kata", folder / "katas" / "word_ladder.py"
        run(kata, "init", cwd=folder)
        (folder / "test_trivial.py").write_text("def test_it():\n    assert 1 + 1 == 2\n")
        pytest = [commands / "pytest", "-q", "test_trivial.py"]
        watched = folder / "watched"
        run(kata, "init", watched)
        shutil.copy(REFERENCE / "word_ladder.py", solution)

        times = defaultdict(list)
        right = {
            "a right word_ladder, as a file": [REFERENCE / "word_ladder.py"],
            "in a workspace, with its history": ["127"],
            "on a seed that is not cached": ["127", "--seed", "5"],
        }
        watch = [kata, "watch", "word_ladder"]
        with subprocess.Popen(watch, cwd=watched, env=ENVIRONMENT, stdin=-3, stdout=-1) as watcher:
            watcher.stdout.readline()
            for index in range(rounds):
                for _ in range(5):
                    times["pytest"] += timed(pytest, folder, **BARE)[:1]
                    for name, target in right.items():
                        times[name] += timed([kata, "grade", *target], folder)[:1]
                text = f"{solution.read_text()}# save {index}\n"
                saved = time_a_save(watcher, watched / "katas" / "word_ladder.py", text)
                times["watch: from a save to its verdict"].append(saved)
            watcher.terminate()

        for name, seconds in times.items():
            ratio = median(seconds) / median(times["pytest"])
            print(f"{name:60} {median(seconds):5.2f} s {ratio:5.2f}x")
        report_references(kata, pytest, folder, sorted(REFERENCE.glob("*.py")))


if __name__ == "__main__":
    main()
