"""How C++ writes operators, statements and operations on containers."""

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
    "cpp",
    C_PRECEDENCE,
    C_SPELLINGS | {"None": "nullopt"},
    idioms=C_IDIOMS
    | {
        # Statements
        "declare": "auto {0} = {1}",
        "for each": "for (auto& {0} : {1})",
        "for each queue": "",
        "for each cell": "for (auto [{0}, {1}] : {{{3}}})",
        "cell": "pair{{{0}, {1}}}",
        "repeat": "for (int {0} = {1}; {0} > 0; {0}--)",
        "count up": "for (int {0} = 0; {0} < {1}; {0}++)",
        "parameter": "{1} {0}",
        # Reading a container
        "length": "{0}.size()",
        "length array": "",
        "is empty": "{0}.empty()",
        "contains": "{0}.count({1})",
        "contains list": "count({0}.begin(), {0}.end(), {1})",
        "get or": "{0}.count({1}) ? {0}.at({1}) : {2}",
        "front": "{0}.front()",
        # Changing a container
        "add": "{0}.push({1})",
        "add deque": "{0}.push_back({1})",
        "add dict": "",
        "add list": "{0}.push_back({1})",
        "add set": "{0}.insert({1})",
        "append at": "{0}[{1}].push_back({2})",
        "insert at": "{0}[{1}].insert({2})",
        "discard": "{0}.erase({1})",
        "dequeue deque": "{0}.pop_front()",
        "dequeue list": "{0}.erase({0}.begin())",
        "remove first": "{0}.pop()",
        "remove first deque": "{0}.pop_front()",
        "remove first list": "",
        "remove last": "{0}.pop_back()",
        "clear": "{0}.clear()",
        "reverse": "reverse({0}.begin(), {0}.end())",
        "sort": "sort({0}.begin(), {0}.end())",
        "sort set": "",
        "sort tail": "sort({0}.begin() + 1, {0}.end())",
        "sort tail set": "",
        # Making a container
        "list": "{{{0}}}",
        "empty": "{{}}",
        "new set int": "unordered_set<int> {0}",
        "new set key": "set<array<int, {1}>> {0}",
        "new set str": "unordered_set<string> {0}",
        "snapshot": "vector({0}.begin(), {0}.end())",
        # Keys and comparisons
        "key": "{{{0}}}",
        # Numbers
        "abs": "abs({0})",
        "min": "min({0}, {1})",
        "max": "max({0}, {1})",
        "infinity": "1000000000",
        # Strings
        "head": "{0}.substr(0, {1})",
        "tail": "{0}.substr({1})",
        "tail list": "",
        "starts with": "{0}.rfind({1}, 0) == 0",
        "lowercase": "tolower({0})",
        "uppercase": "toupper({0})",
        "to number": "{0} - '0'",
        "to digit": "char({0} + '0')",
        "to letter": "char({0})",
    },
    methods=methods(Action.ADD, "push emplace push_back emplace_back insert")
    | methods(Action.ADD, "push_front emplace_front", End.FRONT)
    | methods(Action.STORE, "set")
    | methods(Action.REMOVE, "erase")
    | methods(Action.POP, "pop pop_front", End.FRONT)
    | methods(Action.POP, "pop_back")
    | methods(Action.PEEK, "front top", End.FRONT)
    | methods(Action.PEEK, "back")
    | methods(Action.CLEAR, "clear")
    | methods(Action.CONTAINS, "count contains find test")
    | methods(Action.GET, "at")
    | methods(Action.SIZE, "size length")
    | methods(Action.IS_EMPTY, "empty"),
    functions={},
    copies_containers=True,
)
