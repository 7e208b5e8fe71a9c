"""Properties that the tree of any file must have, checked on a sample of the labeled solutions."""

from itertools import pairwise

import pytest

from graders.languages.registry import prepare
from graders.syntax.nodes import Binary, Compare, Index, Logical
from tests.labeled import read_labels
from tests.repair.rig import parses

FILES_PER_LANGUAGE = 12
# Each puts an expression where the language's grammar accepts one.
CONTEXTS = {
    "py": "_ = ({})",
    "java": "class A {{ Object a = ({}); }}",
    "cpp": "auto a = ({});",
    "js": "_ = ({});",
    "ts": "_ = ({});",
    "go": "package a\nvar a = ({})\n",
}


def sample(extension):
    labels = (label for label in read_labels() if not label.is_held_out)
    paths = [
        label.path
        for label in labels
        if label.path.suffix == f".{extension}" and label.verdicts == ["passed"]
    ]
    return [prepare(path, None).code for path in paths[:: len(paths) // FILES_PER_LANGUAGE]]


@pytest.mark.parametrize("extension", CONTEXTS)
def test_spans_nest_and_each_expression_parses_alone(extension):
    for code in sample(extension):
        for node in code.nodes:
            assert all(node.start <= part.start <= part.end <= node.end for part in node.children)
            assert all(part.parent is node for part in node.children)
        for node in code.all(Binary, Compare, Logical, Index):
            assert all(first.end <= second.start for first, second in pairwise(node.children))
            assert parses(extension, CONTEXTS[extension].format(code.of(node))), code.of(node)
