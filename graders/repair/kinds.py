"""The kinds of bug that an edit can fix, and how to describe each without giving the fix away."""

from enum import Enum, unique
from typing import NamedTuple


class EditMessages(NamedTuple):
    label: str  # printed beside the source line
    advice: str = ""
    lesson: str | None = None  # a topic of `kata explain`
    finding_id: str | None = None  # set if this kind of edit proves that finding by itself
    addition: str = "a statement"  # names what is missing, if the edit only adds lines
    keeps_its_advice: bool = False  # a check that foresees this edit advises on another bug
    yields_its_title: bool = False  # to what a check proves of that line, as "`n` is not defined"
    is_a_workaround: bool = False  # it leaves the line at which a check proved the bug as it is


@unique
class EditKind(Enum):
    """What an edit fixes. One kind covers many edits, and its text must be true of them all."""

    VARIABLE = EditMessages("wrong variable", yields_its_title=True)
    NUMBER = EditMessages("this value is wrong")
    OFFSET = EditMessages(
        "off by one",
        "Work out the first and the last value by hand, for the smallest input.",
    )
    TEXT = EditMessages(
        "wrong or missing characters",
        "Compare the characters with the problem statement and with the rest of your code.",
    )
    SLICE = EditMessages(
        "wrong positions",
        "Print this expression for a short input, and see which letters or items are missing, "
        "extra or changed.",
    )
    COMPARISON = EditMessages(
        "wrong comparison",
        "Try three cases: the left value is smaller, equal, or larger.",
    )
    CONDITION = EditMessages("wrong condition")
    MISSING_CHECK = EditMessages("a check is missing")
    EXTRA_CHECK = EditMessages(
        "checks too much",
        "For each part of the condition, find the rule in the problem that requires it.",
    )
    OPERATOR = EditMessages("wrong operation")
    METHOD = EditMessages(
        "wrong call",
        "Check what the method or function does with this type, and what it returns.",
    )
    STACK = EditMessages(
        "last in, first out",
        "BFS needs first in, first out: add at one end of the queue and remove from the other.",
        finding_id="not-shortest",
    )
    HEAP = EditMessages(
        "not ordered by cost",
        "The cheapest entry must always come out next. Check which value decides the order here. "
        "With A*, the estimate must never be more than the real remaining cost.",
        keeps_its_advice=True,
    )
    ORDER = EditMessages(
        "wrong order",
        "Compare the order here with the order where these values are created or used.",
    )
    REVERSAL = EditMessages(
        "this is reversed",
        "Check which end your code starts from, and which end the problem starts from.",
    )
    CONVERSION = EditMessages(
        "wrong type or format",
        "Print the value, and compare it with what the code that uses it expects.",
    )
    WRAPAROUND = EditMessages(
        "does not wrap around",
        "Try the lowest and the highest value, moving both up and down.",
    )
    USED_ITERATOR = EditMessages(
        "can be read only once",
        "Store the values if your code reads them more than once.",
    )
    DIRECTION = EditMessages("one direction only")
    MISSING_MOVE = EditMessages(
        "not every move is here",
        "List every move that the problem allows, and find each one in your code.",
        finding_id="move-gap",
    )
    EXTRA_MOVE = EditMessages(
        "too many moves",
        "Compare each move in your list with the problem statement.",
    )
    BOUND = EditMessages(
        "wrong range",
        "Try the lowest and the highest valid position, and one step beyond each.",
        finding_id="bad-bounds",
        addition="a bounds check",
    )
    COARSE_MARK = EditMessages(
        "marks only part of the state",
        "Two visits to a position are the same only if the same moves can follow them. Put "
        "everything that affects those moves in the visited set.",
        finding_id="state-too-coarse",
    )
    AMBIGUOUS_KEY = EditMessages(
        "ambiguous key",
        "Write out the key for row 1, column 11 and for row 11, column 1.",
    )
    UNCLEARED = EditMessages(
        "scans the same list again",
        "After one scan, everything in that list is visited. Make sure it is not scanned again.",
        finding_id="bucket-not-cleared",
    )
    MISSING_KEY = EditMessages(
        "a key can be missing",
        "Find the key or item that is not there on the failing input. Add it first, or give it a "
        "default value.",
    )
    UNLISTED_START = EditMessages(
        "leaves out the start",
        "The search must find the neighbors of the start even if the start is not in the list.",
        finding_id="begin-assumed-listed",
    )
    FLOW = EditMessages(
        "the wrong code runs next",
        "Decide what should run next: another branch, the next iteration, the code after the "
        "loop, or the caller.",
    )
    MOVED = EditMessages(
        "runs at the wrong time",
        "Decide how often this statement should run, and what must happen before it.",
    )
    EXTRA = EditMessages("should not be here")
    MISSING = EditMessages("something is missing here")
    SPECIAL_CASE = EditMessages(
        "a check is missing",
        "Test for this case here, and return its answer at once.",
        addition="a check",
    )
    BLOCKED_START = EditMessages(
        "the start is not checked",
        "Check the start itself, before any move.",
        finding_id="start-blocked",
        addition="a check",
    )
    MARK = EditMessages(
        "a visited mark is missing here",
        "Mark every state that the search reaches, including the start.",
        addition="a visited mark",
    )
    MARK_OVER_DATA = EditMessages(
        "overwrites the input", "Keep the visited states in a set of their own."
    )
    LATE_MARK = EditMessages(
        "marked too late",
        "Mark each state as visited when you enqueue it, and mark the start before the loop. "
        "If you also skip visited states as they leave the queue, remove that check.",
        finding_id="visited-on-dequeue",
    )
    EARLY_MARK = EditMessages(
        "marked too early",
        "With weighted edges, a later path to a state may be cheaper. Its cost is final only when "
        "it leaves the heap.",
        finding_id="marked-on-push",
    )
    REQUEUED = EditMessages(
        "can enqueue a duplicate",
        "Keep track of the states that you have enqueued, not only those that you have dequeued.",
        finding_id="visited-on-dequeue",
        is_a_workaround=True,
    )
    LAYER_LOOP = EditMessages(
        "does not count by level",
        "Dequeue exactly the states of one level for each increase of the count.",
        finding_id="layer-miscount",
    )
    UNFINISHED_LEVEL = EditMessages(
        "one state, not a level",
        "Finish the whole level before you decide whether the search is over.",
    )
    HALF_LAYER = EditMessages(
        "one state, not a level",
        "Finish each level first. A bidirectional search may switch sides only between levels.",
        finding_id="not-shortest",
    )
    ONE_PARENT = EditMessages(
        "keeps only the first parent",
        "A word can be reached from several words in the same level. Keep all of those parents, "
        "and mark the word as visited only when that level is finished.",
        finding_id="missing-paths",
    )
    EDGES = EditMessages(
        "the graph is wrong",
        "Draw the graph of the failing input, and compare its nodes and edges with yours.",
        finding_id="wrong-graph",
    )
    IN_DEGREE = EditMessages(
        "the count and the edges disagree",
        "A node's count must equal the number of stored edges into it from nodes that are not "
        "dequeued yet. Enqueue the node exactly when that count is 0.",
        finding_id="wrong-in-degree",
        addition="an update",
    )
    FALSE_CYCLE = EditMessages(
        "reports a cycle that is not there",
        "Only an edge to a node on the current path closes a cycle. A finished node does not, and "
        "in an undirected graph, neither does the edge back to the parent.",
        finding_id="false-cycle",
    )
    MISSED_CYCLE = EditMessages(
        "a cycle goes unnoticed",
        "Follow the failing input's cycle through your code, and find where it should change the "
        "answer.",
        finding_id="missed-cycle",
        addition="a check",
    )
    FINISHED = EditMessages(
        "does not remember the result",
        "Use three states: unvisited, on the current path, and finished. Return at once for a "
        "finished node, so that each edge is followed only once.",
        finding_id="finished-revisited",
    )
    REVISITED = EditMessages(  # unlike FINISHED, it can change the answer
        "a finished node is not skipped",
        "Return at once for a finished node, so that it is searched and output only once.",
        finding_id="finished-revisited",
    )
    NOT_ROOT = EditMessages(
        "not the root",
        "Only a root stands for its set. Call `find` before you compare, link, count or group.",
        finding_id="parent-not-root",
    )
    SHORTCUT = EditMessages(
        "checks too little",
        "A tree is connected and has no cycle. Neither property implies the other.",
        finding_id="false-shortcut",
    )
    POST_ORDER = EditMessages(
        "wrong order",
        "Post-order lists a node after all those that its edges lead to, and Kahn's algorithm "
        "lists it before them. Check which way your edges point.",
        finding_id="wrong-order",
    )
    PREFIX = EditMessages(
        "wrong test for a prefix",
        'No alphabet puts "abc" before "ab", although the two words differ in no letter.',
        addition="a check",
    )
    UNSORTED = EditMessages(
        "not in the required form",
        "Each account is the name, and then its addresses, sorted and without duplicates.",
    )
    SWAP = EditMessages(
        "overwritten too soon",
        "Write down both variables after each of the two lines.",
    )
    OTHER = EditMessages("the bug is here")
    TERM = EditMessages("wrong value")
    LIST_SCAN = EditMessages(
        "a set is needed here",
        "A lookup takes O(n) time in a list, and O(1) in a set or a dictionary.",
        finding_id="list-membership",
    )
    REPEATED_WORK = EditMessages(
        "O(n) each time",
        "Look for a copy, a conversion or a print that the loop does not need.",
        finding_id="costly-line",
    )
    LARGER_SIDE = EditMessages(
        "picks the wrong side",
        "In a bidirectional search, always expand the smaller frontier.",
    )
    PYTHON_2_NAME = EditMessages(
        "Python 2",
        "In Python 3, write `range` for `xrange`, `string.ascii_lowercase` for "
        "`string.lowercase`, and `.items()` for `.iteritems()`.",
        finding_id="python-2",
    )
    DIVISION = EditMessages(
        "needs integer division",
        "Write `//` to divide and round down, or use `divmod` for the quotient and the remainder.",
        finding_id="python-2",
    )
    SPLIT_STRING = EditMessages(
        "splits one value into several",
        'A container that is built from "hit", or extended with it, gets "h", "i" and "t". The '
        "same goes for a pair. To add one item, wrap it in a list.",
        lesson="split-value",
    )
    IN_PLACE = EditMessages(
        "loses the result",
        "A method that changes its object usually does not return it. One that returns a new "
        "value changes nothing until you assign the result.",
        lesson="in-place-none",
    )
    MISSING_RETURN = EditMessages(
        "the result is not returned here",
        "Check what the function returns in each branch, and after its last loop.",
        lesson="missing-return",
        addition="a `return`",
    )
    SHARED = EditMessages(
        "this is shared",
        "It is created only once, so a change through one row, name or call shows in all the "
        "others.",
        lesson="shared-object",
        addition="a reset",
    )
    COPY = EditMessages(
        "needs a copy",
        "Find where the container is changed, and what else still refers to it at that point.",
        lesson="missing-copy",
    )
    NOT_IN_PLACE = EditMessages(
        "the caller does not see this",
        "The answer is what the argument holds after the call. Assign to its elements.",
        finding_id="not-in-place",
    )
    SHADOWED = EditMessages(
        "overwrites a name in use",
        "Other code still expects the old value, but gets the new one. Use two different names.",
        lesson="shadowed-name",
    )
    MISSPELLED = EditMessages("misspelled name", lesson="misspelt-name")
    SELF = EditMessages(
        "missing or extra `self` or `this`",
        "Methods and fields are used through the instance, which is `self` in Python and `this` "
        "in JavaScript. Plain functions and local variables are not.",
        lesson="missing-self",
    )
    SCOPE = EditMessages(
        "assigns to an outer variable",
        "To assign to an outer variable, declare it with `nonlocal` or `global`.",
    )
    IDENTITY = EditMessages(
        "compares identity",
        "Two equal strings, numbers or arrays are often different objects.",
        lesson="is-for-equals",
    )
    PRECEDENCE = EditMessages(
        "grouped in the wrong way",
        "Add the parentheses that the language assumes, and read the expression again.",
        lesson="precedence",
    )
    INDENT = EditMessages(
        "in the wrong block",
        "Decide which loop or `if` this line belongs to, and so how often it should run.",
        lesson="indentation",
    )
    LAYER_SIZE = EditMessages(
        "reads the size on every iteration",
        "Save the size of the queue before you dequeue the first state of the level.",
        finding_id="layer-miscount",
    )
    UNRESTORED = EditMessages(
        "never restored",
        "Print the word or the board before each move is tried. It should be the same every time.",
    )
    STRING_IDENTITY = EditMessages(
        "compares references",
        "In Java, `==` compares references, and a string that you build is a new object.",
        finding_id="string-identity",
    )
    FOR_IN = EditMessages(
        "iterates over indices",
        "In JavaScript, `for...in` gives the indices as strings, and `for...of` gives the items.",
        finding_id="for-in-indices",
    )
    TEXT_INDEX = EditMessages(
        "gives indices as strings",
        'With a string index, "0" + 1 is "01". A loop with a counter gives numbers.',
        finding_id="for-in-indices",
    )
    STRING_WRITE = EditMessages(
        "cannot change a string",
        "Strings are immutable. Build a new string with the changed letter.",
        lesson="in-place-none",
    )
    RANGE_INDEX = EditMessages(
        "iterates over indices",
        "In Go, the first variable of a `range` loop is the index, and the second is the item.",
    )
    DANGLING = EditMessages(
        "dangling reference",
        "`pop` and `erase` destroy an element, and `push_back` can move all those of a vector.",
        finding_id="dangling-reference",
    )
    BY_VALUE = EditMessages(
        "makes a copy",
        "A parameter or a variable is a copy, unless it is a reference or a pointer.",
    )
    SHARED_SLICE = EditMessages(
        "shares its array",
        "Slices can share one array. An `append` to one of them then overwrites the others' items.",
    )
    SHIFT = EditMessages(
        "moves the whole array",
        "Leave the array as it is, and keep the index of the next entry to dequeue.",
        finding_id="list-as-queue",
    )
    LEAK = EditMessages(
        "carries over to the next neighbor",
        "Each neighbor must start from the dequeued state. Give the changed value its own name.",
    )
    OVERFLOW = EditMessages(
        "can overflow",
        "Work out the largest and the smallest value that can occur here, and check that the "
        "type can hold them.",
    )
    LOOP_END = EditMessages(
        "runs once too often",
        "Follow the last iteration by hand, and check whether it still has anything to do.",
        keeps_its_advice=True,
    )
    BASE_CASE = EditMessages(
        "a special case is missing",
        "Try the smallest inputs, and those whose answer is known before any work is done.",
        addition="a check",
    )
    REDECLARED = EditMessages(
        "declares a second variable",
        "A declaration in an inner block hides the outer variable until that block ends.",
    )
    STALE_ENTRY = EditMessages(
        "also runs for an outdated entry",
        "A heap can hold several entries for one node. Only the first to be popped counts.",
        addition="a check",
    )
    NODE_ZERO = EditMessages(
        "includes node 0", "The nodes are 1 to n. Check both ends of each table and each loop."
    )
    SAME_ROUND = EditMessages(
        "may be from this same round",
        "Each round may add only one flight. Read the prices of the previous round, and write the "
        "new ones to a copy.",
        finding_id="relaxed-in-place",
    )
    NO_PRUNING = EditMessages(
        "keeps trips that cannot win",
        "Drop a trip if another reaches the same city for no more money and with no more stops.",
        finding_id="path-explosion",
    )
    EMPTY_INPUT = EditMessages(
        "there may be no node",
        "Test for no nodes first, and return the answer that the statement gives for that case.",
        finding_id="empty-input",
        addition="a check",
    )
    NULL_CHILD = EditMessages(
        "there may be no node",
        "Test for a missing child in one place: before you go to it, or as soon as you get there.",
        addition="a check",
    )
    WRONG_CHILD = EditMessages(
        "wrong side",
        "Follow a root with two children by hand, and see which one is recorded first.",
    )
    ZERO_VALUE = EditMessages(
        "false for the value 0", "A node's value can be 0. Test whether there is a node instead."
    )
    SHALLOW_COPY = EditMessages(
        "belongs to the original graph",
        "Only read the original nodes. Whatever you link, change or return must be a copy.",
        finding_id="shallow-copy",
    )
    COPIED_TWICE = EditMessages(
        "lets a node be copied again",
        "Keep a map from each node to its copy. Look there before you copy a node, and add the "
        "copy before you go on to its neighbors.",
        finding_id="copied-twice",
        addition="a check",
    )
    FALSY = EditMessages(
        "tests the value, not its presence",
        "A value of 0 is not the same as a missing one. Test for the key itself.",
    )
