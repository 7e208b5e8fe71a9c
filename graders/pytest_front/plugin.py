"""The pytest entry point. Every pytest run loads it, so the kit is imported only for a kata."""

from pathlib import Path

import pytest

_CATALOG = Path(__file__).parent.parent / "catalog"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("ladder-katas").addoption(
        "--kata-seed", type=int, default=0, metavar="N", help="seed of the katas' hidden tests"
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    # A file that was named on the command line comes through the hook below instead.
    return None if parent.session.isinitpath(file_path) else _collector(file_path, parent)


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makemodule(
    module_path: Path, parent: pytest.Collector
) -> pytest.Collector | None:
    """Collect a kata's file as a kata. Imported by pytest, it would fail on a missing `List`."""
    return _collector(module_path, parent)


def _collector(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if path.parent.name != "katas" or path.suffix != ".py" or path.name.startswith("_"):
        return None
    is_built_in = path.stem != "base" and (_CATALOG / path.stem / "kata.py").is_file()
    if not (is_built_in or (path.parent.with_name("problems") / path.name).is_file()):
        return None
    from graders.pytest_front.items import KataFile

    return KataFile.from_parent(parent, path=path)
