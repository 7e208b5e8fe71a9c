"""A quiz, and a mock interview: rounds of questions that end with a scorecard."""

from collections.abc import Sequence
from random import Random

from graders.catalog import find_kata
from graders.errors import KataError
from graders.practice.debrief import section
from graders.practice.desk import Desk
from graders.practice.history.attempts import already_running
from graders.practice.history.facts import Attempt, Outcome, Sitting
from graders.practice.live import timed
from graders.practice.live.examiner import Examiner
from graders.practice.live.prompts import read_line
from graders.practice.live.scorecard import Score, print_scorecard, score_coding, score_topic
from graders.practice.live.screen import Screen
from graders.practice.questions import topics
from graders.practice.questions.kinds import Question
from graders.practice.questions.spoken import INTERVIEW_KATA
from graders.practice.questions.topics import Topic, draw

RESUMABLE_SECONDS = 6 * 3600
BEFORE_CODING = (
    topics.RECOGNISE._replace(size=4),
    topics.CLARIFY,
    topics.APPROACH,
    topics.COMPLEXITY._replace(size=2),
    topics.TRADEOFF,
)
AFTER_CODING = (topics.FOLLOW_UP,)


def run_quiz(screen: Screen, desk: Desk, chosen: Sequence[Topic], random: Random) -> bool:
    """Returns whether every question was answered rightly and in time."""
    sitting = desk.history.answers.begin_sitting("quiz", desk.clock.now())
    examiner = Examiner(screen, desk, sitting)
    screen.say("Each question is timed. Ctrl-C stops, and the answers so far are kept.", "dim")
    finished = False
    try:
        for topic in chosen:
            examiner.ask_round(topic, draw(topic, desk.history.answers.last_asked(), random))
        desk.history.answers.finish_sitting(sitting, desk.clock.now())
        finished = True
    except EOFError:
        _broken_off(screen, desk, sitting, "The quiz stopped early. Your answers so far are kept.")
    scores = _scores(desk, sitting, chosen)
    print_scorecard(screen.console, scores)
    return finished and all(score.passed for score in scores)


def run_interview(
    screen: Screen, desk: Desk, random: Random, *, minutes: float | None, new: bool, poll: bool
) -> bool:
    """Returns whether it was finished with every part passed."""
    sitting = _interview_sitting(screen, desk, new=new)
    examiner = Examiner(screen, desk, sitting)
    questions = _interview_questions(desk, sitting, random)
    try:
        for topic in BEFORE_CODING:
            examiner.ask_round(topic, questions[topic.name])
        attempt = _coding(screen, desk, sitting, minutes, poll=poll)
        if attempt.outcome is Outcome.RUNNING:
            return False
        for topic in AFTER_CODING:
            _wait(screen, "Enter for the follow-up question:")
            examiner.ask_round(topic, questions[topic.name])
    except EOFError:
        _broken_off(screen, desk, sitting, "Stopped. `kata interview` carries on from here.")
        return False
    desk.history.answers.finish_sitting(sitting, desk.clock.now())
    scores = [
        *_scores(desk, sitting, BEFORE_CODING),
        score_coding(attempt),
        *_scores(desk, sitting, AFTER_CODING),
    ]
    print_scorecard(screen.console, scores)
    return all(score.passed for score in scores)


def _interview_sitting(screen: Screen, desk: Desk, *, new: bool) -> Sitting:
    """The interview that was broken off a short while ago, or else a new one."""
    now, running = desk.clock.now(), desk.history.attempts.running()
    latest = next(reversed(desk.history.answers.interviews()), None)
    if running and (new or latest is None or running.sitting_id != latest.id):
        raise already_running(running)
    if latest and latest.finished_at is None and not new:
        recent = now - latest.started_at < RESUMABLE_SECONDS
        if running or recent:
            screen.say("Carrying on with your interview. (`--new` starts afresh.)", "bold")
            return latest
    sitting = desk.history.answers.begin_sitting("interview", now)
    screen.say("Mock interview: about half an hour", "bold")
    screen.say(
        "Recognition, clarifying questions, approach and complexity, timed coding, a follow-up. "
        "Answer aloud, as you would on the day. Ctrl-C stops; `kata interview` carries on."
    )
    return sitting


def _interview_questions(desk: Desk, sitting: Sitting, random: Random) -> dict[str, list[Question]]:
    """By topic. All are settled at the start, so that breaking off changes none of them."""
    log = desk.history.answers
    last_asked, questions = log.last_asked(), {}
    for topic in (*BEFORE_CODING, *AFTER_CODING):
        known = {question.id: question for question in (*topic.always, *topic.pool)}
        drawn = [question.id for question in draw(topic, last_asked, random)]
        settled = log.settle_questions(sitting, topic.name, drawn)
        questions[topic.name] = [known[it] for it in settled if it in known]
    return questions


def _coding(
    screen: Screen, desk: Desk, sitting: Sitting, minutes: float | None, *, poll: bool
) -> Attempt:
    attempt = desk.history.attempts.in_sitting(sitting.id)
    if attempt and attempt.outcome is not Outcome.RUNNING:
        return attempt
    kata = find_kata(INTERVIEW_KATA)
    screen.console.print(section("Coding"))
    if attempt:
        attempt = timed.resume(screen.console, desk, kata, attempt)
    else:
        _wait(screen, "Have your editor ready. Enter starts the clock:")
        attempt = timed.start(screen.console, desk, kata, minutes, sitting.id)
    return timed.work(screen, desk, kata, attempt, poll=poll)


def _wait(screen: Screen, prompt: str) -> None:
    if screen.keyboard.reads_keys:
        read_line(screen, prompt)


def _scores(desk: Desk, sitting: Sitting, chosen: Sequence[Topic]) -> list[Score]:
    answers = desk.history.answers.in_sitting(sitting)
    return [score for topic in chosen if (score := score_topic(topic, answers))]


def _broken_off(screen: Screen, desk: Desk, sitting: Sitting, message: str) -> None:
    screen.hide_footer()
    if not desk.history.answers.in_sitting(sitting):
        raise KataError(
            "The input ended before the first answer.",
            "Run this in a terminal, or pipe in one answer per line.",
        )
    screen.say(f"\n{message}", "yellow")
