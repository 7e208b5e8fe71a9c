"""The edits for a flood fill propose the fix that a reviewer would."""

import pytest

from graders.repair.edits import aggregates, cell_values, regions, variables
from tests.repair.rig import edit_giving

AREA = """\
def maxAreaOfIsland(grid):
    def area(r, c):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] != 1:
            return 0
        grid[r][c] = 0
        return 1 + area(r + 1, c) + area(r - 1, c) + area(r, c + 1) + area(r, c - 1)
    best = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            best = max(best, area(r, c))
    return best
"""
STACK = """\
def maxAreaOfIsland(grid):
    seen, areas = set(), []
    size = 0
    for r, c in product(range(len(grid)), range(len(grid[0]))):
        if grid[r][c] and (r, c) not in seen:
            stack = [(r, c)]
            seen.add((r, c))
            size = 0
            while stack:
                a, b = stack.pop()
                size += 1
                for x, y in around(a, b):
                    if grid[x][y] and (x, y) not in seen:
                        seen.add((x, y))
                        stack.append((x, y))
            areas.append(size)
    return max(areas, default=0)
"""
ISLANDS = """\
int numIslands(char[][] grid) {
    int count = 0;
    boolean[][] seen = new boolean[grid.length][grid[0].length];
    for (int r = 0; r < grid.length; r++)
        for (int c = 0; c < grid[0].length; c++)
            if (grid[r][c] == '1' && !seen[r][c]) {
                count++;
                sink(grid, seen, r, c);
            }
    return count;
}
void sink(char[][] grid, boolean[][] seen, int i, int j) {
    if (isOutside(i, j) || grid[i][j] == '0' || seen[i][j]) return;
    seen[i][j] = true;
    sink(grid, seen, i + 1, j);
    sink(grid, seen, i, j + 1);
    sink(grid, seen, i - 1, j);
    sink(grid, seen, i, j - 1);
}
"""
PAINT = """\
func floodFill(image [][]int, sr int, sc int, color int) [][]int {
    old := image[sr][sc]
    if old == color {
        return image
    }
    fill(image, sr, sc, old, color)
    return image
}
func fill(image [][]int, r int, c int, old int, color int) {
    if outside(r, c) || image[r][c] != old {
        return
    }
    image[r][c] = color
    for _, d := range moves {
        fill(image, r+d[0], c+d[1], old, color)
    }
}
"""
BOARD = """\
function solve(board) {
    const m = board.length, n = board[0].length;
    const keep = (r, c) => {
        if (r < 0 || c < 0 || r >= m || c >= n || board[r][c] !== "O") return;
        board[r][c] = "K";
        for (const [a, b] of MOVES) keep(r + a, c + b);
    };
    for (let c = 0; c < n; c++) {
        keep(0, c);
        keep(m - 1, c);
    }
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (board[r][c] === "K") {
                board[r][c] = "O";
            } else if (board[r][c] === "O") {
                board[r][c] = "X";
            }
        }
    }
}
"""
OCEANS = """\
def pacificAtlantic(heights):
    pacific = set()
    atlantic = set()
    def climb(r, c, ocean, low):
        if outside(r, c) or (r, c) in ocean or heights[r][c] < low:
            return
        ocean.add((r, c))
        for a, b in MOVES:
            climb(r + a, c + b, ocean, heights[r][c])
    last = len(heights) - 1
    for c in range(len(heights[0])):
        climb(0, c, pacific, heights[0][c])
        climb(last, c, atlantic, heights[last][c])
    return list(pacific & atlantic)
"""
ENCLOSED = """\
def solve(board):
    def is_enclosed(r, c):
        enclosed = True
        for a, b in around(r, c):
            enclosed = is_enclosed(a, b) and enclosed
        return enclosed
"""
LETTERS = """\
def numIslands(grid):
    return sum(sink(r, c) for r, c in cells(grid) if grid[r][c] == "1")
"""
ROOMS = """\
def wallsAndGates(rooms):
    steps = search(rooms)
    for r, c in cells(rooms):
        rooms[r][c] = steps.get((r, c), rooms[r][c])
"""
RESTORE = """if (board[r][c] === "K") {
                board[r][c] = "O";
            } else """
