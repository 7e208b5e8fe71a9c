# All shortest ladders (LC 126), par 25 minutes.
# Grade it with `kata grade all_ladders`. Stuck? `kata hint all_ladders`.


def findLadders(beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
    """A ladder leads from beginWord to endWord, changing one letter at a time.
    Every word after the first must be in wordList.

    Return every shortest ladder, each as its list of words, in any order.
    Return [] if there is none.

    Limits:
      - All words have the same length, from 1 to 5, in the letters a to z.
      - wordList holds 1 to 500 words, with no repeats.
      - beginWord and endWord differ.
      - The answer is small, but routes that lead nowhere may number in the
        billions.

    Examples:
      findLadders('hit', 'cog', ['hot', 'dot', 'dog', 'lot', 'log', 'cog'])
      -> [['hit', 'hot', 'dot', 'dog', 'cog'], ['hit', 'hot', 'lot', 'log',
          'cog']]
      Two ladders of five words.

      findLadders('cat', 'dog', ['cot', 'cog'])
      -> []
      dog is not listed.
    """
    raise NotImplementedError
