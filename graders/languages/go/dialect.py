"""How Go writes operators, statements and operations on containers."""

from graders.syntax.dialect import C_IDIOMS, C_SPELLINGS, Action, Dialect, End, methods

DIALECT = Dialect(
    "go",
    ("or", "and", "== != < <= > >=", "+ - | ^", "* / % << >> & &^", "not"),
    C_SPELLINGS | {"None": "nil"},
    idioms=C_IDIOMS
    | {
        # Statements
        "statement": "{0}",
        "declare": "{0} := {1}",
        "if": "if {0}",
        "for each": "for _, {0} := range {1}",
        "for each dict": "for {0} := range {1}",
        "for each cell": "for _, {2} := range [][2]int{{{3}}}",
        "cell": "{{{0}, {1}}}",
        "unpack cell": "{0}, {1} := {2}[0], {2}[1]",
        "repeat": "for {0} := {1}; {0} > 0; {0}--",
        "count up": "for {0} := 0; {0} < {1}; {0}++",
        "parameter": "{0} {1}",
        # Reading a container
        "length": "len({0})",
        "is empty": "len({0}) == 0",
        "contains": "{0}[{1}]",
        "contains list": "slices.Contains({0}, {1})",
        # Changing a container
        "add": "{0} = append({0}, {1})",
        "add dict": "{0}[{1}] = true",
        "add set": "{0}[{1}] = true",
        "append at": "{0}[{1}] = append({0}[{1}], {2})",
        "discard": "delete({0}, {1})",
        "dequeue": "{0} = {0}[1:]",
        "remove first": "{0} = {0}[1:]",
        "remove last": "{0} = {0}[:len({0})-1]",
        "clear": "{0} = nil",
        "reverse": "slices.Reverse({0})",
        "sort": "sort.Strings({0})",
        "sort tail": "sort.Strings({0}[1:])",
        # Making a container
        "list": "{{{0}}}",
        "empty": "nil",
        "new set int": "{0} := map[int]bool{{}}",
        "new set key": "{0} := map[[{1}]int]bool{{}}",
        "new set str": "{0} := map[string]bool{{}}",
        "copy": "slices.Clone({0})",
        "copy array": "",
        "copy dict": "maps.Clone({0})",
        "snapshot list": "slices.Clone({0})",
        "extended": "append(slices.Clone({0}), {1})",
        "prefixed": "append([]string{{{1}}}, {0}...)",
        # Keys and comparisons
        "key": "[{1}]int{{{0}}}",
        # Numbers
        "abs": "max({0}, -{0})",
        "min": "min({0}, {1})",
        "max": "max({0}, {1})",
        "infinity": "1_000_000_000",
        # Strings
        "head": "{0}[:{1}]",
        "tail": "{0}[{1}:]",
        "letters": "[]byte({0})",
        "starts with": "strings.HasPrefix({0}, {1})",
        "lowercase": "{0} - 'A' + 'a'",
        "uppercase": "{0} - 'a' + 'A'",
        "to number": "{0} - '0'",
        "to digit": "{0} + '0'",
    },
    methods=methods(Action.ADD, "PushBack")
    | methods(Action.ADD, "PushFront", End.FRONT)
    | methods(Action.POP, "Remove", End.FRONT)
    | methods(Action.PEEK, "Front", End.FRONT)
    | methods(Action.PEEK, "Back")
    | methods(Action.SIZE, "Len"),
    functions=methods(Action.ADD, "append")
    | methods(Action.ADD, "Push", End.BEST)
    | methods(Action.POP, "Pop", End.BEST)
    | methods(Action.REMOVE, "delete")
    | methods(Action.CONTAINS, "Contains")
    | methods(Action.SIZE, "len"),
    fields_need_self=True,
)
