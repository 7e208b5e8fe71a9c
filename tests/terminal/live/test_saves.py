import os
import time

import pytest

from graders.terminal.live import saves
from graders.terminal.live.saves import SaveWatcher


def in_place(path):
    path.write_text("new")


def by_rename(path):
    path.rename(path.with_suffix(".py~"))
    path.with_suffix(".swp").write_text("new")
    path.with_suffix(".swp").rename(path)


def within_one_tick_of_the_disks_clock(path):
    before = path.stat()
    path.write_text("new")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def no_watches_left(*_, **__):
    raise OSError("OS file watch limit reached")


@pytest.mark.parametrize("save", [in_place, by_rename, within_one_tick_of_the_disks_clock])
@pytest.mark.parametrize("mode", ["events", "polling", "events never arrive", "cannot watch"])
def test_a_save_is_seen_and_other_files_are_not(tmp_path, monkeypatch, save, mode):
    monkeypatch.setattr(saves, "POLL_MS", 20)
    path, untouched, elsewhere = tmp_path / "kata.py", tmp_path / "other.py", tmp_path / "quiet"
    path.write_text("old")
    untouched.write_text("old")
    elsewhere.mkdir()
    if mode == "cannot watch":
        monkeypatch.setattr("watchfiles.watch", no_watches_left)
    folder = elsewhere if mode == "events never arrive" else tmp_path

    with SaveWatcher(folder, [path, untouched], poll=mode == "polling") as watcher:
        (tmp_path / "notes.txt").write_text("not a kata")
        save(path)
        while not (seen := watcher.take()):
            time.sleep(0.005)
    assert seen == [path]
