"""The errors about loading a file that are worded the same way in every language."""

from graders.catalog.base.signature import Signature
from graders.languages.reading import Unloadable
from graders.sandbox.endings import ending_text
from graders.sandbox.messages import Outcome
from graders.text import plural


def no_kata() -> Unloadable:
    """Return the error for a file that does not show which kata it solves."""
    return Unloadable(
        "missing-function",
        "cannot tell which kata this file solves",
        "The file does not define the function of any kata, such as `ladderLength`, "
        "`minMutation` or `openLock`.",
        "Use the function name that `kata show KATA` prints. To add a problem that the kit lacks, "
        "run `kata new NAME`, or `kata new NAME --from FILE` with a trusted Python solution.",
    )


def missing_function(name: str, declaration: str, where: str = "your code") -> Unloadable:
    return Unloadable(
        "missing-function",
        f"{where} does not define `{name}`",
        f"The tests call `{name}`, so none of them could run.",
        f"Define `{declaration}`.",
    )


def missing_method(owner: str, name: str, advice: str, line: int | None = None) -> Unloadable:
    title = f"your `{owner}` has no method `{name}`"
    message = f"The tests create a `{owner}` object and call `{name}` on it."
    return Unloadable("missing-function", title, message, advice, line)


def wrong_parameter_count(
    name: str, count: int, signature: Signature, advice: str, line: int
) -> Unloadable:
    """Return the error for a function whose `count` parameters do not fit the kata's call."""
    passed = signature.parameters
    return Unloadable(
        "wrong-signature",
        f"`{name}` takes {plural(count, 'parameter')}, but the problem passes {len(passed)}",
        f"The tests call `{name}({', '.join(passed)})`.",
        advice,
        line,
        "declared here",
    )


def top_level_error(failure: Outcome, line: int | None, advice: str) -> Unloadable:
    """Return the error for code that failed while the file was being loaded."""
    place = f"Line {line}" if line else "Your code"
    message = f"{place} failed while the file was being loaded, so no test was run."
    title = f"top-level code {ending_text(failure)}"
    return Unloadable("top-level-error", title, message, advice, line, "failed here")
