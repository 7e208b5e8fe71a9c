from itertools import combinations


class Solution:
    def foreignDictionary(self, words):
        later = {c: set() for word in words for c in word}
        for first, second in combinations(words, 2):
            if len(first) > len(second) and first.startswith(second):
                return ""
            for a, b in zip(first, second):
                if a != b:
                    later[a].add(b)
                    break
        on_path, order = {}, []

        def has_cycle(c):
            if c in on_path:
                return on_path[c]
            on_path[c] = True
            for other in later[c]:
                if has_cycle(other):
                    return True
            on_path[c] = False
            order.append(c)
            return False

        if any(has_cycle(c) for c in later):
            return ""
        return "".join(reversed(order))
