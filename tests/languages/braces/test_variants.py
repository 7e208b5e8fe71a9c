"""Many edits in one build must behave as each edited file does on its own."""

import pytest

from graders.catalog import find_kata
from graders.languages.braces.pool import Pool
from graders.languages.registry import language, prepare
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import CountDetail, CountSteps, Ending, Limits
from graders.sandbox.variants import Variants
from tests.languages.braces.rig import IDS, each_language, line_with, saved

_SCRIPT = """\
const BONUS = [10, 20];
function minMutation(a, b, bank) {
    let total = 0;
    for (let i = 0; i < 3; i++) {
        if (i > 0 && i < 5) total += i;
        total += 100;
    }
    total += bank[0].length;
    return total + BONUS[0];
}
"""
_TYPED = _SCRIPT.replace("let ", "int ").replace("const BONUS = [10, 20]", "TABLE = {10, 20}")
TEXTS = {  # each returns 321 for CALL
    "javascript": _SCRIPT,
    "typescript": _SCRIPT,
    "java": _TYPED.replace("TABLE", "static int[] BONUS")
    .replace(
        "function minMutation(a, b, bank)", "int minMutation(String a, String b, String[] bank)"
    )
    .replace(".length", ".length()"),
    "cpp": _TYPED.replace("TABLE", "int BONUS[2]")
    .replace(
        "function minMutation(a, b, bank)",
        "int minMutation(string a, string b, vector<string>& bank)",
    )
    .replace(".length", ".length()"),
    "go": """\
var BONUS = []int{10, 20}
func minMutation(a, b string, bank []string) int {
    total := 0;
    for i := 0; i < 3; i++ {
        if i > 0 && i < 5 { total += i; }
        total += 100;
    }
    total += len(bank[0]);
    return total + BONUS[0];
}
""",
}
CALL = ("AAAAAAAA", "AAAAAAAC", ["AAAAAAAC"]), CountSteps(1_000, CountDetail.LINES)
EDITS = {  # each is a list of (old, new)
    "table": [("10, 20", "11, 20")],
    "initial value": [("0;\n    for", "1000;\n    for")],
    "loop start": [("0; i < 3", "1; i < 3")],
    "loop condition": [("i < 3", "i <= 3")],
    "first operand": [("i > 0", "i > 1")],
    "second operand": [("i < 5", "i < 2")],
    "statement": [("+= 100", "+= 200")],
    "removal": [("total += 100;", "")],
    "move": [("total += 100;\n    }", "}\n    total += 100;")],
    "addition": [("    return", "    total += 1;\n    total += 1;\n    return")],
    "endless loop": [("i++", "i += 0")],
    "crash": [("bank[0]", "bank[7]")],
    "changed table": [("    return", "    BONUS[0] += 5;\n    return")],
    "no such loop": [("    return", "    continue;\n    return")],
}


def variants_of(text, edits):
    def splice(old, new):
        assert text.count(old) == 1, old
        return text.index(old), text.index(old) + len(old), new

    return Variants(text, [[splice(*change) for change in edit] for edit in edits])


def pick(*names):
    return [list(EDITS).index(name) for name in names]


def run(folder, id, variants, picks, calls=1):
    """Return the outcomes of each pick, and whether it took a build of its own."""
    submission = prepare(saved(folder, id, variants.base), find_kata("genetic_mutation"))
    submission.make_ready(lambda _: None)
    with submission.sandbox(MachineSpeed()) as sandbox:
        program = submission.program
        builds = [sandbox.needs_a_build(program, variants, own) for own in picks]
        outcomes = sandbox.run_variants(program, variants, picks, [CALL] * calls, Limits(5.0), 1)
        return outcomes, builds


