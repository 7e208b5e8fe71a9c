# Jumps between equals (LC 1345), par 20 minutes.
# Grade it with `kata grade jump_game`. Stuck? `kata hint jump_game`.


def minJumps(arr: list[int]) -> int:
    """You stand on the first item of a list of numbers. A jump takes you to the
    item just before yours, to the one just after it, or to any other item of
    the same value. You may not leave the list.

    Return the fewest jumps that bring you to the last item.

    Limits:
      - The list has 1 to 50,000 items.
      - Each is a whole number from -100,000,000 to 100,000,000.

    Examples:
      minJumps([4, 9, 2, 6, 4, 1, 8, 6])
      -> 3
      To the other 4, back to the 6, and on to the last 6.

      minJumps([5])
      -> 0
      You are there already.
    """
    raise NotImplementedError
