import pytest

from graders.catalog.base.statement import render_stub
from graders.errors import KataError
from graders.practice import saved
from tests.practice.rig import GENES, START, write


def blank(desk):
    return saved.blank(desk.workspace, GENES, "reset", START)


def test_any_bytes_are_kept_exactly(desk):
    path, content = write(desk, ""), "café = 1\r\n".encode("utf-16")
    path.write_bytes(content)
    assert blank(desk).path.read_bytes() == content
    assert path.read_text(encoding="utf-8") == render_stub(GENES)


def test_a_missing_file_or_an_untouched_stub_is_not_kept(desk):
    assert blank(desk) is None
    assert blank(desk) is None
    assert saved.saved_work(desk.workspace, GENES) == []


def test_a_stub_with_only_a_comment_added_is_work(desk):
    write(desk, render_stub(GENES) + "# idea: go by layers\n")
    assert "go by layers" in blank(desk).path.read_text(encoding="utf-8")


def test_copies_made_in_one_second_do_not_collide_and_a_repeat_is_not_stored(desk):
    for source in ("first", "second", "second"):
        write(desk, source)
        blank(desk)
    shelf = saved.saved_work(desk.workspace, GENES)
    assert [(it.number, it.path.read_text()) for it in shelf] == [(1, "first"), (2, "second")]


def test_restoring_keeps_what_it_replaces(desk):
    write(desk, "first")
    first = blank(desk)
    path = write(desk, "second")
    kept = saved.restore(desk.workspace, GENES, first, START)
    assert (path.read_text(), kept.path.read_text()) == ("first", "second")


def test_nothing_is_replaced_if_the_copy_cannot_be_made(desk):
    path = write(desk, "precious")
    (desk.workspace.make_state_dir() / "saved").write_text("a file in the way")
    with pytest.raises(KataError, match="Cannot write"):
        blank(desk)
    assert path.read_text() == "precious"


def test_a_save_that_lands_during_the_copy_is_kept_too(desk, monkeypatch):
    real, late = saved.write_atomically, ["late"]

    def write_while_the_editor_saves(path, data):
        real(path, data)
        if late:
            write(desk, late.pop())

    write(desk, "early")
    monkeypatch.setattr(saved, "write_atomically", write_while_the_editor_saves)
    blank(desk)
    shelf = saved.saved_work(desk.workspace, GENES)
    assert [it.path.read_text() for it in shelf] == ["early", "late"]
