# Ladder on a million words, par 20 minutes.
# Grade it with `kata grade huge_ladder`. Stuck? `kata hint huge_ladder`.

from collections.abc import Container


def hugeLadderLength(beginWord: str, endWord: str, words: Container[str]) -> int:
    """Return the number of words in a shortest ladder from beginWord to endWord,
    counting both ends, or 0 if there is none. Each step changes one letter, and
    every word after the first must be in words.

    This time the words live in a service. You may ask `word in words` and
    `len(words)`, but you cannot list, copy or change them, and each `in` is
    charged to a budget.

    Limits:
      - All words have the same length, from 1 to 10, in the letters a to z.
      - There are 1 to 1,000,000 words, and beginWord and endWord differ.
      - One call may make 1,000,000 look-ups. A search from one end needs
        several million.

    Examples:
      hugeLadderLength('hit', 'cog', ['hot', 'dot', 'dog', 'lot', 'log', 'cog'])
      -> 5
      Shown as a list, though you get an object that has only `in` and `len`.

      hugeLadderLength('cat', 'dog', ['cot', 'cog'])
      -> 0
      dog is not a word here.
    """
    raise NotImplementedError
