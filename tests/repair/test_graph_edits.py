"""Each usual bug of DFS, Kahn's algorithm and union-find has a likely edit that undoes it."""

import re

import pytest

from graders.repair.edits import (
    Family,
    adjacency,
    components,
    cycles,
    listed_text,
    topological,
)
from tests.repair import graph_drafts
from tests.repair.rig import edit_giving, fixes

FAMILIES = [
    value
    for module in (adjacency, components, cycles, listed_text, topological)
    for value in vars(module).values()
    if isinstance(value, Family)
]
# A correct solution, words of the fix's title, and the replacements that plant the bug.
BUGS = [
    ("DFS_PY", "stays marked in `path`", {r" +path.discard.*\n": ""}),
    ("DFS_PY", "already finished", {r" +done.add.*\n": ""}),
    ("DFS_PY", "is ignored", {r"if not (visit\(before\)):\s+return False": r"\1"}),
    ("DFS_PY", "is ignored", {r"if not (visit\(course\)):\s+return \[\]": r"\1"}),
    ("DFS_PY", "never output", {"in done:": "in done or not needs[course]:"}),
    ("DFS_PY", "already right", {"return order": "return order[::-1]"}),
    ("DFS_PY", "in no edge", {r"\{vertex: .*": "{}"}),
    ("DFS_PY", "no order is valid", {r"return \[\]": "return None"}),
    ("DFS_JAVA", "already finished", {r" +adj.get\(u\).clear.*\n": ""}),
    ("DFS_JAVA", "stays marked", {r" +onPath\[u\] = false;\n.*\n": ""}),
    ("DFS_JAVA", "not marked", {r" +onPath\[u\] = true;\n": ""}),
    ("DFS_GO", "not marked", {r"\t+state\[u\] = 1\n": ""}),
    ("DFS_GO", "stays marked", {r"\t+state\[u\] = 2\n": ""}),
    ("DFS_GO", "already finished", {r"state\[u\] = 2": "state[u] = 0"}),
    ("DFS_GO", "already finished", {r"\t+if state\[u\] == 2 \{\n.*\n.*\n": ""}),
    ("DFS_GO", "from course 0", {r"(?s)\tfor course :=.*return true": "\treturn visit(0)"}),
    ("KAHN_JAVA", "edges that leave", {r"degree\[p\[0\]\]": "degree[p[1]]"}),
    ("KAHN_JAVA", "never decreased", {r" +degree\[v\] -= 1;\n": ""}),
    ("KAHN_JAVA", "without waiting", {r"if \(degree\[v\] == 0\) \{\s+(.*)\s+\}": r"\1"}),
    ("KAHN_JAVA", "a cycle kept", {r" +if \(size <.*\n.*\n.*\n": ""}),
    ("KAHN_JAVA", "not the number", {"size < numCourses": "size < prerequisites.length"}),
    ("KAHN_JAVA", "not whether all are", {"size < numCourses": "size == 0"}),
    ("KAHN_JAVA", "turns the edge", {r"p\[0\]": "p[2]", r"p\[1\]": "p[0]", r"p\[2\]": "p[1]"}),
    ("ALIEN_CPP", "is not rejected", {r" +if \(a.size.*\n.*\n.*\n": ""}),
    ("ALIEN_CPP", "not the test", {r" && a.rfind\(b, 0\) == 0": ""}),
    ("ALIEN_CPP", "first difference", {r" +break;\n": ""}),
    ("ALIEN_CPP", "known edge", {r"\}\n( +)break;": r"    break;\n\1}"}),
    ("ALIEN_CPP", "repeated edge", {r"if \(!adj.*\s+(.*)\n    (.*)\s+\}": r"\1\n\2"}),
    ("ALIEN_CPP", "count is 0", {r" +for \(auto& word(.*\n){5}": ""}),
    ("ALIEN_CPP", "a cycle kept", {r" +if \(order.size.*\n.*\n.*\n": ""}),
    ("TREE_JS", "is connected", {r" && seen.size === n": ""}),
    ("TREE_JS", "edge back", {r" +if \(next === parent.*\n.*\n.*\n": ""}),
    ("TREE_JS", "edge back", {r" +if \(next ===.*\n.*\n.*\n": "", r", (parent|node|-1)\)": ")"}),
    ("SETS_JAVA", "only the parent", {r"find\((e\[.\])\)": r"parent[\1]"}),
    ("SETS_JAVA", "not the root of its set", {r"parent\[a\] = b": "parent[e[0]] = e[1]"}),
    ("SETS_JAVA", "not the root", {r"while \(parent": "if (parent"}),
    ("SETS_JAVA", "already in one set", {r"if \(a != b\) \{\s+(.*)\n    (.*)\s+\}": r"\1\n\2"}),
    ("ACCOUNTS_PY", "never sorted", {r"sorted\(mails\)": "mails"}),
    ("ACCOUNTS_PY", "sorts the name", {r"\[\[names.*?mails\)": "[sorted([names[root]] + mails)"}),
    ("ACCOUNTS_PY", "only the parent", {r"sets.find\(mail\)": "sets.parent[mail]"}),
    ("ACCOUNTS_PY", "links `a` itself", {r"self.find\(([ab])\)": r"\1"}),
    ("ACCOUNTS_PY", "not the root", {r"return self.parent\[x\]": "return x"}),
    ("ACCOUNTS_PY", "resets it", {r"if mail not in sets.parent:\s+": ""}),
    ("ACCOUNTS_PY", "with the name", {r"account\[1:\]": "account"}),
]


