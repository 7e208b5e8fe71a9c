"""Binary trees as the paths to their nodes, such as "LR". This shares no code with the katas."""

from collections import deque


def random_tree(rng):
    paths = [""]
    for _ in range(rng.randrange(20)):
        paths.append(rng.choice(paths) + rng.choice("LR"))
    slots = ["", *(path + side for path in set(paths) for side in "LR")]
    slots.sort(key=lambda path: (len(path), path))
    tree = [rng.randint(-3, 3) if slot in paths else None for slot in slots]
    while tree[-1] is None:
        tree.pop()
    return (tree,)


def values_by_depth(tree):
    slots, values = deque([""]), {}
    for value in tree:
        path = slots.popleft()
        if value is not None:
            values[path] = value
            slots += [path + "L", path + "R"]
    depths = sorted(set(map(len, values)))
    return [[values[path] for path in sorted(values) if len(path) == depth] for depth in depths]
