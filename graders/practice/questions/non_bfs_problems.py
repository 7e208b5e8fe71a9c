"""Recognition questions that look like BFS, but need another algorithm."""

from graders.practice.questions.kinds import Algorithm, RecognitionQuestion

NON_BFS_PROBLEMS = (
    RecognitionQuestion(
        "stiff-wheels",
        "A lock has four wheels of ten digits, and some codes are forbidden. One turn of each "
        "wheel takes 1, 2, 5 and 9 seconds respectively. What is the minimum time to open it?",
        Algorithm.DIJKSTRA,
        "The edges have different weights, so a path with more turns can be faster.",
    ),
    RecognitionQuestion(
        "marsh",
        "Each cell of a map is road, field or swamp, which take 1, 3 and 10 minutes to enter. You "
        "move up, down, left or right. What is the minimum time to reach the opposite corner?",
        Algorithm.DIJKSTRA,
        "The graph is weighted: the path with the fewest cells may cross the swamp.",
        kata="network_delay",
    ),
    RecognitionQuestion(
        "typesetter",
        "Turn one word into another, one letter at a time, using only dictionary words. Writing "
        "each letter of the alphabet has its own cost. What is the minimum total cost?",
        Algorithm.DIJKSTRA,
        "It is Word Ladder with weights. A word's cost is final only when it is popped.",
        kata="weighted_ladder",
    ),
    RecognitionQuestion(
        "water-bill",
        "You have a 7-liter jug, an 11-liter jug and a tap. You can fill, empty and pour as often "
        "as you like. What is the least water that you must take from the tap to measure 6 "
        "liters?",
        Algorithm.DIJKSTRA,
        "The problem counts liters, not actions: pouring is free, and fills have different costs.",
    ),
    RecognitionQuestion(
        "relays",
        "Each radio link between two towers delivers a message with its own known probability. "
        "Which chain of links gives a message the highest probability of arriving?",
        Algorithm.DIJKSTRA,
        "The weight of a link is -log(probability), and the weights differ.",
    ),
    RecognitionQuestion(
        "rolling-distance",
        "A ball in a maze can roll in four directions, and stops only when it hits a wall. What "
        "is the minimum distance that it must roll to stop on the target?",
        Algorithm.DIJKSTRA,
        "The rolls have different lengths. To minimize the number of rolls instead, use BFS.",
    ),
    RecognitionQuestion(
        "courier-routes",
        "A courier on a street grid moves only east or south, and some intersections are closed. "
        "How many different paths lead from the depot to the station?",
        Algorithm.DYNAMIC,
        "It counts paths, with no cycles: add the counts from the west and the north.",
    ),
    RecognitionQuestion(
        "proofreader",
        "Two strings have 2,000 letters each. You can insert, delete or replace a letter, with no "
        "word list. What is the minimum number of edits to turn one into the other?",
        Algorithm.DYNAMIC,
        "This is edit distance. There are too many strings for BFS, so use a table over prefixes.",
    ),
    RecognitionQuestion(
        "growing-words",
        "From a word list, build a chain in which each word is the previous word with one letter "
        "inserted. How long is the longest chain?",
        Algorithm.DYNAMIC,
        "It asks for the longest path. Words only get longer, so process them in order of length.",
        alternative=Algorithm.DEPTH_FIRST,
    ),
    RecognitionQuestion(
        "toll-stairs",
        "Each stair has its own cost, which you pay if you step on it. You climb one or two "
        "stairs at a time. What is the minimum cost to reach the top?",
        Algorithm.DYNAMIC,
        "Costs differ and you only go up, so each stair's best cost depends on the two below it.",
        alternative=Algorithm.DIJKSTRA,
    ),
    RecognitionQuestion(
        "ski-run",
        "A grid gives the height of every point on a mountain. A skier can move to any lower "
        "adjacent point. How many points are on the longest run?",
        Algorithm.DYNAMIC,
        "It asks for the longest path. Downhill moves form no cycles, so memoize per cell.",
        alternative=Algorithm.DEPTH_FIRST,
    ),
    RecognitionQuestion(
        "letter-trail",
        "Given a grid of letters and a word, can you spell the word by moving between adjacent "
        "cells, without using a cell twice?",
        Algorithm.DEPTH_FIRST,
        "The allowed cells depend on the current path, so use backtracking: mark, recurse, unmark.",
    ),
    RecognitionQuestion(
        "knights-tour",
        "A knight is in the corner of a 6 by 6 board. Find a sequence of moves that visits every "
        "square exactly once.",
        Algorithm.DEPTH_FIRST,
        "Every solution has the same length, so there is nothing to minimize. Use backtracking.",
    ),
    RecognitionQuestion(
        "import-loop",
        "You know which modules each module of a program imports. Find an order in which to load "
        "them all, or report a circular import.",
        Algorithm.DEPTH_FIRST,
        "It is a topological sort, by DFS or Kahn's algorithm. It asks for no shortest path.",
        kata="course_schedule_ii",
    ),
    RecognitionQuestion(
        "every-walk",
        "A cave has twelve rooms connected by tunnels. List every path from the entrance to the "
        "lake that enters no room twice.",
        Algorithm.DEPTH_FIRST,
        "It asks for all simple paths, even long ones. One shared visited set would miss some.",
    ),
    RecognitionQuestion(
        "cables",
        "A million cables are added between offices, one at a time. After each one, you are asked "
        "whether two given offices are connected.",
        Algorithm.UNION_FIND,
        "It asks only about connectivity, which keeps changing. One search per query is too slow.",
    ),
    RecognitionQuestion(
        "falling-tide",
        "The cells of a large grid change from water to land, one at a time in a given order. "
        "Report the number of islands after each change.",
        Algorithm.UNION_FIND,
        "Connected components only merge. A new flood fill after each change repeats the work.",
    ),
    RecognitionQuestion(
        "word-families",
        "Words are added to a dictionary one at a time. Two words are in the same group if a "
        "chain of one-letter changes connects them. How large is the largest group after each "
        "addition?",
        Algorithm.UNION_FIND,
        "It is the Word Ladder graph, but it asks for component sizes, not for a distance.",
    ),
    RecognitionQuestion(
        "last-bridge",
        "A log lists, in date order, each bridge built between two of 100,000 islands. On which "
        "date did all the islands become connected?",
        Algorithm.UNION_FIND,
        "Merge the two components at each bridge, and stop when only one is left.",
        kata="connected_components",
    ),
    RecognitionQuestion(
        "swap-pairs",
        "You are given a string of 100,000 letters, and pairs of indices that you may swap any "
        "number of times. What is the alphabetically smallest string that you can make?",
        Algorithm.UNION_FIND,
        "The swaps are not counted. Sort the letters within each connected component of indices.",
        alternative=Algorithm.DEPTH_FIRST,
    ),
    RecognitionQuestion(
        "night-buses",
        "Each bus line has a list of stops and its own flat fare. You can change lines at any "
        "shared stop. What is the minimum cost to get from home to the station?",
        Algorithm.DIJKSTRA,
        "The fares differ, so three cheap rides can cost less than one expensive ride.",
    ),
    RecognitionQuestion(
        "dice-games",
        "On a board of 100 squares with ladders but no snakes, you roll a die until you reach the "
        "last square. How many different sequences of rolls end there?",
        Algorithm.DYNAMIC,
        "It counts all paths, and there are no cycles, so add up the counts square by square.",
    ),
    RecognitionQuestion(
        "flooded-plots",
        "The cells of a field flood one at a time, in a given order. After each one, how many "
        "separate ponds are there?",
        Algorithm.UNION_FIND,
        "It asks for connected components, which only merge. A new search each time would be slow.",
    ),
)
