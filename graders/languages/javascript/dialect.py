"""How JavaScript, and so TypeScript, writes operators, statements and operations on containers."""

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
    "javascript",
    C_PRECEDENCE,
    C_SPELLINGS | {"==": "===", "!=": "!=="},
    idioms=C_IDIOMS
    | {
        # Statements
        "declare": "const {0} = {1}",
        "declare variable": "let {0} = {1}",
        "for each": "for (const {0} of {1})",
        "for each cell": "for (const [{0}, {1}] of [{3}])",
        "cell": "[{0}, {1}]",
        "repeat": "for (let {0} = {1}; {0} > 0; {0}--)",
        "count up": "for (let {0} = 0; {0} < {1}; {0}++)",
        "parameter": "{0}: number",
        # Reading a container
        "length": "{0}.length",
        "length dict": "{0}.size",
        "length set": "{0}.size",
        "is empty": "{0}.length === 0",
        "is empty dict": "{0}.size === 0",
        "is empty set": "{0}.size === 0",
        "contains": "{0}.has({1})",
        "contains list": "{0}.includes({1})",
        "contains record": "{1} in {0}",
        "get dict": "{0}.get({1})",
        "get or": "{0}[{1}] ?? {2}",
        "get or dict": "{0}.get({1}) ?? {2}",
        "keys dict": "{0}.keys()",
        "keys record": "Object.keys({0})",
        # Changing a container
        "store dict": "{0}.set({1}, {2})",
        "add": "{0}.push({1})",
        "add dict": "",
        "add set": "{0}.add({1})",
        "append at": "({0}[{1}] ??= []).push({2})",
        "append at dict": "if (!{0}.has({1})) {0}.set({1}, []);\n{0}.get({1}).push({2})",
        "insert at": "({0}[{1}] ??= new Set()).add({2})",
        "insert at dict": "if (!{0}.has({1})) {0}.set({1}, new Set());\n{0}.get({1}).add({2})",
        "discard": "{0}.delete({1})",
        "dequeue": "{0}.shift()",
        "remove last": "{0}.pop()",
        "clear": "{0}.clear()",
        "clear list": "{0}.length = 0",
        "sort tail": "{0}.push(...{0}.splice(1).sort())",
        # Making a container
        "list": "[{0}]",
        "empty": "[]",
        "empty set": "new Set()",
        "new set": "const {0} = new Set()",
        "as set": "new Set({0})",
        "copy": "[...{0}]",
        "copy dict": "new Map({0})",
        "copy record": "{{ ...{0} }}",
        "copy set": "new Set({0})",
        "copy rows": "{0}.map((row) => [...row])",
        "snapshot": "[...{0}]",
        "extended": "[...{0}, {1}]",
        "prefixed": "[{1}, ...{0}]",
        "reversed": "[...{0}].reverse()",
        "sorted": "[...{0}].sort()",
        # Keys and comparisons
        "key": "[{0}].join()",
        "as key": "String({0})",
        "equals list": "String({0}) === String({1})",
        # Numbers
        "abs": "Math.abs({0})",
        "min": "Math.min({0}, {1})",
        "max": "Math.max({0}, {1})",
        "infinity": "Infinity",
        # Strings
        "head": "{0}.slice(0, {1})",
        "tail": "{0}.slice({1})",
        "with letter": "{0}.slice(0, {1}) + {2} + {0}.slice({3})",
        "starts with": "{0}.startsWith({1})",
        "lowercase": "{0}.toLowerCase()",
        "uppercase": "{0}.toUpperCase()",
        "to number": "Number({0})",
        "to digit": "String({0})",
        "to letter": "String.fromCharCode({0})",
        "to string": '{0}.join("")',
    },
    methods=methods(Action.ADD, "push add enqueue pushBack")
    | methods(Action.ADD, "unshift pushFront", End.FRONT)
    | methods(Action.STORE, "set")
    | methods(Action.REMOVE, "delete")
    | methods(Action.POP, "shift dequeue popFront", End.FRONT)
    | methods(Action.POP, "pop popBack")
    | methods(Action.CLEAR, "clear")
    | methods(Action.CONTAINS, "has includes indexOf hasOwnProperty")
    | methods(Action.GET, "get charAt")
    | methods(Action.SIZE, "size")
    | methods(Action.IS_EMPTY, "isEmpty"),
    functions={},
    is_typed=False,
    fields_need_self=True,
)