def planted(name, replacements):
    text = getattr(graph_drafts, name)
    for pattern, new in replacements.items():
        text, count = re.subn(pattern, new, text)
        assert count, pattern
    return text


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize(("name", "title", "replacements"), BUGS)
def test_a_likely_edit_names_the_bug_and_undoes_it(name, title, replacements):
    extension, correct = name.rpartition("_")[2].lower(), getattr(graph_drafts, name)
    found = fixes(extension, planted(name, replacements), *FAMILIES)
    texts = [squeezed(text) for edit, text in found if title in edit.title and edit.cost <= 1.5]
    assert squeezed(correct) in texts, [edit.title for edit, _ in found]


MERGED_PY = """
def accountsMerge(accounts):
    owner = join(accounts)
    groups = [owner[mail] for account in accounts for mail in account]
    merged = []
    for name, mail in groups:
        merged.append({})
    return {}
"""
MERGED_JS = """
function accountsMerge(accounts) {
    return join(accounts).map(([name, mails]) => {
        mails.sort((x, y) => x - y);
        return [name, ...mails];
    });
}
"""
INDEXED_DFS = """
vector<vector<int>> needs;
vector<bool> onPath;
bool canFinish(int n, vector<vector<int>>& prerequisites) { return visit(0); }
bool visit(int u) {
    if (onPath[u]) return false;
    onPath[u] = true;
    for (int i = 0; i < needs[u].size(); i++) {
        if (!visit(needs[u][i])) return false;
    }
    onPath[u] = false;
    return true;
}
"""
EDGE_SCAN = """
bool canFinish(int n, vector<vector<int>>& edges) {
    queue<int> ready;
    while (!ready.empty()) {
        int course{ready.front()};
        ready.pop();
        for (auto& edge : edges) if (edge[1] == 0 && --waiting[edge[0]] == 0) ready.push(edge[0]);
    }
}
"""
LAST_WORD = "string alienOrder(vector<string>& words) { for (char c : words.back()) add(c); }"


@pytest.mark.parametrize(
    ("extension", "snippet", "fixed", "title"),
    [
        ("py", MERGED_PY.format("[name] + list(mail.keys())", "merged"), "+ sorted(mail", "never"),
        ("py", MERGED_PY.format("[name, *mail]", "sorted(merged)"), "*sorted(mail)", "not sorted"),
        ("js", MERGED_JS, "mails.sort();", "`NaN` for two strings"),
        ("cpp", INDEXED_DFS, "needs[u].clear();", "already finished"),
        ("cpp", EDGE_SCAN, "edge[1] == course", "which is unused"),
        ("cpp", LAST_WORD, "words.front()", "wrong function"),
    ],
)
def test_a_less_usual_form_has_an_edit_too(extension, snippet, fixed, title):
    assert title in edit_giving(extension, snippet, fixed).title


def test_a_wrong_sort_is_not_covered_by_a_second_one():
    assert edit_giving("js", MERGED_JS, "[...mails].sort()") is None
