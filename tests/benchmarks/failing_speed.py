"""Whole `kata grade` processes on a seeded sample of failing files, against pytest on one test.

python tests/benchmarks/failing_speed.py [--folder DIR] [--python 25] [--others 10] [--seed 0]

The toolchains are set up and the hidden tests are cached, but no graded file has been built before.
"""

import argparse
import csv
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from grading_speed import BARE, REFERENCE, timed
from installs import ENVIRONMENT, REFERENCES, ROOT, install, run

NOT_FAILING = {"passed", "not_loaded"}


class Timing(NamedTuple):
    whole: float
    to_the_verdict: float  # for code that is too slow, most of this is its own running time
    path: Path


def failing_files(folder):
    """Return the files that the folder's manifest.tsv labels as failing a test on any machine."""
    with (folder / "manifest.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    failing = (row for row in rows if not NOT_FAILING & {*row["verdict"].split("|")})
    return sorted(folder / row["file"] for row in failing if "held_out" not in row["file"])


def time_a_grade(kata, path, cwd):
    """Return the timing of a grade, which must fail."""
    command, started = [kata, "grade", path], time.perf_counter()
    with subprocess.Popen(command, cwd=cwd, env=ENVIRONMENT, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        to_the_verdict = time.perf_counter() - started
        process.stdout.read()
    assert process.returncode == 1, f"{path} is labelled as failing, but did not fail"
    return Timing(time.perf_counter() - started, to_the_verdict, path)


def report(group, timings, baseline):
    print(f"\n{group}, {len(timings)} failing files")
    for name, seconds in (
        ("the whole grade", [own.whole for own in timings]),
        ("up to the verdict", [own.to_the_verdict for own in timings]),
        ("after the verdict", [own.whole - own.to_the_verdict for own in timings]),
    ):
        middle, slowest = median(seconds) / baseline, max(seconds) / baseline
        print(f"  {name:18} median {middle:4.1f}x   slowest {slowest:4.1f}x")
    for whole, to_the_verdict, path in sorted(timings, reverse=True)[:5]:
        name = "/".join(path.parts[-3:])
        print(f"  {whole / baseline:4.1f}x, verdict at {to_the_verdict / baseline:4.1f}x: {name}")


def samples(options):
    files, rng = failing_files(options.folder.resolve()), Random(options.seed)
    python = [path for path in files if path.suffix == ".py"]
    others = [path for path in files if path.suffix != ".py"]
    return {
        "Python": rng.sample(python, min(options.python, len(python))),
        "The other languages": rng.sample(others, min(options.others, len(others))),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=ROOT / "tests/solutions")
    parser.add_argument("--python", type=int, default=25, help="how many Python files")
    parser.add_argument("--others", type=int, default=10, help="how many in other languages")
    parser.add_argument("--seed", type=int, default=0)
    groups = samples(parser.parse_args())
    paths = [path for sample in groups.values() for path in sample]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        commands = install(folder)
        ENVIRONMENT["XDG_CACHE_HOME"] = ENVIRONMENT["XDG_DATA_HOME"] = scratch
        (folder / "test_trivial.py").write_text("def test_it():\n    assert 1 + 1 == 2\n")
        kata, pytest = commands / "kata", [commands / "pytest", "-q", "test_trivial.py"]
        toolchains = [own for own in REFERENCES if own.suffix in {path.suffix for path in paths}]
        katas = {REFERENCE / f"{path.parents[1].name}.py" for path in paths}
        run(kata, "grade", *toolchains, *sorted(katas), cwd=folder)

        baselines, timings = [], {}
        for path in paths:
            baselines.append(timed(pytest, folder, **BARE)[0])
            timings[path] = time_a_grade(kata, path, folder)

    print(f"pytest: {median(baselines):.2f} s")
    for group, sample in groups.items():
        if sample:
            report(group, [timings[path] for path in sample], median(baselines))


if __name__ == "__main__":
    main()
