"""Builds the questions on one kata from its interview script."""

from graders.catalog.interviews.script import InterviewScript
from graders.practice.questions.kinds import ClarifyingRound, ComplexityQuestion, OpenQuestion

APPROACH_PROMPT = "How will you solve it, and why is your approach correct?"


def clarifying(script: InterviewScript) -> ClarifyingRound:
    return ClarifyingRound(_id("clarify", script), script.problem, script.kata, script.answers)


def approach(script: InterviewScript) -> OpenQuestion:
    points = script.editorial.idea, script.editorial.why, script.editorial.pitfall
    return OpenQuestion(
        _id("approach", script), f"{script.problem} {APPROACH_PROMPT}", points, needed=2, limit=120
    )


def complexity(script: InterviewScript) -> ComplexityQuestion:
    prompt, accepted = script.complexity
    name, reason = script.kata, script.editorial.cost
    return ComplexityQuestion(f"time-{name}", f"{name}: {prompt}", accepted, reason, script.sizes)


def _id(topic: str, script: InterviewScript) -> str:
    """Return the question's id. Stored histories use the topic name alone for word_ladder."""
    return topic if script.kata == "word_ladder" else f"{topic}-{script.kata}"
