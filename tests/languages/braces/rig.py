"""Helpers for the tests of Java, C++, JavaScript, TypeScript and Go."""

import json
import os
from functools import cache
from pathlib import Path

import pytest

from graders.catalog import find_kata
from graders.errors import KataError
from graders.languages.names import SUFFIXES
from graders.languages.registry import language
from tests.kit import run_kata, save, sweep_if

IDS = [id for id in SUFFIXES if id != "python"]
# The languages whose tests are quick enough to run outside the sweeps.
QUICK = ("javascript",)
FRAMES = {  # BODY is on line 2
    "javascript": "function minMutation(a, b, bank) {\nBODY\nreturn 1; }",
    "java": "int minMutation(String a, String b, String[] bank) {\nBODY\nreturn 1; }",
    "cpp": "int minMutation(string a, string b, vector<string>& bank) {\nBODY\nreturn 1; }",
    "go": "func minMutation(a, b string, bank []string) int {\nBODY\nreturn 1 }",
}


@cache
def _why_missing(id):
    try:
        language(id).toolchain.version()
    except KataError as error:
        return error.cause
    return ""


def need(id):
    """Return the language, or skip the test if its toolchain is missing. CI never skips."""
    if id in IDS and _why_missing(id) and not os.environ.get("KATA_ALL_TOOLCHAINS"):
        pytest.skip(_why_missing(id))
    return language(id)


def case(id, *values, name=None, is_slow=False):
    """Return a test parameter, which runs only in the sweeps unless its language is quick."""
    marks = sweep_if(is_slow or id not in QUICK)
    return pytest.param(id, *values, id=f"{id}-{name}" if name else id, marks=marks)


each_language = pytest.mark.parametrize("id", [case(id) for id in IDS])


def reference(id, kata, *changes):
    """Return the kata's reference solution, with each (old, new) change applied."""
    text = language(id).reference(find_kata(kata)).read_text("utf-8")
    for old, new in changes:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def saved(folder, id, text):
    return save(
        folder, text if isinstance(text, bytes) else text.encode(), f"solution{need(id).suffix}"
    )


def kata_with(signature):
    """Return a kata of which only the signature matters."""
    return find_kata("jump_game")._replace(signature=signature)


def stub_code(id, signature):
    return "\n".join(need(id)._stub_code(signature))


def submission_for(id, signature, code):
    path = Path(f"solution{need(id).suffix}")
    submission = language(id).prepare(path, code.encode(), kata_with(signature))
    submission.make_ready(print)
    return submission


def line_with(text, part):
    """Return the number of the only line that contains this text."""
    [line] = [number for number, code in enumerate(text.split("\n"), 1) if part in code]
    return line


def graded_by_command(path, *options, **environment):
    """Return the JSON result of `kata grade`, which must give one."""
    done = run_kata("grade", path, "--json", *options, env=environment)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)["results"][0]


def path_with_launcher(folder, name, script):
    """Return a PATH on which this shell script stands in for a tool."""
    if os.name == "nt":
        pytest.skip("It needs a shell.")
    launcher = folder / "bin" / name
    launcher.parent.mkdir(exist_ok=True)
    launcher.write_text(f"#!/bin/sh\n{script}\n")
    launcher.chmod(0o755)
    return f"{launcher.parent}{os.pathsep}{os.environ['PATH']}"
