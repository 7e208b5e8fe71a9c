"""How Java writes operators, statements and operations on containers."""

from graders.syntax.dialect import (
    C_IDIOMS,
    C_PRECEDENCE,
    C_SPELLINGS,
    Action,
    Dialect,
    End,
    methods,
)

DIALECT = Dialect(
    "java",
    C_PRECEDENCE,
    C_SPELLINGS,
    idioms=C_IDIOMS
    | {
        # Statements
        "declare": "var {0} = {1}",
        "for each": "for (var {0} : {1})",
        "for each cell": "for (int[] {2} : new int[][] {{{3}}})",
        "cell": "{{{0}, {1}}}",
        "unpack cell": "int {0} = {2}[0], {1} = {2}[1]",
        "repeat": "for (int {0} = {1}; {0} > 0; {0}--)",
        "count up": "for (int {0} = 0; {0} < {1}; {0}++)",
        "parameter": "{1} {0}",
        # Reading a container
        "length": "{0}.size()",
        "length array": "{0}.length",
        "length str": "{0}.length()",
        "is empty": "{0}.isEmpty()",
        "contains": "{0}.contains({1})",
        "contains array": "Arrays.asList({0}).contains({1})",
        "contains dict": "{0}.containsKey({1})",
        "get dict": "{0}.get({1})",
        "get list": "{0}.get({1})",
        "get str": "{0}.charAt({1})",
        "get or": "{0}.getOrDefault({1}, {2})",
        "front": "{0}.peek()",
        "keys dict": "{0}.keySet()",
        # Changing a container
        "store dict": "{0}.put({1}, {2})",
        "store list": "{0}.set({1}, {2})",
        "add": "{0}.add({1})",
        "add dict": "",
        "add all set": "{0}.addAll({1})",
        "append at": "{0}.computeIfAbsent({1}, absent -> new ArrayList<>()).add({2})",
        "insert at": "{0}.computeIfAbsent({1}, absent -> new HashSet<>()).add({2})",
        "discard": "{0}.remove({1})",
        "discard all set": "{0}.removeAll({1})",
        "dequeue": "{0}.poll()",
        "dequeue list": "{0}.remove(0)",
        "remove last": "{0}.remove({0}.size() - 1)",
        "remove last deque": "{0}.removeLast()",
        "clear": "{0}.clear()",
        "reverse": "Collections.reverse({0})",
        "sort": "Collections.sort({0})",
        "sort tail": "Collections.sort({0}.subList(1, {0}.size()))",
        # Making a container
        "list": "List.of({0})",
        "empty": "new ArrayList<>()",
        "empty set": "new HashSet<>()",
        "new set int": "Set<Integer> {0} = new HashSet<>()",
        "new set key": "Set<List<Object>> {0} = new HashSet<>()",
        "new set str": "Set<String> {0} = new HashSet<>()",
        "as set": "new HashSet<>({0})",
        "copy": "new ArrayList<>({0})",
        "copy array": "{0}.clone()",
        "copy deque": "new LinkedList<>({0})",
        "copy dict": "new HashMap<>({0})",
        "copy set": "new HashSet<>({0})",
        "copy rows array": "Arrays.stream({0}).map(int[]::clone).toArray(int[][]::new)",
        "snapshot": "new ArrayList<>({0})",
        # Keys and comparisons
        "key": "List.of({0})",
        "as key": "Arrays.toString({0})",
        "equals array": "Objects.deepEquals({0}, {1})",
        "equals boxed": "{0}.equals({1})",
        "equals list": "{0}.equals({1})",
        "equals str": "{0}.equals({1})",
        "precedes str": "{0}.compareTo({1}) < 0",
        # Numbers
        "abs": "Math.abs({0})",
        "min": "Math.min({0}, {1})",
        "max": "Math.max({0}, {1})",
        "infinity": "1_000_000_000",
        # Strings
        "head": "{0}.substring(0, {1})",
        "tail": "{0}.substring({1})",
        "tail list": "{0}.subList({1}, {0}.size())",
        "letters": "{0}.toCharArray()",
        "starts with": "{0}.startsWith({1})",
        "lowercase": "Character.toLowerCase({0})",
        "uppercase": "Character.toUpperCase({0})",
        "to number": "{0} - '0'",
        "to digit": "(char) ({0} + '0')",
        "to letter": "(char) ({0})",
        "to string": "new String({0})",
    },
    methods=methods(Action.ADD, "add offer addLast offerLast")
    | methods(Action.ADD, "push addFirst offerFirst", End.FRONT)
    | methods(Action.ADD_ALL, "addAll putAll")
    | methods(Action.STORE, "put putIfAbsent merge set computeIfAbsent setCharAt")
    | methods(Action.REMOVE, "remove removeAll")
    | methods(Action.POP, "poll pop pollFirst removeFirst", End.FRONT)
    | methods(Action.POP, "pollLast removeLast")
    | methods(Action.PEEK, "peek peekFirst getFirst element", End.FRONT)
    | methods(Action.PEEK, "peekLast getLast")
    | methods(Action.CLEAR, "clear")
    | methods(Action.CONTAINS, "contains containsKey")
    | methods(Action.GET, "get getOrDefault charAt")
    | methods(Action.SIZE, "size length")
    | methods(Action.IS_EMPTY, "isEmpty"),
    functions={},
)
