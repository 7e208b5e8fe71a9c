"""A quiz, and a mock interview: rounds of questions that end with a scorecard."""

from collections.abc import Sequence
from random import Random

from graders.catalog import find_kata
from graders.errors import KataError
from graders.practice.history.attempts import already_running
from graders.practice.history.facts import Attempt, Outcome, Sitting
from graders.practice.questions import topics
from graders.practice.questions.kinds import Question
from graders.practice.questions.spoken import INTERVIEW_KATA
from graders.practice.questions.topics import Topic, draw
from graders.practice.session import Session
from graders.screens.debrief import section
from graders.screens.live import timed
from graders.screens.live.examiner import Examiner
from graders.screens.live.prompts import read_line
from graders.screens.live.scorecard import Score, print_scorecard, score_coding, score_topic
from graders.screens.live.screen import Screen

RESUMABLE_SECONDS = 6 * 3600
BEFORE_CODING = (
    topics.RECOGNISE._replace(size=4),
    topics.CLARIFY,
    topics.APPROACH,
    topics.COMPLEXITY._replace(size=2),
    topics.TRADEOFF,
)
AFTER_CODING = (topics.FOLLOW_UP,)


def run_quiz(screen: Screen, session: Session, chosen: Sequence[Topic], random: Random) -> bool:
    """Returns whether every question was answered rightly and in time."""
    sitting = session.history.answers.begin_sitting("quiz", session.clock.now())
    examiner = Examiner(screen, session, sitting)
    screen.say("Each question is timed. Ctrl-C stops, and the answers so far are kept.", "dim")
    finished = False
    try:
        for topic in chosen:
            examiner.ask_round(topic, draw(topic, session.history.answers.last_asked(), random))
        session.history.answers.finish_sitting(sitting, session.clock.now())
        finished = True
    except EOFError:
        _broken_off(
            screen, session, sitting, "The quiz stopped early. Your answers so far are kept."
        )
    scores = _scores(session, sitting, chosen)
    print_scorecard(screen.console, scores)
    return finished and all(score.passed for score in scores)


def run_interview(
    screen: Screen,
    session: Session,
    random: Random,
    *,
    minutes: float | None,
    new: bool,
    poll: bool,
) -> bool:
    """Returns whether it was finished with every part passed."""
    sitting = _interview_sitting(screen, session, new=new)
    examiner = Examiner(screen, session, sitting)
    questions = _interview_questions(session, sitting, random)
    try:
        for topic in BEFORE_CODING:
            examiner.ask_round(topic, questions[topic.name])
        attempt = _coding(screen, session, sitting, minutes, poll=poll)
        if attempt.outcome is Outcome.RUNNING:
            return False
        for topic in AFTER_CODING:
            _wait(screen, "Enter for the follow-up question:")
            examiner.ask_round(topic, questions[topic.name])
    except EOFError:
        _broken_off(screen, session, sitting, "Stopped. `kata interview` carries on from here.")
        return False
    session.history.answers.finish_sitting(sitting, session.clock.now())
    scores = [
        *_scores(session, sitting, BEFORE_CODING),
        score_coding(attempt),
        *_scores(session, sitting, AFTER_CODING),
    ]
    print_scorecard(screen.console, scores)
    return all(score.passed for score in scores)


def _interview_sitting(screen: Screen, session: Session, *, new: bool) -> Sitting:
    """The interview that was broken off a short while ago, or else a new one."""
    now, running = session.clock.now(), session.history.attempts.running()
    latest = next(reversed(session.history.answers.interviews()), None)
    if running and (new or latest is None or running.sitting_id != latest.id):
        raise already_running(running)
    if latest and latest.finished_at is None and not new:
        recent = now - latest.started_at < RESUMABLE_SECONDS
        if running or recent:
            screen.say("Carrying on with your interview. (`--new` starts afresh.)", "bold")
            return latest
    sitting = session.history.answers.begin_sitting("interview", now)
    screen.say("Mock interview: about half an hour", "bold")
    screen.say(
        "Recognition, clarifying questions, approach and complexity, timed coding, a follow-up. "
        "Answer aloud, as you would on the day. Ctrl-C stops; `kata interview` carries on."
    )
    return sitting


def _interview_questions(
    session: Session, sitting: Sitting, random: Random
) -> dict[str, list[Question]]:
    """By topic. All are settled at the start, so that breaking off changes none of them."""
    log = session.history.answers
    last_asked, questions = log.last_asked(), {}
    for topic in (*BEFORE_CODING, *AFTER_CODING):
        known = {question.id: question for question in (*topic.always, *topic.pool)}
        drawn = [question.id for question in draw(topic, last_asked, random)]
        settled = log.settle_questions(sitting, topic.name, drawn)
        questions[topic.name] = [known[it] for it in settled if it in known]
    return questions


def _coding(
    screen: Screen, session: Session, sitting: Sitting, minutes: float | None, *, poll: bool
) -> Attempt:
    attempt = session.history.attempts.in_sitting(sitting.id)
    if attempt and attempt.outcome is not Outcome.RUNNING:
        return attempt
    kata = find_kata(INTERVIEW_KATA)
    screen.console.print(section("Coding"))
    if attempt:
        attempt = timed.resume(screen.console, session, kata, attempt)
    else:
        _wait(screen, "Have your editor ready. Enter starts the clock:")
        attempt = timed.start(screen.console, session, kata, minutes, sitting.id)
    return timed.work(screen, session, kata, attempt, poll=poll)


def _wait(screen: Screen, prompt: str) -> None:
    if screen.keyboard.reads_keys:
        read_line(screen, prompt)


def _scores(session: Session, sitting: Sitting, chosen: Sequence[Topic]) -> list[Score]:
    answers = session.history.answers.in_sitting(sitting)
    return [score for topic in chosen if (score := score_topic(topic, answers))]


def _broken_off(screen: Screen, session: Session, sitting: Sitting, message: str) -> None:
    screen.hide_footer()
    if not session.history.answers.in_sitting(sitting):
        raise KataError(
            "The input ended before the first answer.",
            "Run this in a terminal, or pipe in one answer per line.",
        )
    screen.say(f"\n{message}", "yellow")
