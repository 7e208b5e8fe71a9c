# Genetic mutation (LC 433), par 10 minutes.
# Grade it with `kata grade genetic_mutation`. Stuck? `kata hint genetic_mutation`.


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    """A mutation changes one letter of a gene, and survives only if the new gene
    is in the bank. startGene need not be there; endGene must be.

    Return the fewest mutations that lead from startGene to endGene, or -1 if no
    run of them does.

    Limits:
      - Every gene has 8 letters, each A, C, G or T.
      - The bank holds 0 to 10 genes.
      - Equal ends and repeated genes are allowed, but never tested.

    Examples:
      minMutation('GATTACAA', 'GATTACAT', ['GATTACAT'])
      -> 1
      One mutation, in the last letter.

      minMutation('GATTACAA', 'CATTACGG', ['CATTACAG', 'CATTACGG', 'GATTACAG',
          'TTTTTTTT'])
      -> 3
      By way of GATTACAG and CATTACAG.

      minMutation('GATTACAA', 'GATTACGG', ['GATTACGG'])
      -> -1
      Two letters differ, with nothing between.
    """
    raise NotImplementedError
