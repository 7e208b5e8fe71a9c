# All the keys (LC 864), par 25 minutes.
# Grade it with `kata grade all_keys`. Stuck? `kata hint all_keys`.


def shortestPathAllKeys(grid: list[str]) -> int:
    """A dungeon is drawn as rows of characters. You start on @. A # is a wall and
    a . is floor. A small letter is a key, which you pick up by walking onto it
    and keep for good. A capital is a lock, which you may walk onto only while
    you hold the key of that letter.

    A step leads to a cell that shares a side with yours. Return the fewest
    steps after which you hold every key, or -1 if that cannot be done.

    Limits:
      - The grid has 1 to 30 rows and columns, and one @.
      - There are 1 to 6 keys, lettered from a on with no gap, and one lock for
        each.
      - A cell may be walked on many times. Locks need not be opened.

    Examples:
      shortestPathAllKeys(['bA@.a', '###.B'])
      -> 6
      Two steps to a, then back past the start and through A.

      shortestPathAllKeys(['@.Aa'])
      -> -1
      The key lies behind its own lock.
    """
    raise NotImplementedError
