"""Correct solutions to the katas on components and order, in which the tests plant bugs."""

DFS_PY = """
def findOrder(numCourses, prerequisites):
    needs = {vertex: [] for vertex in range(numCourses)}
    for course, before in prerequisites:
        needs[course].append(before)
    path, done, order = set(), set(), []

    def visit(course):
        if course in path:
            return False
        if course in done:
            return True
        path.add(course)
        for before in needs[course]:
            if not visit(before):
                return False
        path.discard(course)
        done.add(course)
        order.append(course)
        return True

    for course in range(numCourses):
        if not visit(course):
            return []
    return order
"""
DFS_JAVA = """
class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> adj = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) adj.add(new ArrayList<>());
        for (int[] p : prerequisites) adj.get(p[1]).add(p[0]);
        boolean[] onPath = new boolean[numCourses];
        for (int i = 0; i < numCourses; i++) {
            if (hasCycle(adj, onPath, i)) return false;
        }
        return true;
    }

    boolean hasCycle(List<List<Integer>> adj, boolean[] onPath, int u) {
        if (onPath[u]) return true;
        onPath[u] = true;
        for (int v : adj.get(u)) {
            if (hasCycle(adj, onPath, v)) return true;
        }
        onPath[u] = false;
        adj.get(u).clear();
        return false;
    }
}
"""
DFS_GO = """
func canFinish(numCourses int, prerequisites [][]int) bool {
	adj := make([][]int, numCourses)
	for _, p := range prerequisites {
		adj[p[1]] = append(adj[p[1]], p[0])
	}
	state := make([]int, numCourses)
	var visit func(u int) bool
	visit = func(u int) bool {
		if state[u] == 1 {
			return false
		}
		if state[u] == 2 {
			return true
		}
		state[u] = 1
		for _, v := range adj[u] {
			if !visit(v) {
				return false
			}
		}
		state[u] = 2
		return true
	}
	for course := 0; course < numCourses; course++ {
		if !visit(course) {
			return false
		}
	}
	return true
}
"""
KAHN_JAVA = """
class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> adj = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) adj.add(new ArrayList<>());
        int[] degree = new int[numCourses];
        for (int[] p : prerequisites) {
            adj.get(p[1]).add(p[0]);
            degree[p[0]]++;
        }
        Queue<Integer> queue = new ArrayDeque<>();
        for (int i = 0; i < numCourses; i++) if (degree[i] == 0) queue.add(i);
        int[] order = new int[numCourses];
        int size = 0;
        while (!queue.isEmpty()) {
            int u = queue.poll();
            order[size++] = u;
            for (int v : adj.get(u)) {
                degree[v] -= 1;
                if (degree[v] == 0) {
                    queue.add(v);
                }
            }
        }
        if (size < numCourses) {
            return new int[0];
        }
        return order;
    }
}
"""
ALIEN_CPP = """
class Solution {
public:
    string alienOrder(vector<string>& words) {
        unordered_map<char, unordered_set<char>> adj;
        unordered_map<char, int> degree;
        for (auto& word : words) {
            for (auto& letter : word) {
                degree[letter] = 0;
            }
        }
        for (int i = 0; i + 1 < words.size(); i++) {
            string a = words[i], b = words[i + 1];
            if (a.size() > b.size() && a.rfind(b, 0) == 0) {
                return "";
            }
            for (int j = 0; j < min(a.size(), b.size()); j++) {
                if (a[j] != b[j]) {
                    if (!adj[a[j]].count(b[j])) {
                        adj[a[j]].insert(b[j]);
                        degree[b[j]]++;
                    }
                    break;
                }
            }
        }
        queue<char> ready;
        for (auto [c, count] : degree) if (count == 0) ready.push(c);
        string order;
        while (!ready.empty()) {
            char c = ready.front();
            ready.pop();
            order += c;
            for (char next : adj[c]) if (--degree[next] == 0) ready.push(next);
        }
        if (order.size() < degree.size()) {
            return "";
        }
        return order;
    }
};
"""
TREE_JS = """
var validTree = function (n, edges) {
    const adj = Array.from({ length: n }, () => []);
    for (const [a, b] of edges) {
        adj[a].push(b);
        adj[b].push(a);
    }
    const seen = new Set();
    function visit(node, parent) {
        if (seen.has(node)) return false;
        seen.add(node);
        for (const next of adj[node]) {
            if (next === parent) {
                continue;
            }
            if (!visit(next, node)) {
                return false;
            }
        }
        return true;
    }
    return visit(0, -1) && seen.size === n;
};
"""
SETS_JAVA = """
class Solution {
    int[] parent;

    int find(int x) {
        while (parent[x] != x) x = parent[x];
        return x;
    }

    public int countComponents(int n, int[][] edges) {
        parent = new int[n];
        for (int i = 0; i < n; i++) parent[i] = i;
        int count = n;
        for (int[] e : edges) {
            int a = find(e[0]), b = find(e[1]);
            if (a != b) {
                parent[a] = b;
                count--;
            }
        }
        return count;
    }
}
"""
ACCOUNTS_PY = """
class Sets:
    def __init__(self):
        self.parent = {}

    def find(self, x):
        if self.parent[x] != x:
            self.parent[x] = self.find(self.parent[x])
        return self.parent[x]

    def union(self, a, b):
        self.parent[self.find(a)] = self.find(b)


def accountsMerge(accounts):
    sets, names, groups = Sets(), {}, {}
    for account in accounts:
        for mail in account[1:]:
            if mail not in sets.parent:
                sets.parent[mail] = mail
            names[mail] = account[0]
            sets.union(mail, account[1])
    for mail in names:
        groups.setdefault(sets.find(mail), []).append(mail)
    return [[names[root]] + sorted(mails) for root, mails in groups.items()]
"""
