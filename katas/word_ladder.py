# Word ladder (LC 127), par 15 minutes.
# Grade it with `kata grade word_ladder`. Stuck? `kata hint word_ladder`.


def ladderLength(beginWord: str, endWord: str, wordList: list[str]) -> int:
    """Turn beginWord into endWord by changing one letter at a time. Every word
    that you make, endWord included, must be in wordList. beginWord need not be.

    Such a run of words is a ladder. Return the number of words in a shortest
    ladder, counting both ends, or 0 if there is none.

    Limits:
      - All words have the same length, from 1 to 10, in the letters a to z.
      - wordList holds 1 to 5,000 words, with no repeats.
      - beginWord and endWord differ.

    Examples:
      ladderLength('hit', 'cog', ['hot', 'dot', 'dog', 'lot', 'log', 'cog'])
      -> 5
      hit, hot, dot, dog, cog: five words.

      ladderLength('cat', 'dog', ['cot', 'cog'])
      -> 0
      dog is not listed, so no ladder can end there.

      ladderLength('a', 'c', ['a', 'b', 'c'])
      -> 2
      One change is enough, and both ends count.
    """
    raise NotImplementedError
