"""Where the references and templates are: inside the package in a wheel, beside it in a clone."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

REFERENCE = _ROOT / "reference"
TEMPLATES = _ROOT / "templates"


def cache_folder() -> Path:
    """It is relative if there is no home folder."""
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Caches"}.get(sys.platform, "~/.cache")
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser(usual)  # noqa: PTH111 - never raises
    return Path(home, "ladder-katas")
