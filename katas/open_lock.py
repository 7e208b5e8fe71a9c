# Open the lock (LC 752), par 15 minutes.
# Grade it with `kata grade open_lock`. Stuck? `kata hint open_lock`.


def openLock(deadends: list[str], target: str) -> int:
    """A lock has four wheels of the digits 0 to 9, and shows 0000. One turn moves
    one wheel to the next or the previous digit, and 9 and 0 are next to each
    other.

    The lock jams for good if it ever shows one of the deadends. Return the
    fewest turns that make it show target, or -1 if that cannot be done.

    Limits:
      - There are 1 to 500 deadends, and 0000 may be one of them.
      - The deadends and target are strings of four digits.
      - target is not a dead end, but it may be 0000.

    Examples:
      openLock(['5555'], '0091')
      -> 2
      One turn down from 0 gives 9, and one turn up gives 1.

      openLock(['0001'], '0002')
      -> 4
      Another wheel must step aside, and back again.

      openLock(['0000'], '0001')
      -> -1
      The lock is jammed from the start.
    """
    raise NotImplementedError
