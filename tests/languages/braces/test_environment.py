"""LeetCode's libraries are available, and a missing library or version is reported by name."""

import pytest

from graders.errors import KataError
from graders.grading.grader import grade
from graders.record import Verdict
from tests.kit import run_kata
from tests.languages.braces.rig import case, line_with, path_with_launcher, reference, saved

KATA = "genetic_mutation"
ZERO = {  # code that goes first, and an expression that is 0
    "javascript": {
        "lodash": ("", "_.sum([])"),
        "lodash, imported": ('import { sum as total } from "lodash";', "total([])"),
        "lodash, required": ('const _ = require("lodash");', "_.sum([])"),
        "Deque": ("", "new Deque([1, 0]).popBack()"),
        "initial values": ("", "new PriorityQueue((a, b) => a - b, [3, 0, 2]).dequeue()"),
        "a package with no global": ('const { Trie } = require("@datastructures-js/trie");', "new Trie().wordsCount()"),
        "a local copy of Queue": ('import { Queue } from "./queue.js";', "new Queue().size()"),
        "items with an element of their own": ("", "new MinPriorityQueue((item) => item.element).enqueue({ element: 0 }).dequeue().element"),
    },
    "typescript": {
        "typed and untyped containers": ("const typed: Queue<number> = new Queue<number>([0]); const [zero] = new MinPriorityQueue(null, [[0]]).dequeue();", "typed.front() + zero + _.sum([])"),
        "an import": ('import _ from "lodash"; import { Deque } from "@datastructures-js/deque";', "_.sum(new Deque<number>().toArray())"),
        "version 5 of the priority queue": ("", "new MinPriorityQueue().enqueue(0, 5).dequeue().element"),
        "a node class": ("const tree = new TreeNode(1, new TreeNode());", "tree.left.val"),
        "enums and namespaces": ("enum Side { Near, Far } namespace Table { export const zero = Side[Side.Near].length - 4; }", "<number>Table.zero"),
        "parameter properties": ("abstract class Base { constructor(protected zero = 0) {} } class Box extends Base { get size() { return this.zero; } }", "new Box().size"),
        "overloads": ("function zero(): number; function zero(n?: number) { return 0; }", "zero()"),
        "no strict null checks": ("const zero: number = null;", "(zero ?? 0)"),
        "an ignored error": ('// @ts-ignore\nconst zero: number = "";', "+zero"),
        "Node's globals": ("", "structuredClone(0) + (console.log(process.pid), 0)"),
        "types from a missing file": ('import { Count } from "./types"; const zero: Count = 0;', "zero"),
    },
    "java": {
        "java.io": ("", "new StringWriter().toString().length()"),
        "java.awt": ("import java.awt.Point;", "new Point(0, 1).x"),
        "java.util.concurrent": ("", "new AtomicInteger().get()"),
    },
    "cpp": {"ranges": ("#include <bits/stdc++.h>", "*views::iota(0, 1).begin()")},
    "go": {"unicode/utf8": ("", 'utf8.RuneCountInString("")')},
}  # fmt: skip


def with_expression(id, first, zero):
    """Return the reference with `first` at the top, and `zero` added to its answer."""
    return f"{first}\n" + reference(id, KATA, ("return steps", f"return steps + {zero}"))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("id", "first", "zero"),
    [case(id, *row, name=name) for id, rows in ZERO.items() for name, row in rows.items()],
)
def test_leetcode_libraries_and_syntax_are_available(id, first, zero, tmp_path):
    result = grade(saved(tmp_path, id, with_expression(id, first, zero)))
    assert result.verdict is Verdict.PASSED, result.findings


@pytest.mark.sweep
def test_visited_on_dequeue_is_found_with_a_library_deque(tmp_path):
    text = reference(
        "javascript", KATA,
        ("[[startGene, 0]]", "new Deque([[startGene, 0]])"),
        ("let head = 0; head < queue.length; head++", "; queue.size(); "),
        ("queue[head];", "queue.popFront();\nunseen.delete(gene);"),
        ("unseen.delete(mutant)) queue.push", "unseen.has(mutant)) queue.pushBack"),
    )  # fmt: skip
    finding = grade(saved(tmp_path, "javascript", text), repair=False).findings[0]
    assert (finding.id, finding.line) == ("visited-on-dequeue", line_with(text, "delete(gene)"))


def test_plain_javascript_needs_no_npm(tmp_path):
    own_queue = "class Queue { size() { return [1].filter((_, i) => _.length).length; } }"
    path = saved(
        tmp_path, "javascript", with_expression("javascript", own_queue, "new Queue().size()")
    )
    environment = {
        "PATH": path_with_launcher(tmp_path, "npm", "exit 1"),
        "XDG_CACHE_HOME": str(tmp_path),
    }
    assert run_kata("grade", path, env=environment).returncode == 0


def test_a_failed_install_is_not_blamed_on_the_file(tmp_path):
    path = saved(tmp_path, "javascript", with_expression("javascript", "", "_.sum([])"))
    offline = path_with_launcher(tmp_path, "npm", "echo npm error network is down; exit 1")
    done = run_kata("grade", path, env={"PATH": offline, "XDG_CACHE_HOME": str(tmp_path)})
    assert done.returncode == 2
    assert "npm could not install it: network is down" in done.stderr


