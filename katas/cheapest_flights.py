# Cheapest Flights Within K Stops (LC 787). Target time: 25 minutes.
# Grade it with `kata grade cheapest_flights`. Stuck? `kata hint cheapest_flights`.


def findCheapestPrice(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
    """There are n cities, numbered from 0. Each item [from, to, price] of flights
    is a one-way flight. You want to travel from the city src to the city dst.
    Every city at which you change planes is a stop, so a direct flight has no
    stops.

    Return the lowest total price of a trip that has at most k stops, or -1 if
    there is no such trip.

    Constraints:
      - There are 2 to 100 cities, and 0 to n(n - 1)/2 flights.
      - Every price is from 1 to 10,000.
      - No flight lands where it took off, and no two flights have the same from
        and to.
      - src and dst are different cities, and k is from 0 to n - 1.

    Examples:
      findCheapestPrice(4, [[0, 1, 20], [1, 2, 20], [2, 3, 20], [1, 3, 70]], 0,
          3, 1)
      -> 90
      Fly 0, 1, 3. The trip through cities 1 and 2 costs only 60, but has two
          stops.

      findCheapestPrice(3, [[2, 1, 30], [1, 0, 30]], 2, 0, 0)
      -> -1
      There is no direct flight.
    """
    raise NotImplementedError
