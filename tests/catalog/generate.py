"""Rewrites the stubs in katas/ and the tables of docs/katas.md: `python3 run.py generate`."""

import re

from graders.catalog import all_katas
from graders.catalog.base.kata import Family
from graders.grading.grader import is_started
from graders.languages.python.language import LANGUAGE as PYTHON
from graders.resources import REFERENCE

ROOT = REFERENCE.parent
MANUAL = ROOT / "docs" / "katas.md"


def stub_path(kata):
    return ROOT / "katas" / f"{kata.name}.py"


def has_a_learners_code(kata):
    """Return whether the stub was edited, as it is when a clone serves as the workspace."""
    return stub_path(kata).exists() and is_started(stub_path(kata), kata)


def call_text(signature):
    return f"{signature.name}({', '.join(signature.parameters)})"


def signature_text(signature):
    if not signature.methods:
        return f"`{call_text(signature)}`"
    methods = ", ".join(f"`{call_text(method)}`" for method in signature.methods)
    return f"`class {call_text(signature).removesuffix('()')}`: {methods}"


def row(*cells):
    return "| " + " | ".join(str(cell).replace("|", r"\|") for cell in cells) + " |"


def members(family):
    return [kata for kata in all_katas() if kata.family is family]


def signature_rows():
    yield row("Kata", "Signature", "Returns", "Target minutes")
    yield "|---|---|---|---|"
    for family in filter(members, Family):
        yield f"| **{family.value}** ||||"
        for kata in members(family):
            name = f"`{kata.name}` (LC {kata.leetcode})" if kata.leetcode else f"`{kata.name}`"
            signature = signature_text(kata.signature)
            yield row(name, signature, kata.summary.returns, kata.target_minutes)


def approach_rows():
    yield row("Kata", "Passes", "Fails")
    yield "|---|---|---|"
    for family in filter(members, Family):
        for kata in members(family):
            if kata.summary.passes:
                yield row(f"`{kata.name}`", kata.summary.passes, kata.summary.fails)


def current_manual():
    """Return docs/katas.md with its two tables rebuilt, and the rest as it is."""
    tables = iter([signature_rows(), approach_rows()])
    text = MANUAL.read_text("utf-8")
    return re.sub(r"(?m)^\| Kata \|.*(\n\|.*)*", lambda _: "\n".join(next(tables)), text)


def main():
    MANUAL.write_text(current_manual(), "utf-8", newline="\n")
    for kata in all_katas():
        if has_a_learners_code(kata):
            print(f"katas/{kata.name}.py is no stub, so it was kept. Delete it to get a new one.")
        else:
            stub_path(kata).write_text(PYTHON.stub(kata), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
