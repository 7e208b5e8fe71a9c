# Number of Provinces (LC 547). Target time: 12 minutes.
# Grade it with `kata grade number_of_provinces`. Stuck? `kata hint number_of_provinces`.


def findCircleNum(isConnected: list[list[int]]) -> int:
    """There are n cities, numbered from 0. isConnected[i][j] is 1 if a road joins
    cities i and j, and 0 if none does. Two cities are in the same province if
    you can drive from one to the other, even through other cities. A city with
    no roads is a province by itself.

    Return the number of provinces.

    Constraints:
      - There are 1 to 200 cities, and isConnected is an n by n matrix of 0s and
        1s.
      - isConnected[i][j] equals isConnected[j][i], and isConnected[i][i] is 1.

    Examples:
      findCircleNum([[1, 0, 0, 1], [0, 1, 0, 0], [0, 0, 1, 1], [1, 0, 1, 1]])
      -> 2
      City 3 joins cities 0 and 2. City 1 is alone.

      findCircleNum([[1, 0], [0, 1]])
      -> 2
      There are no roads.
    """
    raise NotImplementedError
