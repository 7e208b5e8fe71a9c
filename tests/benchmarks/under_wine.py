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
BY_VERSION = {"3.10": ["backports.asyncio.runner"]}
# Wine 8 has no CopyFile2, which newer Pythons use if they see it.
MAKE_VENV = "import _winapi, venv; vars(_winapi).pop('CopyFile2', None); venv.main()"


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
    with subprocess.Popen(
        ["wine", *command], cwd=ROOT, env=os.environ | settings, **streams
    ) as process:
        for line in process.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    return process.returncode


def check(folder, version, arguments):
    venv = folder / "venv"
    python = venv / "Scripts" / "python.exe"
    if not python.exists():
        wine(folder, windows_python(folder, version), "-c", MAKE_VENV, "--without-pip", f"Z:{venv}")
    platform = ["--platform", "win_amd64", "--python-version", version, "--only-binary", ":all:"]
    pip, place = [sys.executable, "-m", "pip"], ["--target", venv / "Lib" / "site-packages"]
    run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    [kit] = folder.glob("ladder_katas-*.whl")
    extras = [*ON_WINDOWS, *BY_VERSION.get(version, [])]
    run(*pip, "install", "--upgrade", *platform, *place, f"{kit}[test]", *extras)
    return wine(folder, python, "-m", "pytest", "-q", "-m", "portable and not sweep", *arguments)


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
