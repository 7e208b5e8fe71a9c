"""Chooses a mock interview's problem, questions and follow-up."""

from collections.abc import Iterable, Sequence
from math import ceil
from random import Random

from graders.catalog import find_kata
from graders.catalog.base.kata import Family, Kata
from graders.catalog.interviews import interview_script
from graders.catalog.interviews.script import InterviewScript
from graders.errors import KataError
from graders.languages.base import LoadRefused
from graders.languages.registry import language, prepare
from graders.practice.curriculum import katas_on
from graders.practice.file_states import has_work
from graders.practice.history.models import Attempt, Mode, Sitting
from graders.practice.questions import problems, spoken, topics
from graders.practice.questions.kinds import Question
from graders.practice.questions.on_track import on_track
from graders.practice.questions.topics import draw
from graders.practice.session import AttemptOptions, Session
from graders.practice.tracks import Track, is_extra

_WARM_UP_QUESTIONS = 4
_SHORT_MAX_MINUTES = 15  # the longest target time in a short interview
_FOLLOW_UP_SHARE = 0.6  # of its target time, since much of the code is already written
_SHORT = "short"  # stored in place of the follow-up of a short interview


def draw_problem(session: Session, random: Random, *, is_short: bool) -> Kata:
    """Return the least recently seen problem of the track that the language supports."""
    preferred = language(session.workspace.language or session.workspace.usual_language())
    track = session.history.settings.track()
    katas = [kata for kata in katas_on(track) if interview_script(kata.name)]
    katas = [kata for kata in katas if track is Track.LADDERS or not is_extra(kata)]
    katas = [kata for kata in katas if kata.family is not Family.PARTS and preferred.supports(kata)]
    if is_short:
        katas = [kata for kata in katas if kata.target_minutes <= _SHORT_MAX_MINUTES]
    return _least_recent(session, katas, random)


def discard_interview(session: Session) -> Sitting:
    """Discard the latest interview and return it. Raise KataError unless it is unfinished."""
    latest = next(reversed(session.history.answers.interviews()), None)
    if latest is None or not latest.is_unfinished:
        raise KataError("There is no unfinished interview.", "`kata interview` starts one.")
    session.history.answers.discard_sitting(latest, session.clock.now())
    return latest


def require_script(kata: Kata) -> InterviewScript:
    """Return the kata's interview script, or raise KataError if it has none."""
    if script := interview_script(kata.name):
        return script
    raise KataError(
        f"There is no mock interview for {kata.name}.",
        f"`kata practice {kata.name} --exam` gives you a timed exam instead.",
    )


