"""Answers a candidate's clarifying questions on one kata."""

import re
from collections.abc import Callable, Collection, Mapping

from graders.catalog import find_kata
from graders.catalog.base.kata import Kata
from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification, match_clarifications
from graders.languages.names import DEFAULT
from graders.languages.registry import language
from graders.languages.statement import example_lines
from graders.practice.questions.sentence_search import (
    best_sentence,
    clear_match,
    similarities,
    split_sentences,
)

_TOPICS_OFFERED = 3  # more would give away most of a kata's questions


def _example(kata: Kata) -> str:
    return "\n" + "\n".join(example_lines(kata, language(DEFAULT), kata.statement.examples[0]))


def _declaration(kata: Kata) -> str:
    return "\n" + "\n".join(language(DEFAULT).declarations(kata.signature))


def _sizes(kata: Kata) -> str:
    ranges = [rule for rule in kata.statement.constraints if re.search(r"\b[0-2] to \d", rule)]
    return " ".join(ranges or kata.statement.constraints[:1])


def _result(kata: Kata) -> str:
    sentences = split_sentences(kata.statement.text)
    return next((text for text in sentences if "return" in text.lower()), _declaration(kata))


# Questions that fit any problem. A kata's own answer takes precedence.
_GENERAL: dict[Clarification, Callable[[Kata], str]] = {
    ask.EXAMPLE: _example,
    ask.SIGNATURE: _declaration,
    ask.SMALLEST: _sizes,
    ask.RESULT: _result,
    ask.MODIFY_INPUT: lambda _: "You may change the input, but tell me if you do.",
    ask.VALID_INPUT: lambda _: "Yes. It always meets the constraints, so you need not check it.",
    ask.EFFICIENCY: lambda _: "As fast as you can make it. Let the size of the input guide you.",
    ask.LIBRARIES: lambda _: "Yes, use anything in your language's standard library.",
}
# Questions that many statements answer, and the words that mark the sentences which do.
_IN_THE_STATEMENT = {
    ask.LETTERS: r"a to z|lowercase|A, C, G",
    ask.LENGTHS: r"same length|lengths may",
    ask.SAME_ENDS: r"are different|may equal",
    ask.DUPLICATES: r"duplicat|may repeat|listed twice",
    ask.MOVES: r"^(?:In one|One|A|Each) (?:move|step|turn|mutation)|(?:exactly )?one letter",
    ask.VALUES: r'\b[01]"? is ',
}


class Interviewer:
    """Knows a kata's prepared answers, and answers other usual questions from its statement."""

    def __init__(self, kata: str, answers: Mapping[Clarification, str]) -> None:
        self._kata, self._prepared = find_kata(kata), answers
        statement = self._kata.statement
        self._sentences = [*split_sentences(statement.text), *statement.constraints]
        stated = {
            topic: " ".join(filter(re.compile(words).search, self._sentences))
            for topic, words in _IN_THE_STATEMENT.items()
            if not match_clarifications(topic.question, answers)
        }
        self._answers = {topic: text for topic, text in stated.items() if text} | dict(answers)
        asked = {topic.question for topic in answers}
        others = (topic for topic in (*self._answers, *_GENERAL) if topic.question not in asked)
        self._topics = [*answers, *others]  # the first wins a tie

    def topics_in(self, line: str) -> list[Clarification]:
        """Return the known questions that a line asks: by their keywords, or else by their text."""
        if topics := match_clarifications(line, self._topics):
            return topics
        index = clear_match(line, self._texts(self._topics))
        return [] if index is None else [self._topics[index]]

    def answer(self, topic: Clarification) -> str:
        return self._answers.get(topic) or _GENERAL[topic](self._kata)

    def nearest_topics(self, line: str, asked: Collection[Clarification]) -> list[Clarification]:
        """Return the questions not yet asked that a line most likely means, the nearest first."""
        topics = [topic for topic in self._topics if topic not in asked]
        scores = dict(zip(topics, similarities(line, self._texts(topics))))
        return sorted(topics, key=lambda topic: -scores[topic])[:_TOPICS_OFFERED]

    def related_sentence(self, line: str) -> str | None:
        """Return a sentence of the statement that may answer an unknown question, or None."""
        prepared = split_sentences(" ".join(self._prepared.values()))
        return best_sentence(line, self._sentences + prepared)

    def _texts(self, topics: list[Clarification]) -> list[str]:
        return [f"{topic.question} {self._answers.get(topic, '')}" for topic in topics]