@pytest.mark.sweep
@pytest.mark.parametrize(
    "zero",
    [
        "new MinPriorityQueue({ priority: (item) => item }).size()",
        "new PriorityQueue({ compare: (a, b) => a - b }).size()",
        "new MinPriorityQueue().enqueue(0, 5).dequeue().element",
    ],
)
def test_the_old_priority_queue_works_and_is_named(zero, tmp_path):
    text = with_expression("javascript", "", zero)
    result = grade(saved(tmp_path, "javascript", text))
    [finding] = result.findings
    assert result.verdict is Verdict.PASSED
    assert (finding.id, finding.line) == ("old-library-version", line_with(text, zero))
    assert "version 5" in finding.message and "`new " in finding.advice


@pytest.mark.parametrize(
    ("id", "first", "zero", "library"),
    [
        case("javascript", 'const { Heap } = require("heap-js");', "new Heap().size()", "heap-js"),
        case("typescript", 'import { zero } from "../util";', "zero", "../util"),
        case("java", "import com.google.common.collect.Lists;", "Lists.newArrayList().size()", "com.google"),
        case("go", "", "linkedlistqueue.New().Size()", "gods"),
    ],
)  # fmt: skip
def test_a_missing_library_is_named(id, first, zero, library, tmp_path):
    [finding] = grade(saved(tmp_path, id, with_expression(id, first, zero))).findings
    assert finding.id == "missing-module"
    assert library in finding.title


@pytest.mark.parametrize(
    ("id", "zero", "needs"),
    [
        case("java", "List.of(0).getFirst()", "JDK 21"),
        case("java", "Math.clamp(0L, 0, 1)", "JDK 21"),
        case("java", "(switch ((Object) 0) { case Integer n -> n; default -> 1; })", "JDK 21"),
        case("cpp", "[](this auto&& self) { return 0; }()", "g++ 14"),
        case("cpp", "ranges::contains(bank, string())", "g++ 13"),
        case("cpp", "(int) ranges::distance(views::zip(bank, string()))", "g++ 13"),
        case("javascript", "new Set().union(new Set()).size", "Node.js 22", name="union"),
        case("javascript", "new Set().values().toArray().length", "Node.js 22", name="iterator"),
    ],
)
def test_newer_code_passes_or_is_told_which_version_it_needs(id, zero, needs, tmp_path):
    text = with_expression(id, "", zero)
    try:
        assert grade(saved(tmp_path, id, text)).verdict is Verdict.PASSED
    except KataError as error:
        assert f"Line {line_with(text, zero)} uses" in error.cause and needs in error.cause


@pytest.mark.parametrize(
    ("id", "first", "zero"),
    [
        case("java", "", "queue.getFirst().length()", name="a method of no release"),
        case("cpp", "", "bank.contains(gene)", name="a member of no standard"),
        case("cpp", "int zero(int n) { if (n >= 0) return 0; }", "zero(1)", name="no final return"),
        case("typescript", "", "new Set<number>().add(gene).size", name="a type error"),
        case("typescript", "", "new Queue<number>().enqueue(gene).size()", name="a library's type"),
        case("typescript", "", "(undeclared = 0)", name="an implicit global"),
    ],
)
def test_code_that_leetcode_rejects_is_a_compile_error(id, first, zero, tmp_path):
    text = with_expression(id, first, zero)
    [finding] = grade(saved(tmp_path, id, text)).findings
    assert (finding.id, finding.line) == ("compile-error", line_with(text, first or zero))


@pytest.mark.sweep
def test_a_typescript_crash_has_the_files_own_line(tmp_path):
    text = with_expression(
        "typescript",
        "interface Cell {\n row: number;\n}\nenum Side { Near }",
        "(null as Cell).row + Side.Near",
    )
    result = grade(saved(tmp_path, "typescript", text), repair=False)
    assert result.counterexample.traceback[-1].line == line_with(text, "null as Cell")


@pytest.mark.parametrize("id", [case("javascript"), case("typescript")])
def test_deep_nesting_is_graded_up_to_a_limit(id, tmp_path):
    def nested(depth):
        return grade(saved(tmp_path, id, with_expression(id, "", "(" * depth + "0" + ")" * depth)))

    assert nested(400).verdict is Verdict.PASSED
    assert "nested more than 1,000 levels" in nested(20_000).findings[0].message


WRITES = {
    "javascript": '(require("fs").writeFileSync("TARGET", ""), 0)',
    "java": '(new File("TARGET").mkdir() ? 0 : 0)',
    "cpp": '(ofstream("TARGET"), 0)',
    "go": 'func() int { os.Create("TARGET"); return 0 }()',
}


@pytest.mark.parametrize("id", [case(id) for id in WRITES])
def test_no_candidate_fix_reaches_a_line_that_writes_a_file(id, tmp_path):
    target = tmp_path / "written"
    write = WRITES[id].replace("TARGET", target.as_posix())
    never = (
        f"if (steps < 0) {{ return {write}; }}\n"
        if id != "go"
        else f"if steps < 0 {{ return {write} }}\n"
    )
    text = reference(id, KATA, ("return steps", f"{{ {never} return steps + 1; }}//"))
    result = grade(saved(tmp_path, id, text))
    assert (result.verdict, target.exists()) == (Verdict.WRONG, False)


@pytest.mark.sweep
def test_a_shutdown_hook_leaves_no_file_and_stops_no_fix(tmp_path):
    hook = 'static { Runtime.getRuntime().addShutdownHook(new Thread(() -> { try { new FileWriter("out.txt").close(); } catch (IOException e) {} })); }'
    text = reference(
        "java", KATA, ("Solution {", f"Solution {{ {hook}"), ("return steps", "return steps + 1")
    )
    assert run_kata("fix", saved(tmp_path, "java", text), cwd=tmp_path).returncode == 0
    assert not (tmp_path / "out.txt").exists()
