# Ladders on a stream of words, par 20 minutes.
# Grade it with `kata grade stream_ladder`. Stuck? `kata hint stream_ladder`.


class LadderStream:
    """Words arrive one at a time through addWord, with queries in between.

    ladderLength returns the number of words in a shortest ladder from beginWord
    to endWord, counting both ends, or 0 if there is none. Each step changes one
    letter, and every word after the first must have been added by then.

    Limits:
      - All words have the same length, from 1 to 10, in the letters a to z.
      - There are up to 5,000 adds, with no repeats, and up to 1,000 queries.
      - beginWord and endWord differ. Most queries are only a few steps long.

    Examples:
      it = LadderStream()
      it.addWord('cot')
      it.addWord('dog')
      it.ladderLength('cat', 'dog')
      it.addWord('cog')
      it.ladderLength('cat', 'dog')
      -> [0, 4]
      The answers to the two queries: adding cog closes the gap.
    """

    def __init__(self) -> None:
        raise NotImplementedError

    def addWord(self, word: str) -> None:
        raise NotImplementedError

    def ladderLength(self, beginWord: str, endWord: str) -> int:
        raise NotImplementedError
