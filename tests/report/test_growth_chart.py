from itertools import pairwise

import pytest

from graders.report.growth_chart import duration, plot
from tests.report.page_samples import wrong

GROWTH = wrong().growth


def slopes(dots):
    return [(a.y - b.y) / (b.x - a.x) for a, b in pairwise(dots)]


def test_a_square_law_is_a_line_twice_as_steep_as_a_linear_one():
    chart = plot(GROWTH)
    assert slopes(chart.yours) == pytest.approx([2 * slopes(chart.reference)[0]] * 3, rel=0.01)
    assert [tick.label for tick in chart.y_ticks] == ["1k", "10k", "100k", "1M", "10M"]
    assert chart.x_ticks[0] == (chart.yours[0].x, "100")


def test_points_that_a_log_axis_cannot_hold_are_left_out():
    assert plot(GROWTH._replace(points=((10, 0.0),))) is None
    chart = plot(GROWTH._replace(points=((0, 1.0), (10, 0.5)), reference_points=()))
    assert (len(chart.yours), chart.reference) == (1, [])


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(0, "0 ms"), (0.00004, "40 µs"), (0.25, "250 ms"), (0.9999, "1 s"), (12.3, "12 s")],
)
def test_durations_are_short(seconds, text):
    assert duration(seconds) == text
