from graders.practice.live.attempt import AttemptScreen
from graders.practice.live.job import Job
from tests.practice.rig import GENES, RIGHT, WRONG, begin, scripted_screen, write


def test_a_save_that_truncates_or_arrives_twice_is_reported_once(desk):
    screen = scripted_screen(desk)
    attempt = AttemptScreen(screen, desk, GENES, begin(desk, GENES.name))
    for source in ("", WRONG, WRONG, "", WRONG, RIGHT, RIGHT, WRONG):
        attempt._report(Job(write(desk, source), GENES, None))
    assert [sign for sign in screen.console.file.getvalue() if sign in "✓✗"] == ["✗", "✓", "✗"]