BACKWARD = "    sink(grid, seen, i - 1, j);\n    sink(grid, seen, i, j - 1);\n"
SAME_COLOR = "    if old == color {\n        return image\n    }\n"

# The family, the correct code, and the change that plants the bug. The family must undo it.
BUGS = [
    (aggregates.bare_returns, "py", AREA, "return 0", "return"),
    (aggregates.uncounted_calls, "py", AREA, "1 + area", "area"),
    (aggregates.largest_so_far, "py", AREA, "max(best, area(r, c))", "area(r, c)"),
    (aggregates.largest_of_nothing, "py", STACK, ", default=0", ""),
    (aggregates.unreset_totals, "py", STACK, "            size = 0\n", ""),
    (aggregates.chained_containers, "py", OCEANS, "set()\n    atlantic", "atlantic"),
    (aggregates.union_for_intersection, "py", OCEANS, " & ", " | "),
    (
        aggregates.skipped_calls,
        "py",
        ENCLOSED,
        "is_enclosed(a, b) and enclosed",
        "enclosed and is_enclosed(a, b)",
    ),
    (regions.unmarked_calls, "py", AREA, "        grid[r][c] = 0\n", ""),
    (regions.unmarked_calls, "java", ISLANDS, "    seen[i][j] = true;\n", ""),
    (regions.unread_marks, "java", ISLANDS, " || seen[i][j]", ""),
    (regions.visited_starts, "java", ISLANDS, " && !seen[r][c]", ""),
    (regions.unmarked_roots, "py", STACK, "            seen.add((r, c))\n", ""),
    (regions.unrolled_directions, "java", ISLANDS, BACKWARD, ""),
    (regions.unrolled_directions, "py", AREA, " + area(r, c - 1)", ""),
    (regions.unrolled_directions, "py", AREA, "c - 1)", "c - 1) + area(r + 1, c + 1)"),
    (regions.missing_side, "js", BOARD, "        keep(m - 1, c);\n", ""),
    (cell_values.old_color, "go", PAINT, SAME_COLOR, ""),
    (cell_values.loose_cell_tests, "go", PAINT, "!= old", "== color"),
    (cell_values.loose_cell_tests, "js", BOARD, '!== "O"', '=== "X"'),
    (cell_values.impossible_values, "java", ISLANDS, "== '0'", "== 0"),
    (cell_values.truthy_letters, "py", LETTERS, ' == "1"', ""),
    (cell_values.truthy_letters, "js", BOARD, 'board[r][c] !== "O"', "!board[r][c]"),
    (cell_values.overwritten_cells, "py", ROOMS, "rooms[r][c])", "-1)"),
    (cell_values.other_values, "js", BOARD, '= "X"', '= "K"'),
    (cell_values.second_tests, "js", BOARD, "} else if", "}\n            if"),
    (cell_values.first_heights, "py", OCEANS, "heights[last][c]", "heights[0][c]"),
    (cell_values.carried_heights, "py", OCEANS, "ocean, heights[r][c]", "ocean, low"),
    (cell_values.reversed_slopes, "py", OCEANS, "< low", "> low"),
    (variables.wrong_order, "go", PAINT, "sc, old, color", "sc, color, old"),
    (variables.self_comparisons, "js", BOARD, "c >= n", "n >= n"),
]


@pytest.mark.parametrize(("family", "extension", "correct", "right", "wrong"), BUGS)
def test_a_family_undoes_its_bug(family, extension, correct, right, wrong):
    assert edit_giving(extension, correct.replace(right, wrong), correct, family)


def test_marked_cells_get_their_letter_back():
    restored = 'if (board[r][c] === "K") { board[r][c] = "O"; }'
    assert edit_giving("js", BOARD.replace(RESTORE, ""), restored, cell_values.unrestored_cells)
