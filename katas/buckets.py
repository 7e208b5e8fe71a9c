# Wildcard buckets, par 3 minutes.
# Grade it with `kata grade buckets`. Stuck? `kata hint buckets`.


def buildBuckets(wordList: list[str]) -> dict[str, list[str]]:
    """A pattern is a word with one letter replaced by a wildcard: hot has the
    patterns *ot, h*t and ho*. Two words are one letter apart exactly when they
    share one.

    Return a dictionary from each pattern of each word to the words that fit it.
    The order does not matter, and the wildcard may be any one character that is
    not a letter.

    Limits:
      - All words have the same length, from 1 to 10, in the letters a to z.
      - wordList holds 1 to 5,000 words, with no repeats.

    Examples:
      buildBuckets(['hot', 'hit'])
      -> {'*ot': ['hot'], '*it': ['hit'], 'h*t': ['hot', 'hit'], 'ho*': ['hot'],
          'hi*': ['hit']}
      The two words meet under h*t.

      buildBuckets(['a', 'b'])
      -> {'*': ['a', 'b']}
      A one-letter word has the wildcard alone as its pattern.
    """
    raise NotImplementedError
