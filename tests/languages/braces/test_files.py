"""Files as people keep them."""

import pytest

from graders.catalog import find_kata
from graders.grading.grader import grade
from graders.grading.tryout import examples_of, try_inputs
from graders.languages.registry import language
from graders.languages.typescript.erasing import without_types
from graders.record import Verdict
from tests.kit import run_kata
from tests.languages.braces.rig import case, each_language, line_with, reference, saved

KATA = find_kata("genetic_mutation")
CHINESE = "// 广度优先搜索 \\u 衆\n"
_JAVA_MAIN = "    public static void main(String[] args) { Missing.check(new Pair<>(1, 2)); }\n"
FORMS = {
    "java": {
        "a package, another name, a main and javafx": lambda it: it.replace(
            "import java.util.*;", "package a.b;\nimport javafx.util.Pair;\nimport org.junit.Test;"
        ).replace("class Solution {\n", "public class LeetCode_433 {\n" + _JAVA_MAIN).replace(
            "        unseen.remove(startGene);", "        unseen.remove(new Pair<>(startGene, 0).getKey());"
        ),
        "an inner class": lambda it: it.replace("class Solution", "class Outer { class Solution") + "}",
        "no class, and a numbered name": lambda it: it.replace("import java.util.*;", "").replace("class Solution {", "").replace("minMutation", "minMutation2").rstrip()[:-1],
        "two solutions": lambda it: it.replace("return steps", "return 7") + it,
    },
    "cpp": {
        "no includes, and a main": lambda it: it[it.index("class ") :] + "int main() { missing(); }",
        "bits, a local header and a macro": lambda it: '#include <bits/stdc++.h>\n#include "pch.h"\n#define rep(i, n) for (size_t i = 0; i < n; i++)\n' + it.replace("for (size_t i = 0; i < gene.size(); i++)", "rep(i, gene.size())"),
        "two solutions": lambda it: it.replace("return steps", "return 7") + it,
    },
    "javascript": {
        "var, a test and an export": lambda it: it.replace("function minMutation", "var minMutation = function ") + "console.log(minMutation(missing));\nmodule.exports = minMutation;",
        "modules": lambda it: 'import { x } from "y";\n' + it.replace("function", "export default function"),
        "LeetCode's Queue": lambda it: it.replace("[[startGene, 0]]", "new Queue([[startGene, 0]])").replace("let head = 0; head < queue.length; head++", "; !queue.isEmpty(); ").replace("queue[head]", "queue.dequeue()"),
        "a fence, and no semicolons": lambda it: f"```js\n{it}```".replace(";\n", "\n").replace("    ", "\xa0 "),
    },
    "go": {
        "no package, and a missing import": lambda it: it.replace("package katas", "").replace("range gene {", "range strings.Clone(gene) {"),
        "an unused import, and a main": lambda it: it.replace("package katas", 'package main\nimport (\n"fmt"\n"example.org/x"\n)') + "func main() { fmt.Println(x.Y) }",
    },
}  # fmt: skip


def tried(folder, id, content):
    return try_inputs(saved(folder, id, content), KATA, examples_of(KATA))


@pytest.mark.parametrize(
    ("id", "form"),
    [case(id, it, name=name) for id, own in FORMS.items() for name, it in own.items()],
)
def test_it_loads(id, form, tmp_path):
    tryout = tried(tmp_path, id, form(reference(id, KATA.name)))
    assert tryout.is_right, tryout.obstacle


@each_language
def test_a_repair_is_made_in_the_files_own_encoding(id, tmp_path):
    right = CHINESE + reference(id, KATA.name).replace("·L²", "")
    encoded = [
        it.replace("\n", "\r\n").encode("gbk")
        for it in (right, right.replace("return steps", "return steps + 1"))
    ]
    path = saved(tmp_path, id, encoded[1])
    assert run_kata("fix", path, "--apply").returncode == 0
    assert path.read_bytes() == encoded[0]


@each_language
@pytest.mark.parametrize("mistake", ["return steps +* 1", "return (steps", "return stesp"])
def test_a_compile_error_is_at_the_learners_line(id, mistake, tmp_path):
    text = reference(id, KATA.name, ("return steps", mistake))
    result = grade(saved(tmp_path, id, text), repair=False)
    if mistake == "return stesp" and "script" in id:  # no compiler sees that
        assert result.verdict is Verdict.CRASHED
    else:
        assert (result.kata, result.verdict, result.findings[0].id) == (
            KATA.name,
            Verdict.NOT_LOADED,
            "compile-error",
        )
        assert result.findings[0].line == line_with(text, mistake)


@each_language
def test_other_parameters_are_said_to_be_the_trouble(id, tmp_path):
    lines = reference(id, KATA.name).split("\n")
    at = line_with("\n".join(lines), "minMutation") - 1
    lines[at] = lines[at].replace(
        "(",
        {"go": "(extra int, ", "java": "(int extra, ", "cpp": "(int extra, "}.get(id, "(extra, "),
        1,
    )
    assert tried(tmp_path, id, "\n".join(lines)).obstacle.id == "wrong-signature"


def test_types_are_taken_out_of_typescript_and_no_line_moves(tmp_path):
    prelude = """
        enum Side { Near, Far = 4, Beyond }
        interface Named<T> { name: T }
        type Pair = [string,
            number];
        abstract class Base { abstract size(): number; }
        class Box<T> extends Base implements Named<T> {
            private readonly spare?: number = 1;
            constructor(public name: T, other?: number) { super(); }
            size(): number { return Side.Beyond as number; }
        }
        const zero = <T,>(it: T): number => new Box<T>(it)!.size() - 5 satisfies number;
        """
    text = prelude + reference(
        "typescript", KATA.name, ("startGene, 0]", "new Box(startGene).name, zero(1)]")
    )
    assert without_types(language("typescript").parse(text)).count("\n") == text.count("\n")
    assert tried(tmp_path, "typescript", text).is_right


@pytest.mark.sweep
def test_a_class_that_is_never_closed_is_a_compile_error(tmp_path):
    text = reference("cpp", KATA.name).rstrip().removesuffix("};")
    assert tried(tmp_path, "cpp", text).obstacle.id == "compile-error"
