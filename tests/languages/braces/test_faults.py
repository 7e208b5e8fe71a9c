"""A bug that is planted in a reference solution is named at its line, and fixed."""

import pytest

from graders.grading.grader import grade
from graders.grading.tracing import trace
from graders.record import Verdict
from tests.kit import accusations
from tests.languages.braces.rig import case, each_language, line_with, reference, saved

GENES, LADDER, ALL, ORANGES = "genetic_mutation", "word_ladder", "all_ladders", "rotting_oranges"
_SCRIPT_LATE = [
    ("    unseen.delete(startGene);\n", ""),
    ("if (unseen.delete(mutant))", "if (unseen.has(mutant) && mutant !== gene)"),
    ("return steps;\n", "return steps;\n        unseen.delete(gene);\n"),
]
# The finding's id, the kata, part of the line to report, and the changes that plant the bug.
BUGS = {
    "javascript": [
        ("visited-on-dequeue", GENES, "unseen.delete(gene)", _SCRIPT_LATE),
        ("for-in-indices", GENES, "letter in", [("letter of", "letter in")]),
        ("off-by-one", LADDER, "beginWord, 0", [("beginWord, 1", "beginWord, 0")]),
        ("no-visited", GENES, "unseen.has(mutant)", [("unseen.delete(mutant)", "unseen.has(mutant)")]),
    ],
    "typescript": [
        ("visited-on-dequeue", GENES, "unseen.delete(gene)", _SCRIPT_LATE),
        ("letter-gap", GENES, '"ACG"', [('"ACGT"', '"ACG"')]),
    ],
    "java": [
        ("visited-on-dequeue", GENES, "unseen.remove(gene)", [
            ("unseen.remove(mutant)", "unseen.contains(mutant)"),
            ("return steps;\n", "return steps;\n                unseen.remove(gene);\n"),
        ]),
        ("string-identity", GENES, "gene == endGene", [("gene.equals(endGene)", "gene == endGene")]),
        ("layer-miscount", GENES, "k < queue", [("int left = queue.size(); left > 0; left--", "int k = 0; k < queue.size(); k++")]),
        ("visited-on-dequeue", ORANGES, "board[orange[0]]", [
            ("                    board[r][c] = 2;\n                    fresh--;\n", ""),
            ("            minute = orange[2];\n", "            if (board[orange[0]][orange[1]] == 3) continue;\n            board[orange[0]][orange[1]] = 3;\n            fresh -= 2 - grid[orange[0]][orange[1]];\n            minute = orange[2];\n"),
        ]),
    ],
    "cpp": [
        ("visited-on-dequeue", GENES, "unseen.erase(gene)", [
            ("unseen.erase(mutant)", "unseen.count(mutant)"),
            ("return steps;\n", "return steps;\n            unseen.erase(gene);\n"),
        ]),
        ("dangling-reference", LADDER, "auto& [word", [("auto [word", "auto& [word")]),
        ("bad-bounds", ORANGES, "c <= columns", [("c < columns &&", "c <= columns &&")]),
    ],
    "go": [
        ("visited-on-dequeue", GENES, "delete(unseen, gene)", [
            ("\t\t\t\t\t\tdelete(unseen, mutant)\n", ""),
            ("\t\t\tfor i := range gene", "\t\t\tdelete(unseen, gene)\n\t\t\tfor i := range gene"),
        ]),
        ("slip", ALL, "append(ladder, parent)", [
            ("ladders[0][0] != beginWord", "ladders[0][len(ladders[0])-1] != beginWord"),
            ("parents[ladder[0]]", "parents[ladder[len(ladder)-1]]"),
            ("append([]string{parent}, ladder...)", "append(ladder, parent)"),
            ("\treturn ladders", "\tfor _, path := range ladders {\n\t\tslices.Reverse(path)\n\t}\n\treturn ladders"),
        ]),
    ],
}  # fmt: skip


@pytest.mark.parametrize(
    ("id", "bug", "kata", "part", "changes"),
    [
        case(id, *row, name=f"{row[0]}-{row[1]}", is_slow=row is not rows[0])
        for id, rows in BUGS.items()
        for row in rows
    ],
)
def test_a_planted_bug_is_named_at_its_line_and_fixed(id, bug, kata, part, changes, tmp_path):
    text = reference(id, kata, *changes)
    result = grade(saved(tmp_path, id, text))
    line = max(n for n, code in enumerate(text.split("\n"), 1) if part in code)
    assert (result.findings[0].id, result.findings[0].line) == (bug, line)
    if (bug, kata) != ("visited-on-dequeue", ORANGES):  # its mark also counts the oranges
        assert grade(saved(tmp_path, id, result.repair.source), seed=5).passes(strict=True)


