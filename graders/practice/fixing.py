"""Makes a repair in the learner's own file, having first kept what it held."""

from itertools import count
from pathlib import Path

from graders.catalog import find_kata
from graders.errors import KataError
from graders.files import write_atomically
from graders.practice import saved
from graders.practice.workspace import nearby, workspace_holding
from graders.record import Result
from graders.sandbox.rewriting import rewritten
from graders.sandbox.source import Source, Unloadable, parse_source


def apply_repair(path: Path, result: Result, now: float) -> str:
    """Returns a notice of where the old code went."""
    assert result.repair and result.kata
    data, kata = path.read_bytes(), find_kata(result.kata)
    mended = rewritten(data, _as_graded(path, data, result), result.repair.source)
    if workspace := workspace_holding(path, kata):
        kept = saved.replace(workspace, kata, mended, "fix", now)
        return kept.notice if kept else ""
    names = (f"{path.name}.orig{number or ''}" for number in count())
    copy = next(it for name in names if not (it := path.with_name(name)).exists())
    write_atomically(copy, data)
    _as_graded(path, path.read_bytes(), result)
    write_atomically(path, mended)
    return f"Your code is kept in {nearby(copy)}"


def _as_graded(path: Path, data: bytes, result: Result) -> Source:
    try:
        source = parse_source(path, data)
    except Unloadable:
        source = None
    if source is None or source.text != result.source:
        raise KataError(
            f"{path} was saved again while the edit was being found, so it is left as it is.",
            "Run the command again.",
        )
    return source
