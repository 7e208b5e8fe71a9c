# One shortest ladder, par 15 minutes.
# Grade it with `kata grade one_ladder`. Stuck? `kata hint one_ladder`.


def findLadder(beginWord: str, endWord: str, wordList: list[str]) -> list[str]:
    """A ladder leads from beginWord to endWord, changing one letter at a time.
    Every word after the first must be in wordList.

    Return the words of a shortest ladder, from beginWord to endWord. If there
    are several, any one will do. Return [] if there is none.

    Limits:
      - All words have the same length, from 1 to 10, in the letters a to z.
      - wordList holds 1 to 5,000 words, with no repeats.
      - beginWord and endWord differ.

    Examples:
      findLadder('hit', 'cog', ['hot', 'dot', 'dog', 'lot', 'log', 'cog'])
      -> ['hit', 'hot', 'dot', 'dog', 'cog']
      The ladder through lot and log is just as good.

      findLadder('cat', 'dog', ['cot', 'cog'])
      -> []
      dog is not listed.
    """
    raise NotImplementedError
