"""Every id that a learner can meet has a page, and a row in the manual."""

import re
from pathlib import Path

from graders.diagnosis.registry import all_checks
from graders.diagnosis.symptoms import NEUTRAL_IDS, SYMPTOM_IDS, WRONG_ANSWER_ID
from graders.record import GENERIC_BUG_ID
from graders.topics.index import all_topics, grouped_topics
from graders.topics.language_bugs import LANGUAGE_BUGS
from graders.topics.loading import LOADING

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "faults.md").read_text(encoding="utf-8")
LISTED_IDS = re.findall(r"(?m)^\| `([\w-]+)` \|", MANUAL)
CHECK_IDS = {check.id for check in all_checks()}
LOADING_IDS = {topic.id for topic in LOADING}


def test_every_id_raised_outside_a_check_has_a_page():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "graders").rglob("*.py"))
    raised = re.findall(
        r'\b(?:(?:Unloadable|Finding)\(\s*|id, detail = )"([\w-]+)"', "".join(sources)
    )
    assert set(raised) - CHECK_IDS == LOADING_IDS


def test_every_topic_is_listed_and_no_name_is_shared():
    topics = all_topics()
    names = [name for topic in topics for name in (topic.id, *topic.aliases)]
    assert len(names) == len(set(names))
    listed = {topic.id for group in grouped_topics().values() for topic in group}
    assert listed == {topic.id for topic in topics}


def test_the_manual_has_one_row_for_each_id():
    others = {GENERIC_BUG_ID, WRONG_ANSWER_ID, *(topic.id for topic in LANGUAGE_BUGS)}
    assert sorted(LISTED_IDS) == sorted(CHECK_IDS | LOADING_IDS | others)


def test_the_manual_gives_each_check_its_severity():
    sections = dict(re.findall(r"(?ms)^## (.+?)$(.*?)(?=^## |\Z)", MANUAL))
    for check in all_checks():
        [heading] = [name for name, text in sections.items() if f"| `{check.id}` |" in text]
        default = {"Warnings": "warning", "Notes": "note"}.get(heading, "error")
        _, _, exceptions = sections[heading].rpartition("|")  # the text below the table
        if check.severity.value != default:
            assert f"`{check.id}`" in exceptions and check.severity.value in exceptions, check.id


def test_the_ids_of_symptoms_exist_and_the_neutral_ones_are_in_the_manual():
    assert SYMPTOM_IDS < CHECK_IDS
    [section] = re.findall(r"(?ms)^## Proved or only seen$(.*?)^## ", MANUAL)
    assert all(f"`{id}`" in section for id in NEUTRAL_IDS.values())
