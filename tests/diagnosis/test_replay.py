import pytest

from graders.grading.grader import grade
from graders.grading.tracing import trace
from graders.resources import REFERENCE
from tests.kit import grade_text, save, solution
from tests.languages.braces.rig import need

EXAMPLE = "hit cog hot,dot,dog,lot,log,cog"
LAYERS = [{"hit"}, {"hot"}, {"dot", "lot"}, {"dog", "log"}, {"cog"}]


def replay_of(name, typed=None):
    kata, _, stem = name.partition("/")
    return trace(solution(kata, f"{stem}.py"), None, typed, 0)


def states(layers):
    return [
        {entry.state for entry in layer if entry.is_legal and not entry.repeat} for layer in layers
    ]


@pytest.mark.parametrize(
    "name",
    [
        "word_ladder/ok_batch_mark",
        "word_ladder/ok_integer_ids_virtual_nodes",
        "word_ladder/ok_removal_in_helper",
        "word_ladder/ok_set_frontier",
        "all_ladders/ok_layer_sets",
    ],
)
def test_a_correct_search_has_the_correct_layers_however_it_is_written(name):
    replay = replay_of(name, EXAMPLE)
    assert states(replay.layers) == LAYERS
    assert replay.is_right and replay.divergence is None


def test_buckets_are_shown_even_if_the_search_empties_them():
    replay = trace(REFERENCE / "word_ladder.py", None, None, 0)
    assert dict(replay.buckets)["*ot"] == ("hot", "dot", "lot")
    assert replay.queue_name == "queue"


def test_a_search_from_both_ends_has_two_sets_of_layers():
    replay = replay_of("word_ladder/ok_bidirectional", EXAMPLE)
    assert states(replay.layers) == LAYERS[:3]
    assert states(replay.goal_layers) == LAYERS[:2:-1]


def test_repeats_are_marked():
    replay = replay_of("word_ladder/visited_on_dequeue_guarded", EXAMPLE)
    repeats = [entry.state for layer in replay.layers for entry in layer if entry.repeat]
    assert repeats[0] == "lot"
    assert replay.steps[replay.divergence.step].dequeued.state == "dot"


@pytest.mark.parametrize("name", ["word_ladder/wildcard_mismatch", "word_ladder/position_gap"])
def test_the_counterexample_is_the_default_and_shows_the_missed_neighbor(name):
    replay = replay_of(name)
    assert replay.call.endswith("('a', 'b', ['b'])")
    assert replay.steps[replay.divergence.step].missed == ("b",)


def test_a_stack_differs_from_bfs_where_it_leaves_a_layer_unfinished():
    message = replay_of("genetic_mutation/not_shortest").divergence.message
    assert message.endswith("(level 1) is still in the queue.")


def test_a_search_that_gives_up_is_not_mistaken_for_one_from_the_goal():
    replay = trace(REFERENCE / "mistakes" / "gives_up_early.py", None, None, 0)
    assert "gives up" in replay.divergence.message
    assert not replay.goal_layers


def test_an_endless_search_is_truncated():
    replay = replay_of(
        "genetic_mutation/no_visited", "AAAAAAAA CCAAAAAA AAAAAAAA,GAAAAAAT,GAAAAAAA,CCAAAAAA"
    )
    assert replay.truncated and "again" in replay.divergence.message


def test_a_recursive_search_is_shown_as_its_calls_by_depth():
    replay = replay_of("genetic_mutation/first_route_found")
    assert replay.is_recursive and not replay.steps
    assert states(replay.layers) == [{"AAAAAAAA"}, {"AAAAAAAG"}, {"AAAAAAAC"}]
    assert "at depth 2, but its distance is 1" in replay.divergence.message


def test_only_the_first_of_several_searches_is_shown():
    replay = replay_of("nearest_zero/five_searches", "[[0,1,1],[1,1,1]]")
    assert states(replay.layers)[0] == {"(0, 1)"}
    assert not any(entry.repeat for layer in replay.layers for entry in layer)
    assert "runs 5 separate searches" in replay.notes[0]


def test_a_cell_above_the_grid_is_shown_as_it_is():
    replay = replay_of("all_keys/negative_index_wraps", '["@Aa"]')
    assert [entry.state for entry in replay.steps[0].enqueued] == ["(-1, 0)", "(0, -1)"]
    assert replay.divergence.message.endswith("enqueues `(-1, 0)`, which is outside the grid.")


def test_a_search_from_a_blocked_start_shows_its_pushes():
    replay = replay_of("grid_path/blocked_start_searched", "[[1,0],[0,0]]")
    assert [entry.state for entry in replay.steps[0].enqueued] == ["(0, 1)", "(1, 0)", "(1, 1)"]
    assert replay.divergence.message == "The queue begins with `(0, 0)`, which is blocked."


def test_the_head_of_a_snake_is_in_no_correct_level():
    replay = replay_of("snakes_and_ladders/rows_reversed_from_the_top", "[[-1,1],[-1,-1]]")
    assert "3" in states(replay.layers)[1]
    assert not any("3" in layer for layer in replay.picture.layers)


def test_an_endless_board_is_said_to_be_drawn_in_part():
    assert trace(REFERENCE / "knight_moves.py", None, "1, 1", 0).picture.board.is_cropped


def test_a_negative_index_is_reported_with_its_line(tmp_path):
    text = """\
        def updateMatrix(mat):
            cells = product(range(len(mat)), range(len(mat[0])))
            steps = {(r, c): 0 for r, c in cells if mat[r][c] == 0}
            queue = deque(steps)
            while queue:
                r, c = queue.popleft()
                for a, b in ((r + 1, c), (r, c + 1), (r, c - 1), (r - 1, c)):
                    if -2 <= a < len(mat) and -2 <= b < len(mat[0]) and (a, b) not in steps:
                        steps[a, b] = steps[r, c] + 1
                        queue.append((a, b))
            return []
        """
    message = trace(save(tmp_path, text), None, "[[0,1,1],[1,1,1],[1,1,1]]", 0).divergence.message
    assert message == "Line 10 enqueues `(0, -1)`, which is outside the grid."


@pytest.mark.sweep
def test_a_list_of_neighbors_is_not_the_queue_of_a_one_step_search(tmp_path):
    text = """
        def minKnightMoves(x, y):
            seen, queue = {(0, 0)}, deque([(0, 0, 0)])
            while True:
                r, c, hops = queue.popleft()
                if (r, c) == (x, y):
                    return hops
                pairs = product((1, -1, 2, -2), (2, -2, 1, -1))
                jumps = [(r + i, c + j) for i, j in pairs if i * j in (2, -2)]
                for a, b in jumps:
                    if (a, b) not in seen:
                        seen.add((a, b))
                        queue.append((a, b, hops + 1))
        """
    assert grade_text(tmp_path, text, replay=True).replay.queue_name == "queue"


@pytest.mark.sweep
def test_a_table_is_not_replayed_in_place_of_a_hidden_queue():
    need("typescript")
    linked_nodes = solution("word_ladder", "visited_on_dequeue_3.ts")
    replay = grade(linked_nodes, repair=False, replay=True).replay
    assert replay.no_steps_reason and not replay.steps
