# Flood Fill (LC 733). Target time: 10 minutes.
# Grade it with `kata grade flood_fill`. Stuck? `kata hint flood_fill`.


def floodFill(image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
    """An image is a grid of numbers, each of which is the color of one pixel. You
    click the pixel in row sr and column sc with a paint bucket. The paint
    covers that pixel, and every pixel that you can reach from it by moving up,
    down, left or right over pixels of the color that it had before.

    Give those pixels the new color, and return the image.

    Constraints:
      - The image has 1 to 50 rows and 1 to 50 columns, and (sr, sc) is inside
        it.
      - Every color, including the new one, is from 0 to 65,535.
      - You may modify the image in place and return it.

    Examples:
      floodFill([[3, 3, 0, 3], [3, 3, 3, 0]], 0, 1, 7)
      -> [[7, 7, 0, 3], [7, 7, 7, 0]]
      The 3 in the top-right corner touches the painted pixels only diagonally.

      floodFill([[4, 5], [4, 4]], 1, 0, 4)
      -> [[4, 5], [4, 4]]
      The pixel already has the new color.
    """
    raise NotImplementedError