class MockInterview:
    """The problem, questions and follow-up of one mock interview.

    They are stored when the interview starts, so a resumed interview has the same ones.
    """

    def __init__(
        self, session: Session, sitting: Sitting, random: Random, *, is_short: bool
    ) -> None:
        assert sitting.kata
        self._session, self.sitting = session, sitting
        self._track = session.history.settings.track()
        self.kata = find_kata(sitting.kata)
        self.script = require_script(self.kata)
        self.follow_up = self._stored_follow_up(random, is_short)
        drawn: dict[str, Sequence[Question]] = {
            topics.RECOGNISE.name: self._draw_warm_up(random) if self.follow_up else [],
            topics.CLARIFY.name: [problems.clarifying(self.script)],
            topics.APPROACH.name: [problems.approach(self.script)],
            topics.COMPLEXITY.name: [problems.complexity(self.script)],
            topics.TRADEOFF.name: [],
        }
        if self.kata.name == "word_ladder":
            drawn[topics.COMPLEXITY.name] = [spoken.BUCKETS_TIME, spoken.BUCKETS_SPACE]
            drawn[topics.TRADEOFF.name] = [spoken.TRADEOFF]
        self.questions = {name: self._stored_questions(name, drawn[name]) for name in drawn}

    def attempt_at(self, kata: Kata) -> Attempt | None:
        attempts = self._session.history.attempts.in_sitting(self.sitting.id)
        return next((attempt for attempt in attempts if attempt.kata == kata.name), None)

    def session_after_coding(self) -> Session:
        """Return the session, set to the language of the first problem once that has started."""
        first = self.attempt_at(self.kata)
        return self._session.with_language(first.language) if first else self._session

    def follow_up_start(self) -> AttemptOptions:
        """Return how the follow-up starts: from its stub, plus the learner's previous solution."""
        assert self.follow_up
        code_language = self.session_after_coding().language_for(self.follow_up)
        path = self._session.workspace.with_language(code_language.id).solution_path(self.kata)
        try:
            solution = prepare(path, self.kata).text
        except (LoadRefused, KataError):
            solution = ""
        banner = f"{code_language.comment} Your solution to {self.kata.name}, to copy from.\n"
        parts = [code_language.stub(self.follow_up), banner + solution]
        source = "\n\n".join(parts[::-1] if "__future__" in solution else parts)
        minutes = ceil(self.follow_up.target_minutes * _FOLLOW_UP_SHARE)
        return AttemptOptions(Mode.FOLLOW_UP, minutes, self.sitting.id, source)

    def _draw_warm_up(self, random: Random) -> Sequence[Question]:
        spoilers, pool = {self.kata.name, *self.script.follow_ups}, topics.RECOGNISE.pool
        pool = [question for question in pool if getattr(question, "kata", None) not in spoilers]
        # Give missed questions no priority here: the learner has just seen their answers.
        records = self._session.history.answers.question_records()
        records = {id: record._replace(streak=1) for id, record in records.items()}
        return draw(topics.RECOGNISE._replace(size=_WARM_UP_QUESTIONS, pool=pool), records, random)

    def _stored_follow_up(self, random: Random, is_short: bool) -> Kata | None:
        session, log = self._session, self._session.history.answers
        by_id = {f"follow-up-{name}": find_kata(name) for name in self.script.follow_ups}
        supported = list(filter(session.language_for(self.kata).supports, by_id.values()))
        choices = list(filter(self._track.has, supported)) or supported or list(by_id.values())
        drawn = _SHORT if is_short else f"follow-up-{_least_recent(session, choices, random).name}"
        [stored] = log.store_questions(self.sitting, topics.FOLLOW_UP.name, [drawn])
        return None if stored == _SHORT else by_id.get(stored, choices[0])

    def _stored_questions(self, name: str, drawn: Sequence[Question]) -> list[Question]:
        topic, log = topics.TOPICS[name], self._session.history.answers
        if topic is topics.RECOGNISE:
            topic = on_track(topic, self._track)
        askable = (*topic.always, *topic.pool, *topic.unlocked_by_mock)
        by_id = {question.id: question for question in askable}
        stored = log.store_questions(self.sitting, name, [question.id for question in drawn])
        return [by_id[id] for id in stored if id in by_id]


def _least_recent(session: Session, katas: list[Kata], random: Random) -> Kata:
    """Return the kata seen longest ago. Among unseen ones, those asked often are likelier."""
    history = session.history
    gradings = history.gradings.latest([kata.name for kata in katas])
    sightings: Iterable[tuple[str | None, float]] = [
        *((kata.name, 1.0) for kata in katas if has_work(session.workspace, kata)),
        *((name, grading.at) for name, grading in gradings.items()),
        *((attempt.kata, attempt.started_at) for attempt in history.attempts.every()),
        *((interview.kata, interview.started_at) for interview in history.answers.interviews()),
    ]
    last_seen = dict(sorted(sightings, key=lambda sighting: sighting[1]))
    oldest = min(last_seen.get(kata.name, 0.0) for kata in katas)
    tied = [kata for kata in katas if last_seen.get(kata.name, 0.0) == oldest]
    return random.choices(tied, [1 + kata.companies for kata in tied])[0]
