# The graph of a dictionary, par 10 minutes.
# Grade it with `kata grade word_graph`. Stuck? `kata hint word_graph`.


def buildGraph(words: list[str]) -> dict[str, set[str]]:
    """Two words are neighbours if they have the same length and differ in exactly
    one position. No word is its own neighbour.

    Return a dictionary from every word to the set of its neighbours. A word
    that has none maps to an empty set.

    Limits:
      - Words use the letters a to z and differ in length.
      - There are no repeats. The largest list holds over 100,000 English words.

    Examples:
      buildGraph(['hot', 'dot', 'hit', 'hots', 'zebra'])
      -> {'hot': {'dot', 'hit'}, 'dot': {'hot'}, 'hit': {'hot'}, 'hots': set(),
          'zebra': set()}
      hots is longer than the others, so it has no neighbour.
    """
    raise NotImplementedError