def test_all_pairs_passes_in_time_with_a_warning_that_shows_its_growth(tmp_path):
    text = """
        function ladderLength(begin, end, words) {
            const lengths = words.map(() => 0), queue = [[begin, 1]];
            for (const [word, length] of queue) {
                if (word === end) return length;
                for (let k = 0; k < words.length; k++) {
                    if (lengths[k]) continue;
                    let changes = 0;
                    for (let i = 0; i < word.length && changes < 2; i++) changes += word.charCodeAt(i) !== words[k].charCodeAt(i);
                    if (changes === 1) queue.push([words[k], (lengths[k] = length + 1)]);
                }
            }
            return 0;
        }"""
    result = grade(saved(tmp_path, "javascript", text))
    assert (accusations(result), result.findings[0].line) == (
        ["all-pairs"],
        line_with(text, "let k"),
    )
    assert "quadratically" in result.findings[0].message


@pytest.mark.sweep
def test_shift_is_an_error_only_if_a_head_index_makes_it_fast_enough(tmp_path):
    text = """
        var minJumps = function (arr) {
            const places = new Map(), steps = arr.map(() => -1);
            arr.forEach((n, i) => places.has(n) ? places.get(n).push(i) : places.set(n, [i]));
            const queue = [0];
            steps[0] = 0;
            while (queue.length > 0) {
                const at = queue.shift();
                for (const next of [at - 1, at + 1, ...(places.get(arr[at]) ?? [])]) {
                    if (steps[next] === -1) {
                        steps[next] = steps[at] + 1;
                        queue.push(next);
                    }
                }
                places.delete(arr[at]);
            }
            return steps[arr.length - 1];
        };"""
    result = grade(saved(tmp_path, "javascript", text))
    [finding] = [finding for finding in result.findings if finding.id == "list-as-queue"]
    assert finding.line == line_with(text, "shift")
    assert (
        (finding.severity == "error") == (result.verdict is Verdict.TOO_SLOW) == bool(result.repair)
    )


@each_language
def test_the_replay_shows_the_solutions_own_layers(id, tmp_path):
    path = saved(tmp_path, id, reference(id, LADDER))
    replay = trace(path, None, "hit cog hot,dot,dog,lot,log,cog", 0)
    layers = [sorted(step.state for step in layer) for layer in replay.layers]
    assert layers == [["hit"], ["hot"], ["dot", "lot"], ["dog", "log"], ["cog"]]
    assert replay.divergence is None and "hot" in dict(replay.buckets)["*ot"]


def test_a_level_separator_does_not_hide_visited_on_dequeue(tmp_path):
    text = """
        function minMutation(start, end, bank) {
            const queue = [start, "#"], seen = new Set();
            for (let steps = 0; queue.length > 1; ) {
                const gene = queue.shift();
                if (gene === "#") { steps++; queue.push("#"); continue; }
                if (gene === end) return steps;
                if (seen.has(gene)) continue;
                seen.add(gene);
                queue.push(...bank.filter((other) => [...other].filter((c, i) => c !== gene[i]).length === 1));
            }
            return -1;
        }"""
    result = grade(saved(tmp_path, "javascript", text), repair=False)
    assert accusations(result) == ["visited-on-dequeue"]
    assert result.findings[0].line == line_with(text, "seen.add")


@pytest.mark.sweep
def test_a_queue_of_paths_is_not_blamed_for_marking_at_the_end_of_a_layer(tmp_path):
    text = """
        func findLadders(begin, end string, words []string) (found [][]string) {
            unused, reached := map[string]bool{}, []string{begin}
            for _, word := range words { unused[word] = true }
            for queue, length := [][]string{{begin}}, 0; len(queue) > 0; {
                path := queue[0]
                queue = queue[1:]
                if len(path) > length {
                    if found != nil { break }
                    for _, word := range reached { delete(unused, word) }
                    reached, length = nil, len(path)
                }
                last := path[len(path)-1]
                if last == end { found = append(found, path) }
                for i := range last {
                    for c := 'a'; c <= 'z'; c++ {
                        if next := last[:i] + string(c) + last[i+1:]; unused[next] {
                            reached = append(reached, next)
                            longer := append([]string{}, path...)
                            longer = append(longer, next)
                            queue = append(queue, longer)
                        }
                    }
                }
            }
            return
        }"""
    assert accusations(grade(saved(tmp_path, "go", text), repair=False)) == ["path-explosion"]


