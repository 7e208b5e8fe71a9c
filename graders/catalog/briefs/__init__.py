"""What an interviewer knows of each kata. Kept apart, since a grading needs none of it."""

from graders.catalog.briefs import grids, ladders, puzzles, routes, scale, states
from graders.catalog.briefs.brief import Brief

BRIEFS: dict[str, Brief] = {
    brief.kata: brief
    for family in (ladders, grids, puzzles, states, routes, scale)
    for brief in family.BRIEFS
}
