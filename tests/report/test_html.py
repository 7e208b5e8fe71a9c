from html.parser import HTMLParser

import pytest

from graders.record import Verdict
from graders.report.diff_layout import DiffRow, diff_rows
from graders.report.html import render_report
from graders.report.pages import prose
from graders.text import printable
from tests.report.page_samples import HOSTILE, bare, extreme, poisoned, wrong


class Page(HTMLParser):
    def __init__(self, *results, strict=False):
        super().__init__()
        self.elements, self.pieces = [], []
        self.feed(render_report(results, strict=strict).encode().decode())
        self.text = " ".join("".join(self.pieces).split())

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        if not self.elements or self.elements[-1][0] not in ("script", "style"):
            self.pieces.append(data)

    def values(self, attribute):
        return [attrs[attribute] for _, attrs in self.elements if attribute in attrs]


@pytest.mark.parametrize(
    "expected",
    [
        "Wrong answer 2 of 5 tests passed, 1 skipped",
        "error off-by-one every answer is 1 too low",
        "Every answer is 1 too low: hit to cog has 5 words.",
        "What to try Count the words, not the steps.",
        "seen.add(word) marks too late",
        "ladderLength('a', 'b', ['b']) ladderLength('hit', 'cog',",
        "Expected 5 Your code returned 4",
        "line 8, in ladderLength (990 times)",
        "hit → hot → dot → dog → cog",
        "Your code printed visiting hit",
        "Line 10 86%",
        "First difference from a correct search, at step 3.",
        "lot again",
        "*ot hot dot lot",
        "corridor 1.9 s / 600 ms Too slow. It ran out of time.",
    ],
)
def test_the_page_shows_each_part_of_the_record(expected):
    assert expected.replace(" ", "") in Page(wrong()).text.replace(" ", "")


@pytest.mark.parametrize("verdict", Verdict)
def test_a_bare_record_gives_its_verdict_and_no_empty_sections(verdict):
    page = Page(bare(verdict))
    assert page.values("data-verdict") == [verdict.value]
    assert not [tag for tag, _ in page.elements if tag in ("h2", "figure", "table")]


def test_strict_turns_a_warning_into_a_failure():
    warned = wrong()._replace(verdict=Verdict.PASSED, counterexample=None)
    clean = bare(Verdict.PASSED)
    assert "Passed, with 1 warning" in Page(warned).text
    assert "Failed on 1 warning" in Page(warned, strict=True).text
    assert "2 of 2 passed" in Page(warned, clean).text
    assert "1 of 2 passed" in Page(warned, clean, strict=True).text


def test_every_link_has_one_target_when_a_page_holds_several_results():
    page = Page(wrong(), extreme())
    ids = page.values("id")
    links = {href[1:] for href in page.values("href") if not href.startswith("data:")}
    assert len(ids) == len(set(ids))
    assert {"r1", "r2", "r1-L8", "r2-L10"} <= links <= set(ids)


def test_a_link_is_made_only_to_a_line_that_exists():
    page = Page(wrong()._replace(source="pass\n"))
    assert "Line 8" in page.text
    assert not [href for href in page.values("href") if href.startswith("#")]


def test_a_search_that_cannot_be_seen_gives_the_reason_and_no_player():
    result = wrong()
    replay = result.replay._replace(
        steps=(), layers=(), divergence=None, no_steps_reason="It recurses."
    )
    page = Page(result._replace(replay=replay, counterexample=None))
    assert "It recurses." in page.text
    assert "Expected5" in page.text.replace(" ", "")
    assert not page.values("data-go")


def test_a_case_stopped_inside_its_limit_is_not_shown_as_having_time_to_spare():
    case = wrong().cases[3]._replace(seconds=0.02)
    assert "corridor stopped at 20 ms Too slow." in Page(wrong()._replace(cases=(case,))).text


def test_a_counterexample_needs_no_picture():
    result = wrong()
    example = result.counterexample._replace(picture=None, actual_text="")
    page = Page(result._replace(counterexample=example, replay=None))
    assert "Your code did not return" in page.text
    assert not page.values("data-state")


def test_markup_and_control_characters_stay_text():
    page = Page(poisoned(wrong()))
    assert "img" not in {tag for tag, _ in page.elements}
    assert not page.values("onerror")
    assert printable(HOSTILE) in page.text
    assert page.text.isprintable()


def test_a_diff_drops_shared_indentation_and_marks_the_change():
    diff = "--- a\n+++ b\n@@ -1 +1 @@\n     if a:\n-        f(x + 1)\n+        f(x - 1)\n"
    assert diff_rows(diff)[1:] == [
        DiffRow("kept", "  ", "if a:"),
        DiffRow("removed", "-     ", "f(x ", "+", " 1)"),
        DiffRow("added", "+     ", "f(x ", "-", " 1)"),
    ]


def test_prose_sets_backticks_as_code_and_nothing_else():
    assert prose("`a<b` <i>`") == "<code>a&lt;b</code> &lt;i&gt;`"


def test_the_counterexample_leads_unless_an_error_was_named():
    def order(findings):
        classes = Page(wrong()._replace(findings=findings)).values("class")
        return [name for name in classes if name in ("diagnosis", "counterexample")]

    findings = wrong().findings
    lesser = tuple(finding for finding in findings if finding.severity.value != "error")
    assert order(findings) == ["diagnosis", "counterexample"]
    assert order(lesser) == order(()) == ["counterexample", "diagnosis"]
