"""Leaving a thread or a process running.

The solution starts a thread or a process, here to report progress while it
was being debugged. The grader ends whatever is left running, but a real
caller would keep it.

Fix: Take it out. These problems need neither threads nor processes.

Why it matters: A function should leave nothing behind. Threads will not
speed up the search either, under the interpreter's lock: the gain is in the
algorithm.

Kata: genetic_mutation
Verdict: passed
"""

import time
from collections import deque
from threading import Thread


def report_progress() -> None:
    while True:
        time.sleep(1)
        print("still searching")


Thread(target=report_progress, daemon=True).start()


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    unseen = set(bank) - {startGene}
    queue = deque([(startGene, 0)])
    while queue:
        gene, steps = queue.popleft()
        if gene == endGene:
            return steps
        for i in range(len(gene)):
            for letter in "ACGT":
                mutant = gene[:i] + letter + gene[i + 1 :]
                if mutant in unseen:
                    unseen.remove(mutant)
                    queue.append((mutant, steps + 1))
    return -1


# The fix:
# @@
# - import time
# @@
# - from threading import Thread
# -
# -
# - def report_progress() -> None:
# -     while True:
# -         time.sleep(1)
# -         print("still searching")
# -
# -
# - Thread(target=report_progress, daemon=True).start()
