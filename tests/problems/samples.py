"""Problem files for the tests, each with a correct solution that uses another method."""

from textwrap import dedent
from typing import NamedTuple

from graders.catalog import find_kata
from graders.practice.own_problems import use_own_problems


class Sample(NamedTuple):
    problem: str
    solution: str


def add_problem(session, name, text, solution=None):
    """Write a problem file, and any solution to it, into the session's workspace."""
    session.workspace.problems_dir.mkdir(exist_ok=True)
    (session.workspace.problems_dir / f"{name}.py").write_text(dedent(text), "utf-8")
    if solution:
        (session.workspace.katas_dir / f"{name}.py").write_text(solution, "utf-8")
    use_own_problems()


def sample_kata(session, name):
    add_problem(session, name, SAMPLES[name].problem)
    return find_kata(name)


TOTAL = Sample(
    '''\
"""Total.

Add up the numbers.
"""

MINUTES = 5
EXAMPLES = [([1, 2],)]


def total(nums: list[int]) -> int:
    return sum(nums)


def is_valid(nums):
    return 1 <= len(nums) <= 6 and all(num >= 0 for num in nums)
''',
    """\
def total(nums):
    result = 0
    for i in range(len(nums)):
        result += nums[i]
    return result
""",
)

SAMPLES = {
    "total": TOTAL,
    "window": Sample(
        '''\
"""Longest run of different letters."""
EXAMPLES = ["abcab", "zz"]

class Solution:
    def longest(self, s: str) -> int:
        pieces = (s[i:j] for i in range(len(s) + 1) for j in range(i, len(s) + 1))
        return max(len(piece) for piece in pieces if len(set(piece)) == len(piece))

def is_valid(s):
    return len(s) <= 1000 and all("a" <= c <= "z" for c in s)
''',
        """\
def longest(s):
    seen = set()
    left = best = 0
    for right in range(len(s)):
        while s[right] in seen:
            seen.remove(s[left])
            left += 1
        seen.add(s[right])
        best = max(best, right - left + 1)
    return best
""",
    ),
    "window_sum": Sample(
        """\
EXAMPLES = [([1, 4, -2, 6], 2)]

def bestSum(nums: List[int], k: int) -> int:
    sums = [0, *accumulate(nums)]
    return max(sums[i + k] - sums[i] for i in range(len(nums) - k + 1))

def is_valid(nums, k):
    return 1 <= k <= len(nums) <= 30_000 and all(-10**4 <= x <= 10**4 for x in nums)

def generate(rng, size):
    return [rng.randint(-100, 100) for _ in range(size)], rng.randint(1 + size // 4, 1 + size // 2)
""",
        """\
def bestSum(nums, k):
    best = float("-inf")
    total = 0
    for i in range(len(nums)):
        total += nums[i]
        if i >= k:
            total -= nums[i - k]
        if i >= k - 1:
            best = max(best, total)
    return best
""",
    ),
    "coins": Sample(
        """\
EXAMPLES = [([1, 2, 5], 11), ([2], 3)]

def coinChange(coins: list[int], amount: int) -> int:
    if amount == 0:
        return 0
    counts = [coinChange(coins, amount - coin) for coin in coins if coin <= amount]
    return min((count + 1 for count in counts if count >= 0), default=-1)

def is_valid(coins, amount):
    return 1 <= len(coins) <= 12 and min(coins) >= 1 and 0 <= amount <= 10**4
""",
        """\
def coinChange(coins, amount):
    dp = [float("inf")] * (amount + 1)
    dp[0] = 0
    for total in range(1, amount + 1):
        for coin in coins:
            if coin <= total:
                dp[total] = min(dp[total], dp[total - coin] + 1)
    return dp[amount] if dp[amount] != float("inf") else -1
""",
    ),
    "subsets": Sample(
        """\
EXAMPLES = [([1, 2, 3], 3)]

def ways(nums: list[int], target: int) -> int:
    chosen = (c for n in range(len(nums) + 1) for c in combinations(nums, n))
    return sum(sum(c) == target for c in chosen)

def is_valid(nums, target):
    return 1 <= len(nums) <= 10 and min(nums) >= 1 and 1 <= target <= 100
""",
        """\
def ways(nums, target):
    dp = [0] * (target + 1)
    dp[0] = 1
    for num in nums:
        for total in range(target, num - 1, -1):
            dp[total] += dp[total - num]
    return dp[target]
""",
    ),
    "search": Sample(
        """\
EXAMPLES = [([-1, 0, 3, 5], 3)]

def search(nums: list[int], target: int) -> int:
    return nums.index(target) if target in nums else -1

def is_valid(nums, target):
    return len(nums) >= 1 and all(a < b for a, b in zip(nums, nums[1:]))
""",
        """\
def search(nums, target):
    low, high = 0, len(nums) - 1
    while low <= high:
        mid = (low + high) // 2
        if nums[mid] == target:
            return mid
        if nums[mid] < target:
            low = mid + 1
        else:
            high = mid - 1
    return -1
""",
    ),
    "maxima": Sample(
        """\
EXAMPLES = [([1, 3, -1, -3, 5], 3)]

def maxima(nums: list[int], k: int) -> list[int]:
    return [max(nums[i : i + k]) for i in range(len(nums) - k + 1)]

def is_valid(nums, k):
    return 1 <= k <= len(nums)
""",
        """\
def maxima(nums, k):
    window, result = deque(), []
    for i, num in enumerate(nums):
        while window and nums[window[-1]] <= num:
            window.pop()
        window.append(i)
        if window[0] <= i - k:
            window.popleft()
        if i >= k - 1:
            result.append(nums[window[0]])
    return result
""",
    ),
    "pair": Sample(
        """\
EXAMPLES = [([4, 1, 3, 2], 5), ([1, 1], 3)]

def findPair(nums: list[int], target: int) -> list[int]:
    pairs = combinations(range(len(nums)), 2)
    return next(([i, j] for i, j in pairs if nums[i] + nums[j] == target), [])

def is_valid(nums, target):
    return len(nums) >= 2

def is_correct(args, expected, actual):
    nums, target = args
    if not expected:
        return actual == []
    i, j = actual
    return 0 <= min(i, j) < max(i, j) and nums[i] + nums[j] == target
""",
        """\
def findPair(nums, target):
    seen = {}
    for i, num in enumerate(nums):
        if target - num in seen:
            return [i, seen[target - num]]
        seen[num] = i
    return []
""",
    ),
    "rotate": Sample(
        """\
EXAMPLES = [([[1, 2], [3, 4]],)]

def rotate(matrix: List[List[int]]) -> None:
    matrix[:] = [list(row) for row in zip(*matrix[::-1])]

def is_valid(matrix):
    return len(matrix[0]) >= 1 and all(len(row) == len(matrix) for row in matrix)
""",
        """\
def rotate(matrix):
    matrix.reverse()
    for r in range(len(matrix)):
        for c in range(r):
            matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
""",
    ),
    "kth": Sample(
        """\
EXAMPLES = [([3, 1, 4, null, 2], 1)]

def kth(root: Optional[TreeNode], k: int) -> int:
    return _values(root)[k - 1]

def _values(node):
    return [*_values(node.left), node.val, *_values(node.right)] if node else []

def is_valid(root, k):
    values = _values(root)
    return values == sorted(set(values)) and 1 <= k <= len(values)
""",
        """\
def kth(root, k):
    stack = []
    while True:
        while root:
            stack.append(root)
            root = root.left
        root = stack.pop()
        k -= 1
        if k == 0:
            return root.val
        root = root.right
""",
    ),
    "brackets": Sample(
        """\
EXAMPLES = [("([])",), ("(]",)]

def isValid(s: str) -> bool:
    while "()" in s or "[]" in s:
        s = s.replace("()", "").replace("[]", "")
    return not s

def is_valid(s):
    return len(s) >= 1 and set(s) <= set("()[]")
""",
        """\
def isValid(s):
    stack = []
    for c in s:
        if c in "([":
            stack.append(c)
        elif not stack or stack.pop() + c not in ("()", "[]"):
            return False
    return not stack
""",
    ),
    "product": Sample(
        """\
EXAMPLES = [([2, 3],), ([100_000, 100_000],)]

def product(nums: list[int]) -> int:
    return prod(nums)

def is_valid(nums):
    return 1 <= len(nums) <= 20 and all(1 <= num <= 10**5 for num in nums)
""",
        """\
def product(nums):
    result = 1
    for num in nums:
        result *= num
    return result
""",
    ),
}
