"""Compares every step of a replay with the queue that the solution really had."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from graders.grading.tracing import trace
from graders.resources import REFERENCE
from tests.kit import changed_reference, save, solution, sweep_if

WORDS = "hit cog hot,dot,dog,lot,log,cog"
FIRST = "[str(entry[0]) for entry in q]"
CELLS = "[str(entry[:2]) for entry in q]"
LAYER = "[*front][[*front].index(w) :] + [*nxt]"
# By file: the input, text on the line that dequeues, and an expression for the queue there.
SOLVED = {
    "word_ladder": (WORDS, "popleft", FIRST),
    "open_lock": ('["0001", "0010"], "0101"', "popleft", FIRST),
    "grid_path": ("[[0,0,0,0],[0,1,1,0],[0,0,1,0],[1,0,0,0]]", "popleft", CELLS),
    "rotting_oranges": ("[[2,1,1],[1,1,0],[0,1,2]]", "popleft", CELLS),
    "nearest_zero": ("[[0,1,1],[1,1,1],[1,1,0]]", "popleft", CELLS),
    "knight_moves": ("-3, 0", "popleft", FIRST),
    "snakes_and_ladders": (
        "[[-1,-1,2,-1],[-1,-1,-1,-1],[-1,13,-1,-1],[-1,-1,10,-1]]",
        "popleft",
        FIRST,
    ),
    "sliding_puzzle": (
        "[[4,1,2],[5,0,3]]",
        "popleft",
        '[f\'[[{",".join(tiles[:3])}],[{",".join(tiles[3:])}]]\' for tiles, *_ in q]',
    ),
    "jump_game": ("[4,9,2,6,4,1,8,6]", "popleft", FIRST),
    "bus_routes": (
        "[[1,2,7],[3,6,7],[2,3]], 1, 6",
        "popleft",
        "[f'stop {stop}' for stop, *_ in q]",
    ),
    "obstacle_path": (
        "[[0,1,0,1],[0,0,1,0]], 1",
        "popleft",
        "[f'{r, c} with k={k}' for r, c, k, *_ in q]",
    ),
    "all_keys": (
        '["bA@.a", "###.B"]',
        "popleft",
        "[f\"{r, c} with {['no keys', 'a', 'b', 'ab'][keys]}\" for r, c, keys, *_ in q]",
    ),
}
OTHERS = {
    "loose_neighbour_test": ("hit cog hot,tot,dog,log,cog,got", "popleft", FIRST),
    "no_dictionary_test": ("aa bb bb", "popleft", FIRST),
    "skip_left_in": (WORDS, "popleft", "[entry[0] for entry in queue]"),
    "split_word": (WORDS, "popleft", "[*q]"),
    "tests_at_the_pop": ("[[0,0,1],[0,1,0],[1,0,0]]", "popleft", CELLS),
    "two_ended_right": (
        WORDS,
        "for i in range",
        f"{LAYER} + [*back] if 'i' not in dir() or i == len(w) - 1 else None",
    ),
    "set_without_marks": (WORDS, "if w == end", LAYER),
    "recursive_rebuild": (WORDS, "for other in", LAYER),
}
REPLAYED_KATAS = {"recursive_rebuild": "all_ladders", "tests_at_the_pop": "grid_path"}
CASES = {
    **{
        REFERENCE / f"{name}.py": (typed, marker, expression.replace(" q]", " queue]"))
        for name, (typed, marker, expression) in SOLVED.items()
    },
    **{
        solution(REPLAYED_KATAS.get(name, "word_ladder"), f"{name}.py"): case
        for name, case in OTHERS.items()
    },
}


def real_queues(path, call, marker, expression):
    lines = path.read_text("utf-8").split("\n")
    line = next(number for number, text in enumerate(lines, 1) if marker in text)
    command = [
        sys.executable,
        Path(__file__).with_name("queue_spy.py"),
        path,
        call,
        str(line),
        expression,
    ]
    return json.loads(subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": "0"}))


@pytest.mark.sweep
@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_each_step_matches_the_real_queue(path):
    typed, marker, expression = CASES[path]
    replay = trace(path, None, typed, 0)
    real = real_queues(path, replay.call, marker, expression)
    if marker.startswith("for"):  # such a line is run again for each item
        real = [
            queue
            for at, queue in enumerate(real)
            if queue and (not at or queue[0] != next(old for old in real[at - 1 :: -1] if old)[0])
        ]
    shown = [replay.initial_queue, *(step.queue for step in replay.steps)]
    assert len(replay.steps) == min(len(real), 120) > 0
    for step, before, actual in zip(replay.steps, shown, real):
        assert step.dequeued.state == actual[0]
        states = [entry.state for entry in before]
        assert states == actual[:60] if marker == "popleft" else sorted(states) == sorted(actual)


# One bug each, planted in a reference: (kata, correct text, buggy text).
BUGS = {
    "negative row": ("nearest_zero", "0 <= r < rows", "-1 <= r < rows"),
    "stack": ("nearest_zero", "queue.popleft()", "queue.pop()"),
    "no visited mark": ("nearest_zero", "distance[r][c] = distance[row][col] + 1", "pass"),
    "wrong seeds": ("nearest_zero", "if mat[r][c] == 0])", "if mat[r][c] == 1])"),
    "a move of two cells": ("nearest_zero", "(row + 1, col)", "(row + 2, col)"),
    "swapped coordinates": ("nearest_zero", "queue.append((r, c))", "queue.append((c, r))"),
    "the popped cell again": ("nearest_zero", "queue.append((r, c))", "queue.append((row, col))"),
    "a free wall": ("obstacle_path", "left - grid[r][c]", "left"),
    "a wall that costs two": ("obstacle_path", "left - grid[r][c]", "left - 2 * grid[r][c]"),
    "steps not counted": ("obstacle_path", "steps + 1", "steps"),
}
BUG_INPUTS = {
    "nearest_zero": "[[0,1,1,1],[1,1,1,1],[1,1,1,1]]",
    "obstacle_path": "[[0,1,1,0],[0,1,1,0]], 1",
}


@pytest.mark.parametrize(
    "bug", [pytest.param(bug, marks=sweep_if(at > 2)) for at, bug in enumerate(BUGS)]
)
def test_each_step_matches_the_real_queue_of_a_faulty_solution(bug, tmp_path):
    kata, correct, buggy = BUGS[bug]
    path = save(tmp_path, changed_reference(kata, correct, buggy))
    expression = CASES[REFERENCE / f"{kata}.py"][2]
    replay = trace(path, None, BUG_INPUTS[kata], 0)
    real = real_queues(path, replay.call, "queue.pop", expression)
    shown = [replay.initial_queue, *(step.queue for step in replay.steps)]
    assert len(replay.steps) == min(len(real), 120) > 0
    for step, before, actual in zip(replay.steps, shown, real):
        assert step.dequeued.state == actual[-1 if bug == "stack" else 0]
        assert [entry.state for entry in before] == actual[:60]


def replayed(name):
    return trace(
        solution(REPLAYED_KATAS.get(name, "word_ladder"), f"{name}.py"), None, OTHERS[name][0], 0
    )


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["loose_neighbour_test", "no_dictionary_test"])
def test_an_illegal_push_is_the_first_difference_and_not_a_search_from_the_goal(name):
    replay = replayed(name)
    assert "is not a valid neighbor of" in replay.divergence.message
    assert not replay.goal_layers


def test_the_letters_of_a_split_word_are_named():
    assert "begins with `h`, `i` and `t`" in replayed("split_word").divergence.message


@pytest.mark.sweep
def test_a_large_graphs_picture_holds_every_dequeued_state():
    replay = trace(REFERENCE / "open_lock.py", None, '["5555"], "0123"', 0)
    drawn = {state for layer in replay.picture.layers for state in layer}
    assert {step.dequeued.state for step in replay.steps} <= drawn
    assert replay.picture.left_out > 9_000
