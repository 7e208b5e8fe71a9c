"""Lists the topics of `kata explain`, and finds one by name."""

import re
from difflib import get_close_matches

from graders.catalog import lookup
from graders.errors import KataError
from graders.text import clip, series
from graders.topics import (
    algorithms,
    approaches,
    bugs,
    language_bugs,
    languages,
    loading,
    python_pitfalls,
)
from graders.topics.mistakes import all_mistakes
from graders.topics.topic import Topic

GROUPS = (
    *bugs.GROUPS.values(),
    python_pitfalls.GROUP,
    language_bugs.GROUP,
    loading.GROUP,
    approaches.GROUP,
    algorithms.GROUP,
    languages.GROUP,
)


def all_topics(*, full: bool = False) -> list[Topic]:
    """Return every topic. With `full`, the page for a bug shows its whole example."""
    topics = []
    for mistake in all_mistakes():
        page = bugs.bug_topic(mistake, full=full)
        topics.append(
            approaches.with_all_pairs_complexity(page) if page.id == "all-pairs" else page
        )
    topics += [*python_pitfalls.PITFALLS, *language_bugs.LANGUAGE_BUGS, *loading.LOADING]
    topics += [*approaches.approach_topics(), *algorithms.algorithm_topics()]
    return [*topics, *languages.LANGUAGES]


def grouped_topics() -> dict[str, list[Topic]]:
    """Return the topics under each heading of the index."""
    topics = all_topics()
    return {group: [topic for topic in topics if group in topic.groups] for group in GROUPS}


def normalize_name(name: str) -> str:
    """Return a typed name in the form of an id: "Off by_one" becomes "off-by-one"."""
    return re.sub(r"[\s_]+", "-", name.strip().lower())


def find_topic(name: str, *, full: bool = False) -> Topic:
    """Return the topic with this id or alias, or raise a KataError that suggests similar ones."""
    topics = {key: topic for topic in all_topics(full=full) for key in (topic.id, *topic.aliases)}
    wanted = normalize_name(name)
    if wanted in topics:
        return topics[wanted]
    raise KataError(
        f"There is no topic called {clip(name, 60)!r}.",
        f"{_suggestion(wanted, topics)}`kata explain` lists them all.",
    )


def _suggestion(wanted: str, topics: dict[str, Topic]) -> str:
    if kata := lookup(wanted):
        return f"For that kata, try `kata show {kata.name}`. "
    # One word of a name is enough, even if it is misspelled.
    words = {word for key in topics for word in key.split("-")}
    parts = [wanted, *get_close_matches(wanted, words, n=1, cutoff=0.8)]
    containing = [key for key in topics if any(len(part) > 2 and part in key for part in parts)]
    keys = containing or get_close_matches(wanted, topics, n=1)
    ids = list(dict.fromkeys(topics[key].id for key in keys))[:4]
    return f"Did you mean {series(ids, 'or')}? " if ids else ""
