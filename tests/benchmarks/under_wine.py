"""Installs the kit for a real Windows Python under Wine, and runs the portable tests there.

python tests/benchmarks/under_wine.py [--python 3.10] [--keep FOLDER] [-- PYTEST ARGUMENTS]

It needs `wine`, and `micromamba` to get conda-forge's build of that Python.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from installs import ROOT, run

# pip judges a requirement's marker by the system that it runs on, so these have to be named.
ON_WINDOWS = ["colorama", "exceptiongroup", "tomli"]


def windows_python(folder, version):
    home = folder / "python"
    create = ["micromamba", "create", "-y", "-c", "conda-forge", "--platform", "win-64"]
    run(*create, "-p", home, f"python={version}")
    shutil.rmtree(home / "lib", ignore_errors=True)  # Wine would take it for Lib
    for module in home.glob("DLLs/_wmi.pyd"):  # it crashes Wine, and Python does without
        module.rename(module.with_suffix(".off"))
    return home / "python.exe"


def wine(folder, *command):
    """Returns its exit status. Python under Wine can write to a pipe, but not to a file."""
    libraries = folder / "python" / "Library" / "bin"
    settings = {"WINEPREFIX": folder / "wine", "WINEPATH": f"Z:{libraries}", "WINEDEBUG": "-all"}
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *command], cwd=ROOT, env=os.environ | settings, **streams) as it:
        for line in it.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    return it.returncode


def check(folder, version, arguments):
    python, wheels = folder / "venv" / "Scripts" / "python.exe", folder / "wheels"
    pip = [sys.executable, "-m", "pip"]
    run(*pip, "wheel", "--no-deps", "--wheel-dir", wheels, ROOT)
    [kit] = wheels.glob("ladder_katas-*.whl")
    install = [python, "-m", "pip", "install", "-q", "--no-index", "--find-links", f"Z:{wheels}"]
    if not python.exists():
        target = ["--platform", "win_amd64", "--python-version", version, "--only-binary", ":all:"]
        run(*pip, "download", *target, "--dest", wheels, f"{kit}[test]", *ON_WINDOWS)
        wine(folder, windows_python(folder, version), "-m", "venv", f"Z:{folder / 'venv'}")
        wine(folder, *install, f"Z:{kit}[test]")
    wine(folder, *install, "--no-deps", "--force-reinstall", f"Z:{kit}")
    return wine(
        folder, python, "-m", "pytest", "-q", *(arguments or ["-m", "portable and not sweep"])
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default="3.10")
    parser.add_argument("--keep", type=Path, help="set up there, and use that again next time")
    parser.add_argument("arguments", nargs="*")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(exist_ok=True)
        return check(folder, options.python, options.arguments)


if __name__ == "__main__":
    sys.exit(main())
