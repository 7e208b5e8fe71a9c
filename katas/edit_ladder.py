# Ladder with insertions and deletions, par 20 minutes.
# Grade it with `kata grade edit_ladder`. Stuck? `kata hint edit_ladder`.


def editLadderLength(beginWord: str, endWord: str, wordList: list[str]) -> int:
    """Turn beginWord into endWord. One step replaces a letter, inserts a letter
    anywhere, or deletes a letter. Every word that you make, endWord included,
    must be in wordList.

    Return the number of words in a shortest ladder, counting both ends, or 0 if
    there is none.

    Limits:
      - Words have 1 to 10 letters, a to z, and may differ in length.
      - wordList holds 1 to 5,000 words, with no repeats.
      - beginWord and endWord differ.

    Examples:
      editLadderLength('at', 'chart', ['cat', 'cart', 'chart', 'art'])
      -> 4
      at, cat, cart, chart.

      editLadderLength('stone', 'ten', ['tone', 'ton', 'ten'])
      -> 4
      Two deletions, then a replacement.

      editLadderLength('on', 'no', ['no'])
      -> 0
      Swapping two letters is not one step.
    """
    raise NotImplementedError
