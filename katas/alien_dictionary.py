# Alien Dictionary (LC 269). Target time: 30 minutes.
# Grade it with `kata grade alien_dictionary`. Stuck? `kata hint alien_dictionary`.


def alienOrder(words: list[str]) -> str:
    """A language is written with our lowercase letters, but its alphabet has them
    in an unknown order. words is supposed to be sorted as in a dictionary of
    that language: the first position at which two words differ decides their
    order, and a word comes before any longer word that starts with it.

    Return a string that has each letter used in words exactly once, in the
    order of that alphabet. If several orders fit words, return any of them. If
    none does, return an empty string.

    Constraints:
      - There are 1 to 100 words, each of 1 to 100 lowercase letters.
      - A word may be listed more than once.

    Examples:
      alienOrder(['to', 'ta', 'on', 'an', 'n'])
      -> 'toan'
      t is before o, o before a, and a before n.

      alienOrder(['sun', 'us'])
      -> 'snu'
      s is before u, and n can go anywhere.

      alienOrder(['no', 'on', 'nn'])
      -> ''
      n would have to be both before and after o.
    """
    raise NotImplementedError
