# Spelling suggestions, par 20 minutes.
# Grade it with `kata grade did_you_mean`. Stuck? `kata hint did_you_mean`.


class Speller:
    """A Speller is built from the known words, each with how often it is used.

    suggest returns the known word that is the fewest edits from its argument,
    where an edit inserts, deletes or replaces one letter. A known word is its
    own suggestion. Of equally near words, return the more frequent; of those,
    the first in the alphabet. Return None if no known word is within two edits.

    Limits:
      - Words use the letters a to z. The largest dictionary is the English
        list, of about 128,000 words.
      - There are hundreds of queries. At most 8 of them are two or more edits
        from any word.
      - The constructor has a generous time limit of its own, enough to build an
        index.

    Examples:
      it = Speller({'cart': 5, 'cat': 90, 'coat': 20})
      it.suggest('cart')
      it.suggest('caot')
      it.suggest('coart')
      it.suggest('dog')
      -> ['cart', 'cat', 'coat', None]
      caot is one edit from cat alone. coart is one from cart and coat, and coat
          is commoner. dog is too far from all three.
    """

    def __init__(self, frequencies: dict[str, int]) -> None:
        raise NotImplementedError

    def suggest(self, word: str) -> str | None:
        raise NotImplementedError
