# The fewest buses (LC 815), par 20 minutes.
# Grade it with `kata grade bus_routes`. Stuck? `kata hint bus_routes`.


def numBusesToDestination(routes: list[list[int]], source: int, target: int) -> int:
    """routes[i] lists the stops that bus i serves, round and round for ever. You
    may get on a bus at any of its stops, and off it at any other. There is no
    other way to travel.

    Return the fewest buses that take you from the stop source to the stop
    target, or -1 if none do.

    Limits:
      - There are 1 to 500 routes, with up to 100,000 stops in all. No route is
        empty or repeats a stop.
      - Stops, source and target are from 0 to 999,999.
      - source may be target, and no bus need serve either.

    Examples:
      numBusesToDestination([[3, 8, 5], [9, 4], [5, 6, 9]], 3, 4)
      -> 3
      Change at 5, and again at 9.

      numBusesToDestination([[1, 2], [3, 4]], 1, 4)
      -> -1
      The two routes share no stop.
    """
    raise NotImplementedError
