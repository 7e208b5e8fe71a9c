import shutil

import pytest

from graders.grading.tracing import trace
from graders.record import Fix, Verdict
from graders.report.html import render_report
from graders.resources import REFERENCE
from graders.text import printable
from tests.report.page_samples import (
    HOSTILE,
    WORDS,
    bare,
    extreme,
    poisoned,
    replay_of,
    search_of,
    wrong,
)

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")


@pytest.fixture(scope="module")
def phone():
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        yield browser.new_page(viewport={"width": 360, "height": 740})
        browser.close()


@pytest.fixture
def show(phone, tmp_path):
    """Opens a report, and checks afterwards that it asked for nothing and raised nothing."""
    file = tmp_path / "report.html"
    events = []

    def record(event):
        events.append(getattr(event, "url", event))

    def open_report(*results):
        file.write_text(render_report(results), encoding="utf-8")
        phone.goto(file.as_uri())
        return phone

    # A request that the page's own policy blocks shows up on the console.
    kinds = ("request", "console", "pageerror", "dialog")
    for kind in kinds:
        phone.on(kind, record)
    yield open_report
    for kind in kinds:
        phone.remove_listener(kind, record)
    assert events == [file.as_uri()]


def states(page, selector):
    return page.locator(f".player {selector}").evaluate_all("all => all.map(n => n.dataset.state)")


def test_keys_and_buttons_step_through_the_queue(show):
    page = show(wrong())
    assert page.inner_text(".position") == "Step 3 of 10"
    assert page.locator(".queue .word").all_inner_texts() == ["lot", "lot again", "dog"]
    assert states(page, "[data-phase=dequeued]") == ["dot"]
    assert states(page, ".node.repeat") == ["lot"]

    page.locator(".player").scroll_into_view_if_needed()
    page.keyboard.press("ArrowLeft")
    assert states(page, "[data-phase=queued]") == ["dot", "lot"]
    assert states(page, ".node.repeat") == []

    page.focus(".player")
    presses = [("Home", 0), ("ArrowLeft", 0), ("End", 10), ("ArrowRight", 10), ("d", 3)]
    for key, step in presses:
        page.keyboard.press(key)
        assert page.inner_text(".position") == f"Step {step} of 10"

    page.click("[data-go=next]")
    page.focus(".player input")
    page.keyboard.press("ArrowRight")
    assert page.inner_text(".position") == "Step 5 of 10"


def test_a_missed_neighbor_is_marked_and_each_replay_has_its_own_keys(show):
    blind = wrong()._replace(replay=replay_of(search_of(WORDS), blind_to="dot"))
    page = show(blind, wrong())
    assert states(page, "[data-phase=missed]") == ["dot"]
    assert page.locator(".narration").first.inner_text().endswith("enqueues lot but misses dot")
    page.focus("#r2 .player")
    page.keyboard.press("ArrowRight")
    steps = [text.split()[1] for text in page.locator(".position").all_inner_texts()]
    assert steps == ["2", "4"]


def test_keys_go_to_the_replay_in_view_and_not_to_one_that_only_has_the_focus(show):
    page = show(wrong(), wrong())
    page.focus("#r1 .player")
    page.locator("#r2 .player").evaluate("player => player.scrollIntoView()")
    page.keyboard.press("ArrowRight")
    assert [text.split()[1] for text in page.locator(".position").all_inner_texts()] == ["3", "4"]


def test_the_replay_plays_until_it_is_paused_or_ends(show):
    page = show(wrong())
    page.evaluate("void (window.setInterval = (tick) => (window.tick = tick, 1))")
    page.click(".play")
    page.evaluate("tick(), tick()")
    assert (page.inner_text(".position"), page.inner_text(".play")) == ("Step 5 of 10", "Pause")
    page.keyboard.press("k")
    assert page.inner_text(".play") == "Play"
    page.click(".play")
    page.evaluate("for (let step = 5; step < 10; step++) tick()")
    assert (page.inner_text(".position"), page.inner_text(".play")) == ("Step 10 of 10", "Play")


def test_a_board_shows_the_queue_and_the_visited_cells(show):
    replay = trace(REFERENCE / "rotting_oranges.py", None, "[[2,1,1],[0,0,2]]", 0)
    page = show(wrong()._replace(replay=replay))
    assert states(page, "[data-phase=queued]") == ["0 0", "1 2"]
    page.click("[data-go=next]")
    assert states(page, "[data-phase=dequeued]") == ["0 0"]
    assert states(page, ".node.marked") == ["0 1"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def fill_of(page, selector):
    return page.locator(selector).first.evaluate("node => getComputedStyle(node).fill")


def test_a_wall_in_the_queue_looks_queued(show):
    replay = trace(REFERENCE / "obstacle_path.py", None, "[[0,1,0],[0,1,0],[1,1,0]], 1", 0)
    page = show(wrong()._replace(replay=replay))
    page.click("[data-go=next]")
    queued_wall = fill_of(page, ".wall[data-phase=queued] rect")
    assert queued_wall == fill_of(page, ".node:not(.wall)[data-phase=queued] rect")
    assert queued_wall != fill_of(page, ".wall[data-phase=unseen] rect")


def test_queued_cells_outside_the_board_are_listed(show):
    replay = trace(REFERENCE / "knight_moves.py", None, "4, 4", 0)
    page = show(wrong()._replace(replay=replay))
    assert not page.inner_text(".off-picture")
    page.click("[data-go=last]")
    undrawn = {entry.state for entry in replay.steps[-1].queue} - set(replay.picture.board.squares)
    listed = page.locator(".off-picture .queued").all_inner_texts()
    assert listed and set(listed) <= undrawn


def test_a_path_on_a_grid_reads_as_coordinates(show):
    example = wrong().counterexample._replace(path=("(0, 0)", "(1, 1)"))
    assert show(wrong()._replace(counterexample=example)).inner_text(".states") == "(0, 0) → (1, 1)"


def test_the_call_and_the_imports_are_copied_separately(show):
    example = wrong().counterexample._replace(imports=("import heapq",), earlier_calls=())
    page = show(wrong()._replace(counterexample=example))
    assert page.inner_text(".call pre") == example.call
    assert page.inner_text(".imports pre") == "import heapq"


def test_on_a_phone_the_change_is_in_view_and_the_queue_is_near_the_controls(show):
    line = " " * 20 + "queue.append((neighbor_of_the_current_word, length_so_far + {}))\n"
    fix = Fix((11,), f"--- a\n+++ b\n@@ -11 +11 @@\n-{line.format(2)}+{line.format(1)}", "")
    page = show(extreme()._replace(repair=fix))
    page.click(".repair summary")
    change, controls, queue = (
        page.locator(selector).bounding_box() for selector in (".added mark", ".controls", ".queue")
    )
    assert change["x"] + change["width"] <= 360
    assert 0 < queue["y"] - controls["y"] < 300


def test_nothing_overflows_a_phone_and_hostile_text_stays_text(show):
    page = show(extreme(), poisoned(wrong()), bare(Verdict.NOT_LOADED))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("img").count() == 0
    assert page.text_content("#r2 .narration .dequeued") == printable("dot" + HOSTILE)
    assert page.get_attribute("#r2 [data-phase=dequeued]", "data-state") == printable(
        "dot" + HOSTILE
    )


def test_the_theme_follows_the_system(show):
    page = show(bare(Verdict.PASSED))
    reds = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        color = page.evaluate("getComputedStyle(document.body).backgroundColor")
        reds.append(int(color.removeprefix("rgb(").split(",")[0]))
    assert reds[0] < 64 < 192 < reds[1]
