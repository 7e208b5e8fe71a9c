# Cheapest ladder, par 20 minutes.
# Grade it with `kata grade weighted_ladder`. Stuck? `kata hint weighted_ladder`.


def cheapestLadder(beginWord: str, endWord: str, wordList: list[str], cost: dict[str, int]) -> int:
    """Turn beginWord into endWord by changing one letter at a time. Every word
    that you make, endWord included, must be in wordList. Writing the letter c
    costs cost[c], whichever letter it replaces.

    Return the least total cost of a ladder, or -1 if there is none.

    Limits:
      - All words have the same length, from 1 to 10, in the letters a to z.
      - wordList holds 1 to 5,000 words, with no repeats.
      - beginWord and endWord differ.
      - cost gives a whole number from 0 to 100 for each of the 26 letters.

    Examples:
      cost = dict.fromkeys("abcdefghijklmnopqrstuvwxyz", 1) | {'d': 9, 'o': 2}
      cheapestLadder('hit', 'cog', ['hot', 'dot', 'dog', 'lot', 'log', 'cog'],
          cost)
      -> 5
      hit, hot, lot, log, cog writes o, l, g and c.

      cost = dict.fromkeys("abcdefghijklmnopqrstuvwxyz", 1)
      cheapestLadder('cat', 'dog', ['cot', 'cog'], cost)
      -> -1
      dog is not listed.
    """
    raise NotImplementedError
