"""Where the references and templates are: inside the package in a wheel, beside it in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

REFERENCE = _ROOT / "reference"
TEMPLATES = _ROOT / "templates"
