"""Do the hidden tests catch every wrong mutant of the references and approaches?

    python tests/benchmarks/mutation.py [--inputs 10000] [--seed 0] [NAME...]

A mutant that passes the hidden tests meets a much larger search with its own generator and oracle.
If that shows it to be wrong, it is a hole, and the exit status is 1. A mutant with a cap below the
kata's extremes is wrong by construction, and is a hole if it passes at all.
"""

import argparse
import ast
import copy
import re
import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from graders.catalog.base.cases import KnownInput
from graders.grading.cases import CaseRunner
from graders.judging import judge
from graders.languages.base import LoadRefused
from graders.languages.registry import prepare
from graders.resources import REFERENCE
from graders.sandbox.calibration import MachineSpeed
from tests.catalog.cross_check import cross_check

SWAPS = {
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
CAPS = [
    ("queue", r"deque\((.+)\)$", r"deque(\1, {})"),
    ("queue", r"^( +)(queue\.append\(.+)$", r"\1len(queue) < {} and \2"),
    ("depth", r"^( +)while (.+):$", r"\1rounds = 0\n\1while (rounds := rounds + 1) < {} and (\2):"),
]
RENAMES = {"popleft": "pop", "append": "appendleft", "remove": "add", "min": "max", "get": "pop"}


def expression_mutants(node):
    """Source text for what could stand in an expression's place."""
    text = ast.unparse(node)
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (str(node.value + 1), str(node.value - 1))
    elif text in ("ascii_lowercase", "'ACGT'"):
        yield from (f"{text}[1:]", f"{text}[:-1]")
    elif isinstance(node, ast.Call) and text.startswith("range("):
        stop = ast.unparse(node.args[-1])
        yield from (f"range(1, {stop})", f"range({stop} - 1)", f"range({stop} + 1)")
    elif isinstance(node, ast.Name) and node.id in RENAMES:
        yield RENAMES[node.id]
    elif isinstance(node, ast.Attribute) and node.attr in RENAMES:
        yield f"{ast.unparse(node.value)}.{RENAMES[node.attr]}"
    elif isinstance(node, ast.UnaryOp):
        yield ast.unparse(node.operand)
    elif isinstance(node, ast.BoolOp):
        yield from map(ast.unparse, node.values)
    operator = node.ops[0] if isinstance(node, ast.Compare) else getattr(node, "op", None)
    for other in SWAPS.get(type(operator), ()):
        changed = copy.deepcopy(node)
        changed.op, changed.ops = other(), [other()]
        yield ast.unparse(changed)


def block_mutants(block):
    """The block with a statement dropped, swapped with the next, or moved in or out a level."""
    for i, statement in enumerate(block):
        yield block[:i] + block[i + 1 :] or [ast.Pass()]
        yield block[:i] + block[i : i + 2][::-1] + block[i + 2 :]
        if isinstance(statement, (ast.For, ast.While, ast.If)):
            outer = copy.deepcopy(statement)
            if len(outer.body) > 1:
                last = outer.body.pop()
                yield [*block[:i], outer, last, *block[i + 1 :]]
            outer = copy.deepcopy(statement)
            outer.body += block[i + 1 : i + 2]
            yield [*block[:i], outer, *block[i + 2 :]]


def mutants(source):
    tree = ast.parse(source)
    found = {}
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            options = []
            if isinstance(value, ast.expr) and field not in ("annotation", "returns"):
                options = [
                    ast.parse(mutant, mode="eval").body for mutant in expression_mutants(value)
                ]
            elif field == "body" and isinstance(value, list) and parent is not tree:
                options = list(block_mutants(value))
            elif isinstance(value, list):
                options = [
                    [*value[:i], ast.parse(mutant, mode="eval").body, *value[i + 1 :]]
                    for i, item in enumerate(value)
                    if isinstance(item, ast.expr)
                    for mutant in expression_mutants(item)
                ]
            for option in options:
                setattr(parent, field, option)
                found[ast.unparse(tree)] = None
            setattr(parent, field, value)
    found.pop(ast.unparse(tree), None)
    return list(found)


@cache
def larger_search(kata, inputs):
    rng = Random(f"second opinion on {kata.name}")
    check = cross_check(kata)
    drawn = (check.draw(rng) for _ in range(inputs))
    return [
        kata.solved_input(KnownInput(args, check.solve(*copy.deepcopy(args))))
        for args in drawn
        if kata.inputs.is_legal(args)
    ]


def capped(source, kata):
    """The queue, or the rounds of the search's loop, under a cap that is too low."""
    bounds = cross_check(kata).caps or {}
    for quantity, pattern, change in CAPS:
        most = bounds.get(quantity, 0)
        for cap in sorted({most // 50, most // 5, most - 1} - {-1, 0}):
            text = re.sub(pattern, change.format(cap), source, count=1, flags=re.M)
            if text != source:
                yield text


def fate(path, kata, pace, options, *, is_wrong):
    try:
        submission = prepare(path, kata)
    except LoadRefused:
        return "caught", None
    with (
        submission.sandbox(pace) as sandbox,
        CaseRunner(submission, sandbox, options.seed, pace) as runner,
    ):

        def fails(*, loads):
            cases = (case for case in kata.all_cases() if bool(case.large_limit) == loads)
            return any(runner.run_case(case).failures for case in cases)

        if sandbox.load().fatal is not None or fails(loads=False):
            return "caught", None
        wrong = "its cap" if is_wrong else wrong_input(kata, sandbox, runner, options.inputs)
        if wrong is None:
            return "not shown wrong", None
        return ("caught", None) if fails(loads=True) else ("hole", wrong)


def wrong_input(kata, sandbox, runner, inputs):
    solved_inputs = larger_search(kata, inputs // (5 if cross_check(kata).is_slow_to_solve else 1))
    outcomes = sandbox.run(
        [solved_input.args for solved_input in solved_inputs], runner.case_limits.small()
    )
    runs = (
        judge(kata, solved_input, outcome) for solved_input, outcome in zip(solved_inputs, outcomes)
    )
    return next((run.args for run in runs if not run.is_right), None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--inputs", type=int, default=10_000)
    parser.add_argument("--only-caps", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    total, pace = Counter(), MachineSpeed()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mutant.py")
        for original in [
            *sorted(REFERENCE.glob("*.py")),
            *sorted(REFERENCE.glob("approaches/*.py")),
        ]:
            if options.names and original.stem not in options.names:
                continue
            kata, tally = prepare(original, None).kata, Counter()
            source = ast.unparse(ast.parse(original.read_text("utf-8")))
            clean, caps = set(source.splitlines()), list(capped(source, kata))
            for mutant in caps + ([] if options.only_caps else mutants(source)):
                path.write_text(mutant, "utf-8")
                verdict, wrong = fate(path, kata, pace, options, is_wrong=mutant in caps)
                tally[verdict] += 1
                if wrong:
                    lines = set(mutant.splitlines())
                    print(f"HOLE in {original.stem}: -{clean - lines} +{lines - clean} on {wrong}")
            print(f"{original.stem:18} {tally.total():4} mutants  {dict(tally)}", flush=True)
            total += tally
    print(f"{total.total()} mutants: {dict(total)}. Wrong, but passed: {total['hole']}.")
    return 1 if total["hole"] else 0


if __name__ == "__main__":
    sys.exit(main())
