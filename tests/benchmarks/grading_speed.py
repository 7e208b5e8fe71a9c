"""Whole `kata grade` processes from an installed wheel, against pytest running one trivial test.

python tests/benchmarks/grading_speed.py [--rounds 9]
"""

import argparse
import json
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


def timed(command, cwd, **settings):
    """Wall seconds, and what it printed."""
    started = time.perf_counter()
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT | settings, capture_output=True)
    return time.perf_counter() - started, done.stdout


def peak_megabytes(command):
    """Of the largest single process."""
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL) as process:
        return os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def time_a_save(watcher, path, text):
    time.sleep(0.5)  # the watcher starts its next workers while it is idle
    started = time.perf_counter()
    path.write_text(text)
    while b"PASSED" not in watcher.stdout.readline():
        assert watcher.poll() is None
    return time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        commands = install(folder)
        kata, solution = commands / "kata", folder / "katas" / "word_ladder.py"
        run(kata, "init", cwd=folder)
        (folder / "test_trivial.py").write_text("def test_it():\n    assert 1 + 1 == 2\n")
        watched = folder / "watched"
        run(kata, "init", watched)
        shutil.copy(REFERENCE / "word_ladder.py", solution)

        examples = [*REFERENCE.glob("mistakes/*.py"), *ROOT.glob("tests/solutions/specimens/*.py")]
        failing = {}
        for path in examples:
            seconds, output = timed([kata, "grade", "--json", path], folder)
            if json.loads(output)["results"][0]["verdict"] != "passed":
                failing[path] = seconds
        slowest = sorted(failing, key=failing.get)[-3:]

        times = defaultdict(list)
        watch = [kata, "watch", "word_ladder"]
        with subprocess.Popen(watch, cwd=watched, env=ENVIRONMENT, stdin=-3, stdout=-1) as watcher:
            watcher.stdout.readline()
            for index in range(rounds):
                pytest = [commands / "pytest", "-q", "test_trivial.py"]
                times["pytest"] += timed(pytest, folder, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")[:1]
                times["grade a right word_ladder"] += timed([kata, "grade", "127"], folder)[:1]
                text = f"{solution.read_text()}# save {index}\n"
                saved = time_a_save(watcher, watched / "katas" / "word_ladder.py", text)
                times["watch: from a save to its verdict"].append(saved)
                for path in slowest:
                    times[f"failing: {path.stem}"] += timed([kata, "grade", path], folder)[:1]
                for path in sorted(REFERENCE.glob("*.py")) if index < 3 else ():
                    times[f"reference: {path.stem}"] += timed([kata, "grade", path], folder)[:1]
            watcher.terminate()

        for name, seconds in times.items():
            ratio = median(seconds) / median(times["pytest"])
            print(f"{name:60} {median(seconds):5.2f} s {ratio:5.1f}x")
        if hasattr(os, "wait4"):
            peaks = {it.stem: peak_megabytes([kata, "grade", it]) for it in REFERENCE.glob("*.py")}
            largest = max(peaks, key=peaks.get)
            print(f"Largest process: {peaks[largest]:.0f} MB, for {largest}")


if __name__ == "__main__":
    main()
