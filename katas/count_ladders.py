# Count the shortest ladders, par 15 minutes.
# Grade it with `kata grade count_ladders`. Stuck? `kata hint count_ladders`.


def countLadders(beginWord: str, endWord: str, wordList: list[str]) -> int:
    """A ladder leads from beginWord to endWord, changing one letter at a time.
    Every word after the first must be in wordList.

    Return the exact number of different shortest ladders, or 0 if there is no
    ladder.

    Limits:
      - All words have the same length, from 1 to 10, in the letters a to z.
      - wordList holds 1 to 5,000 words, with no repeats.
      - beginWord and endWord differ.
      - The answer can be far too large for the ladders to be listed.

    Examples:
      countLadders('hit', 'cog', ['hot', 'dot', 'dog', 'lot', 'log', 'cog'])
      -> 2
      One goes through dot and dog, the other through lot and log.

      countLadders('aaa', 'bbb', ['aab', 'aba', 'baa', 'abb', 'bab', 'bba',
          'bbb'])
      -> 6
      The three letters can change in any order.

      countLadders('cat', 'dog', ['cot', 'cog'])
      -> 0
      dog is not listed.
    """
    raise NotImplementedError
