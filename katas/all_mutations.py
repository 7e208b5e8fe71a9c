# All shortest mutation paths, par 20 minutes.
# Grade it with `kata grade all_mutations`. Stuck? `kata hint all_mutations`.


def findMutations(startGene: str, endGene: str, bank: list[str]) -> list[list[str]]:
    """A mutation changes one letter of a gene, and survives only if the new gene
    is in the bank. startGene need not be there; endGene must be.

    Return every shortest path from startGene to endGene, each as its list of
    genes with both ends included, in any order. Return [] if there is none.

    Limits:
      - Every gene has 8 letters, each A, C, G or T.
      - The bank holds 0 to 500 genes, with no repeats.
      - startGene and endGene differ.
      - The answer is small, but routes that lead nowhere may number in the
        billions.

    Examples:
      findMutations('GATTACAA', 'CATTACAG', ['CATTACAA', 'GATTACAG',
          'CATTACAG'])
      -> [['GATTACAA', 'CATTACAA', 'CATTACAG'], ['GATTACAA', 'GATTACAG',
          'CATTACAG']]
      Either letter can change first.

      findMutations('GATTACAA', 'GATTACGG', ['GATTACGG'])
      -> []
      Two letters differ, with nothing between.
    """
    raise NotImplementedError
