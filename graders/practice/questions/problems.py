"""The questions on one problem, made from its brief."""

from graders.catalog.briefs.brief import Brief
from graders.practice.questions.kinds import Clarifying, Complexity, Spoken

HOW = "How will you solve it, and why is the answer right?"


def clarifying(brief: Brief) -> Clarifying:
    return Clarifying(_id("clarify", brief), brief.pitch, brief.kata, brief.answers)


def approach(brief: Brief) -> Spoken:
    points = brief.editorial.idea, brief.editorial.why, brief.editorial.crux
    return Spoken(_id("approach", brief), f"{brief.pitch} {HOW}", points, needed=2, limit=120)


def complexity(brief: Brief) -> Complexity:
    prompt, accepted = brief.order
    return Complexity(
        f"time-{brief.kata}", f"{brief.kata}: {prompt}", accepted, brief.editorial.cost
    )


def _id(topic: str, brief: Brief) -> str:
    """The history holds word_ladder's questions under the bare name."""
    return topic if brief.kata == "word_ladder" else f"{topic}-{brief.kata}"
