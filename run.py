"""Sets the kit up in .venv, if that has not been done, and runs it. It needs only Python.

python3 run.py grade FILE      any `kata` command
python3 run.py test [ARGS]     the project's tests; ARGS go to pytest
python3 run.py generate        rewrites katas/ and the tables of docs/katas.md from the catalog
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = Path(os.environ.get("KATA_VENV") or ROOT / ".venv")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Installs again only when the dependencies have changed, or the clone has moved."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Installing the kit in {VENV} ...", file=sys.stderr)
    has_pip = any(PYTHON.parent.glob("pip*"))
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", VENV], stdout=sys.stderr):
        sys.exit("Cannot make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f"{ROOT}{extras}"], stdout=sys.stderr):
        sys.exit("pip could not install the kit. Check the network, then try again.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    elif arguments == ["generate"]:
        install("")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "tests.catalog.generate"]
    else:
        install("")
        command = [str(PYTHON), "-m", "graders", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036 - this is the one file that old Pythons may run
        sys.exit("Ladder Katas needs Python 3.10 or newer.")
    main(sys.argv[1:])
