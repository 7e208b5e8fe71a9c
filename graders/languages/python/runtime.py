"""How a Python worker is started."""

import os
import sys

from graders.sandbox.workers import Runtime

_BOOT = os.path.join(os.path.dirname(__file__), "boot.py")  # noqa: PTH118, PTH120 - a faster start

PYTHON = Runtime(
    "Python",
    [sys.executable, _BOOT],
    settings={
        "PYTHONHASHSEED": "0",
        "PYTHONBREAKPOINT": "0",
        "OPENBLAS_NUM_THREADS": "1",  # or importing numpy alone could reach the memory limit
    },
    advice="Check any sitecustomize.py or PYTHON... variable.",
)