def test_filtering_a_word_out_of_the_list_marks_it_as_visited(tmp_path):
    text = """
        function minMutation(start, end, bank) {
            for (const queue = [[start, 0]]; queue.length; ) {
                const [gene, steps] = queue.shift();
                if (gene === end) return steps;
                bank = bank.filter((other) => other !== gene);
                for (const other of bank) {
                    const differences = [...other].filter((c, i) => c !== gene[i]);
                    if (differences.length === 1) queue.push([other, steps + 1]);
                }
            }
            return -1;
        }"""
    first = grade(saved(tmp_path, "javascript", text), repair=False).findings[0]
    assert (first.id, first.line) == ("visited-on-dequeue", line_with(text, "bank = "))


GRID_SEARCH = """
    function shortestPathBinaryMatrix(grid) {
        const n = grid.length, queue = [0];
        MADE
        for (let length = 1, at = 0; at < queue.length; length++) {
            for (const end = queue.length; at < end; at++) {
                const r = Math.floor(queue[at] / n);
                const c = queue[at] % n;
                if (grid[r][c] || MARK) continue;
                MARK = true;
                if (r === n - 1 && c === n - 1) return length;
                for (const a of [r - 1, r, r + 1]) for (const b of [c - 1, c, c + 1]) {
                    if (grid[a]?.[b] === 0) queue.push(a * n + b);
                }
            }
        }
        return -1;
    }"""


@pytest.mark.parametrize(
    ("made", "mark"),
    [
        ("const seen = new Map();", "seen[r + ' ' + c]"),
        (
            "const seen = []; for (const row of grid) { seen.push(row.map(() => false)); }",
            "seen[r][c]",
        ),
    ],
    ids=["properties of a Map", "a table that grows by rows"],
)
def test_visited_on_dequeue_is_found_when_cells_are_encoded_as_numbers(made, mark, tmp_path):
    text = GRID_SEARCH.replace("MADE", made).replace("MARK", mark)
    result = grade(saved(tmp_path, "javascript", text), repair=False)
    assert accusations(result) == ["visited-on-dequeue"]
    assert result.findings[0].line == line_with(text, "= true")


@pytest.mark.sweep
def test_a_batch_appended_to_an_empty_slice_is_traced(tmp_path):
    text = """
        func minMutation(start, end string, bank []string) int {
            seen := map[string]bool{}
            for layer, steps := []string{start}, 0; len(layer) > 0; steps++ {
                var next []string
                for _, gene := range layer {
                    if gene == end { return steps }
                    if seen[gene] { continue }
                    seen[gene] = true
                    batch := near(gene, bank)
                    next = append(next, batch...)
                }
                layer = next
            }
            return -1
        }
        func near(gene string, bank []string) (found []string) {
            for _, other := range bank {
                differences := 0
                for i := range gene { if gene[i] != other[i] { differences++ } }
                if differences == 1 { found = append(found, other) }
            }
            return
        }"""
    result = grade(saved(tmp_path, "go", text))
    assert result.findings[0].line == line_with(text, "seen[gene] = true")
    assert "for _, neighbor := range batch {" in result.repair.source


def test_the_replay_follows_an_array_with_a_head_and_a_tail(tmp_path):
    text = """
    function ladderLength(beginWord, endWord, wordList) {
      const unseen = new Set(wordList), queue = new Array(wordList.length + 1).fill("");
      let head = 0, tail = 0;
      queue[tail++] = beginWord;
      while (head < tail) {
        const word = queue[head++];
        for (const other of [...unseen]) {
          if ([...word].filter((letter, i) => letter !== other[i]).length === 1) {
            unseen.delete(other);
            queue[tail++] = other;
          }
        }
      }
      return 0;
    }
    """
    replay = trace(saved(tmp_path, "javascript", text), None, "hit cog hot,dot,lot", 0)
    layers = [sorted(step.state for step in layer) for layer in replay.layers]
    assert layers == [["hit"], ["hot"], ["dot", "lot"]]