@each_language
def test_edits_run_alone_and_together_in_one_build(tmp_path, id):
    answers = {
        (): 321,
        ("table",): 322,
        ("initial value",): 1321,
        ("loop start",): 221,
        ("loop condition",): 424,
        ("first operand", "second operand"): 318,
        ("removal",): 21,
        ("move", "loop condition"): 124,
        ("changed table",): 326,
        ("addition",): 323,
        ("table", "initial value", "statement", "addition"): 1624,
    }
    picks = [pick(*names) for names in answers]
    outcomes, builds = run(tmp_path, id, variants_of(TEXTS[id], EDITS.values()), picks)
    assert [own[0].value for own in outcomes] == list(answers.values())
    assert not any(builds)


@each_language
def test_a_bad_edit_does_not_spoil_the_next(tmp_path, id):
    picks = [pick(name) for name in ("crash", "endless loop", "no such loop", "addition")]
    outcomes, _ = run(tmp_path, id, variants_of(TEXTS[id], EDITS.values()), picks, calls=2)
    crashed, endless, rejected, fine = outcomes
    lines = [outcome.stack[-1].line for outcome in crashed]
    assert lines == [line_with(TEXTS[id], "bank[0]")] * 2
    assert [outcome.ending for outcome in endless] == [Ending.OVER_BUDGET]
    assert rejected == []
    assert [outcome.value for outcome in fine] == [323, 323]
    assert fine[0].observed.lines == {3, 4, 5, 6, 8, 9}


@each_language
def test_edits_that_share_a_statement_run_as_a_copy(tmp_path, id):
    variants = variants_of(TEXTS[id], [[("total + B", "total - B")], [("BONUS[0]", "BONUS[1]")]])
    outcomes, builds = run(tmp_path, id, variants, [[0], [0, 1]])
    assert ([own[0].value for own in outcomes], builds) == ([301, 291], [False, True])


@each_language
def test_state_lasts_between_calls_but_not_between_candidates(tmp_path, id):
    text = TEXTS[id].replace("    return", "    BONUS[0] += 1;\n    return")
    outcomes, _ = run(tmp_path, id, variants_of(text, [EDITS["statement"]]), [[], [0], []], calls=2)
    values = [[outcome.value for outcome in own] for own in outcomes]
    assert values == [[322, 323], [622, 623], [322, 323]]


@pytest.mark.sweep
def test_an_edit_that_breaks_other_lines_is_left_out(tmp_path):
    text = TEXTS["java"].replace(
        "    return", "    int k = 1;\n    Runnable r = () -> a.charAt(k);\n    return"
    )
    edits = [
        [("    return", "    k++;\n    return")],
        [("return total + BONUS[0];", "")],
        EDITS["statement"],
    ]
    outcomes, builds = run(tmp_path, "java", variants_of(text, edits), [[0], [1], [2]])
    assert [[outcome.value for outcome in own] for own in outcomes] == [[], [None], [621]]
    assert not builds[2]


@pytest.mark.parametrize("id", IDS)
def test_only_edits_that_touch_a_table_need_a_reload(id):
    pool = Pool(language(id), variants_of(TEXTS[id], EDITS.values()))
    reloaded = {name for name in EDITS if pool.needs_own_state(pick(name))}
    assert reloaded == {"table", "changed table"}


@pytest.mark.parametrize(
    "state",
    ["let calls = 0; calls++;", "const seen = new Set();", "minMutation.memo = {};", "cache = [];"],
)
def test_a_script_with_global_state_is_reloaded_for_each_candidate(state):
    assert Pool(language("javascript"), Variants(_SCRIPT + state, [])).needs_own_state([])


def test_an_edited_declaration_stays_visible_to_a_hoisted_function(tmp_path):
    text = """\
function minMutation(a, b, bank) {
    const first = one();
    const second = 2;
    return first + second + one();
    function one() { return 1; }
}"""
    variants = variants_of(text, [[("const second = 2;", "let second = 2; second++;")]])
    outcomes, builds = run(tmp_path, "javascript", variants, [[], [0]])
    assert ([own[0].value for own in outcomes], builds) == ([4, 5], [False, False])
