"""Clean installs of the kit, outside the checkout. Run as a script, it tries each one out.

It needs every language's toolchain.

python tests/benchmarks/installs.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REFERENCES = sorted(ROOT.glob("reference/*/word_ladder.*"))  # in the other languages
# An installed wheel has its bytecode, unless this stops it from being written.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def install(folder, *, from_git=False):
    """Returns the folder of the new environment's commands."""
    run(sys.executable, "-m", "venv", folder / "venv")
    commands = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    if from_git:
        run(commands / "pip", "install", f"git+{ROOT.as_uri()}")
    else:
        run(commands / "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        run(commands / "pip", "install", *folder.glob("*.whl"))
    return commands


def try_out(folder, commands):
    def kata(*arguments):
        return run(commands / "kata", *arguments, cwd=folder)

    kata("init")
    shutil.copy(ROOT / "reference/mistakes/visited_on_dequeue.py", folder / "katas/word_ladder.py")
    assert "visited-on-dequeue" in kata("grade", "127", "--growth", "--html", "report.html")
    assert "visited-on-dequeue" in (folder / "report.html").read_text("utf-8")
    assert " passed" in run(commands / "pytest", "katas/word_ladder.py", cwd=folder)
    assert "seen" in kata("explain", "substitution")
    kata("practice", "buckets", "--detach")
    assert '"running"' in kata("progress", "--json")
    kata("progress", "--html", "progress.html")
    assert "warm" in kata("ladder", "cold", "warm")
    for path in REFERENCES:
        assert "PASSED" in kata("grade", shutil.copy(path, folder)), path.name
    listed = run(commands / "pip", "show", "--files", "ladder-katas").partition("Files:")[2].split()
    top = {Path(file).parts[0] for file in listed if "dist-info" not in file}
    assert top == {"graders", ".."}, top  # the second holds the `kata` command
    assert not [file for file in listed if Path(file).name.startswith("test_")]


if __name__ == "__main__":
    for name, from_git in (("a wheel", False), ("a git URL", True)):
        with tempfile.TemporaryDirectory() as scratch:
            ENVIRONMENT["XDG_CACHE_HOME"] = scratch  # so that each builds its own harnesses
            ENVIRONMENT["XDG_DATA_HOME"] = scratch
            try_out(Path(scratch), install(Path(scratch), from_git=from_git))
        print(f"Installed from {name}, the kit works.")
