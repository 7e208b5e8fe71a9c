"""Python's adapter to the language-neutral model: its dialect, and a converter from `ast`."""

import ast
import warnings
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from graders.syntax import nodes
from graders.syntax.dialect import Action, Dialect, End, methods
from graders.syntax.nodes import Block, Layout, Node

_COMPARISONS = "== != < <= > >= in is"

DIALECT = Dialect(
    "python",
    precedence=("or", "and", "not", _COMPARISONS, "|", "^", "&", "<< >>", "+ -", "* / // %"),
    spellings={},
    idioms={
        # Statements
        "statement": "{0}",
        "declare": "{0} = {1}",
        "if": "if {0}",
        "for each": "for {0} in {1}",
        "for each cell": "for {0}, {1} in [{3}]",
        "cell": "({0}, {1})",
        "repeat": "for _ in range({1})",
        "count up": "for {0} in range({1})",
        # Reading a container
        "length": "len({0})",
        "is empty": "not {0}",
        "contains": "{1} in {0}",
        "get": "{0}[{1}]",
        "get or": "{0}.get({1}, {2})",
        # Changing a container
        "store": "{0}[{1}] = {2}",
        "add": "{0}.append({1})",
        "add dict": "",
        "add set": "{0}.add({1})",
        "add all set": "{0}.update({1})",
        "append at": "{0}.setdefault({1}, []).append({2})",
        "insert at": "{0}.setdefault({1}, set()).add({2})",
        "discard": "{0}.discard({1})",
        "discard dict": "{0}.pop({1}, None)",
        "discard list": "{0}.remove({1})",
        "discard all set": "{0}.difference_update({1})",
        "dequeue": "{0}.popleft()",
        "dequeue list": "{0}.pop(0)",
        "remove last": "{0}.pop()",
        "clear": "{0}.clear()",
        "sort tail": "{0}[1:] = sorted({0}[1:])",
        # Making a container
        "list": "[{0}]",
        "empty": "[]",
        "empty set": "set()",
        "new set": "{0} = set()",
        "as set": "set({0})",
        "copy": "{0}.copy()",
        "copy list": "{0}[:]",
        "copy rows": "[row[:] for row in {0}]",
        "snapshot": "list({0})",
        "extended": "{0} + [{1}]",
        "prefixed": "[{1}, *{0}]",
        "reversed": "{0}[::-1]",
        "sorted": "sorted({0})",
        # Keys and comparisons
        "key": "({0})",
        # Numbers
        "abs": "abs({0})",
        "min": "min({0}, {1})",
        "max": "max({0}, {1})",
        "infinity": 'float("inf")',
        # Strings
        "head": "{0}[:{1}]",
        "tail": "{0}[{1}:]",
        "with letter": "{0}[:{1}] + {2} + {0}[{3}:]",
        "starts with": "{0}.startswith({1})",
        "lowercase": "{0}.lower()",
        "uppercase": "{0}.upper()",
        "to number": "int({0})",
        "to digit": "str({0})",
        "to letter": "chr({0})",
        "to string": '"".join({0})',
    },
    methods=methods(Action.ADD, "append add put_nowait insert")
    | methods(Action.ADD, "appendleft", End.FRONT)
    | methods(Action.ADD_ALL, "extend update")
    | methods(Action.STORE, "put setdefault")
    | methods(Action.REMOVE, "remove discard difference_update")
    | methods(Action.POP, "pop")
    | methods(Action.POP, "popleft get_nowait", End.FRONT)
    | methods(Action.CLEAR, "clear")
    | methods(Action.GET, "get")
    | methods(Action.SIZE, "qsize")
    | methods(Action.IS_EMPTY, "empty"),
    functions=methods(Action.ADD, "heappush", End.BEST)
    | methods(Action.POP, "heappop", End.BEST)
    | methods(Action.SIZE, "len"),
    has_braces=False,
    is_typed=False,
    fields_need_self=True,
)

_OPERATORS: dict[type, str] = {
    ast.And: "and", ast.Or: "or", ast.Not: "not", ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "~",
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%",
    ast.Pow: "**", ast.MatMult: "@", ast.LShift: "<<", ast.RShift: ">>", ast.BitOr: "|",
    ast.BitXor: "^", ast.BitAnd: "&", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=",
    ast.Gt: ">", ast.GtE: ">=", ast.Is: "is", ast.IsNot: "is not", ast.In: "in",
    ast.NotIn: "not in",
}  # fmt: skip
_COLLECTIONS: dict[type, str] = {
    ast.Tuple: "tuple", ast.List: "list", ast.Set: "set", ast.ListComp: "list", ast.SetComp: "set",
    ast.DictComp: "dict", ast.GeneratorExp: "generator",
}  # fmt: skip


def parse(text: str) -> Block:
    """Return the tree of a file. Raises SyntaxError."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return Block(_Converter(text).all(ast.parse(text).body)).at(0, len(text))


class _Converter:
    def __init__(self, text: str) -> None:
        self._text, self._lines = text, text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self._depth = 0

    def all(self, items: Iterable[ast.AST]) -> list[Node]:
        return [self._one(item) for item in items]

    def _one(self, node: ast.AST) -> Node:
        if self._depth >= nodes.MAX_DEPTH:
            return nodes.Other(type(node).__name__, []).at(*self._span(node))
        self._depth += 1
        built = self._statement(node) if isinstance(node, ast.stmt) else self._expression(node)
        self._depth -= 1
        return built.at(*self._span(node))

    def _optional(self, node: ast.AST | None) -> Node | None:
        return self._one(node) if node else None

    def _block(self, body: list[ast.stmt]) -> Block:
        statements = self.all(body)
        start, end = statements[0].start, statements[-1].end
        layout = Layout.LINES
        if self._text.startswith("elif", start) and isinstance(body[0], ast.If):
            layout = Layout.CHAINED
        elif self._text[self._starts[body[0].lineno - 1] : start].strip():
            layout = Layout.BARE
        return Block(statements, layout).at(start, end)

    def _otherwise(self, body: list[ast.stmt]) -> Block | None:
        return self._block(body) if body else None

    def _statement(self, node: ast.stmt) -> Node:
        one, block = self._one, self._block
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                return nodes.Assign(nodes.bindings_of(self.all(targets), self.all(values)))
            case ast.Assign([*others, target], value):
                unvalued = nodes.bindings_of(self.all(others), [])
                return nodes.Assign(unvalued + nodes.bindings_of([one(target)], [one(value)]))
            case ast.AnnAssign(target, annotation, given):
                assigned, declared = self.all([given] if given else []), ast.unparse(annotation)
                return nodes.Assign(nodes.bindings_of([one(target)], assigned, declared))
            case ast.AugAssign(target, operator, value):
                bindings = nodes.bindings_of([one(target)], [one(value)])
                return nodes.Assign(bindings, f"{_OPERATORS[type(operator)]}=")
            case ast.Expr(value) if not isinstance(value, ast.Constant):
                return nodes.Effect(one(value))
            case ast.Return(returned):
                return nodes.Return(self._optional(returned))
            case ast.Break() | ast.Continue():
                return nodes.Jump(type(node).__name__.lower())
            case ast.If(test, body, otherwise):
                return nodes.If(one(test), block(body), self._otherwise(otherwise))
            case ast.While(test, body, otherwise):
                return nodes.While(block(body), one(test), otherwise=self._otherwise(otherwise))
            case ast.For(target, items, body, otherwise):
                after = self._otherwise(otherwise)
                return nodes.ForEach(block(body), one(target), one(items), otherwise=after)
            case ast.FunctionDef(name, parameters, body):
                returns = ast.unparse(node.returns) if node.returns else ""
                return self._function(name, parameters, block(body), returns)
            case ast.ClassDef(name):
                return nodes.Class(name, block(node.body))
            case ast.Global(names) | ast.Nonlocal(names):
                span = self._span(node)
                return nodes.Other(type(node).__name__, [nodes.Name(id).at(*span) for id in names])
            case ast.Expr():
                return nodes.Other("Docstring", [])
        return nodes.Other(type(node).__name__, self._parts(node))

    def _expression(self, node: ast.AST) -> Node:
        one = self._one
        match node:
            case ast.Name(id):
                return nodes.Name(id)
            case ast.Constant(int() | float() | str() | None as value):
                return nodes.Literal(value)
            case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
                return nodes.Literal(-number)
            case ast.JoinedStr(parts):
                inner = (part.value for part in parts if isinstance(part, ast.FormattedValue))
                return nodes.Template(self.all(part for part in inner if self._is_placed(part)))
            case ast.UnaryOp(prefix, operand):
                return nodes.Unary(_OPERATORS[type(prefix)], one(operand))
            case ast.Starred(operand):
                return nodes.Unary("spread", one(operand))
            case ast.BinOp(left, operator, right):
                return nodes.Binary(one(left), _OPERATORS[type(operator)], one(right))
            case ast.BoolOp(connective, operands):
                return nodes.Logical(_OPERATORS[type(connective)], self.all(operands))
            case ast.Compare(left, operators, others):
                names = [_OPERATORS[type(operator)] for operator in operators]
                return nodes.Compare(self.all([left, *others]), names)
            case ast.IfExp(test, then, otherwise):
                return nodes.Conditional(one(test), one(then), one(otherwise))
            case ast.NamedExpr(target, assigned):
                return nodes.Assign(nodes.bindings_of([one(target)], [one(assigned)]))
            case ast.Attribute(owner, name):
                return nodes.Member(one(owner), name)
            case ast.Subscript(owner, ast.Slice(low, high, step)):
                return nodes.Slice(one(owner), *map(self._optional, (low, high, step)))
            case ast.Subscript(owner, index):
                return nodes.Index(one(owner), one(index))
            case ast.Call(callee, positional, named):
                arguments = self.all([*positional, *named])
                if isinstance(callee, ast.Attribute):
                    return nodes.Call(callee.attr, arguments, one(callee.value))
                if isinstance(callee, ast.Name):
                    return nodes.Call(callee.id, arguments)
                return nodes.Call("", arguments, one(callee))
            case ast.keyword(keyword, given):
                return nodes.Keyed(keyword or "", one(given))
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                return nodes.Group(_COLLECTIONS[type(node)], self.all(items))
            case ast.Dict(keys, values):
                return nodes.Group("dict", list(map(self._entry, keys, values)))
            case (
                ast.ListComp(item, loops) | ast.SetComp(item, loops) | ast.GeneratorExp(item, loops)
            ):
                return self._comprehension(node, one(item), loops)
            case ast.DictComp(key, item, loops):
                return self._comprehension(node, self._entry(key, item), loops)
            case ast.Lambda(parameters, body):
                return self._function("", parameters, one(body), "")
        return nodes.Other(type(node).__name__, self._parts(node))

    def _parts(self, node: ast.AST) -> list[Node]:
        parts: list[Node] = []
        for name, value in ast.iter_fields(node):
            if name == "decorator_list":  # which comes before the node's own span
                continue
            children = value if isinstance(value, list) else [value]
            if children and isinstance(children[0], ast.stmt):
                parts.append(self._block(children))
                continue
            for child in (child for child in children if isinstance(child, ast.AST)):
                parts += [self._one(child)] if isinstance(child, ast.expr) else self._parts(child)
        return parts

    def _entry(self, key: ast.expr | None, value: ast.expr) -> Node:
        if key is None:
            return nodes.Unary("spread", self._one(value)).at(*self._span(value))
        entry = nodes.Keyed(self._one(key), self._one(value))
        return entry.at(self._span(key)[0], self._span(value)[1])

    def _comprehension(self, node: ast.AST, item: Node, loops: list[ast.comprehension]) -> Node:
        clauses = []
        for loop in loops:
            target, items, *tests = parts = self.all([loop.target, loop.iter, *loop.ifs])
            clauses.append(nodes.Clause(target, items, tests).at(target.start, parts[-1].end))
        return nodes.Comprehension(_COLLECTIONS[type(node)], item, clauses)

    def _function(self, name: str, listed: ast.arguments, body: Node, returns: str) -> Node:
        positional = [*listed.posonlyargs, *listed.args]
        defaults = dict(zip(reversed(positional), reversed(listed.defaults)))
        receiver = "self" if positional and positional[0].arg == "self" else ""
        parameters = []
        for parameter in [*positional[1 if receiver else 0 :], *listed.kwonlyargs]:
            start = self._span(parameter)[0]
            target = nodes.Name(parameter.arg).at(start, start + len(parameter.arg))
            default = self.all([defaults[parameter]] if parameter in defaults else [])
            declared = ast.unparse(parameter.annotation) if parameter.annotation else ""
            parameters += nodes.bindings_of([target], default, declared)
        return nodes.Function(name, parameters, body, returns, receiver)

    def _is_placed(self, node: ast.expr) -> bool:
        """Return whether `ast` gives the node's true position. Before 3.12, f-strings may not."""
        try:
            start, end = self._span(node)
            return ast.dump(ast.parse(self._text[start:end], mode="eval").body) == ast.dump(node)
        except (SyntaxError, ValueError, IndexError):
            return False

    def _span(self, node: Any) -> tuple[int, int]:
        start = self._offset(node.lineno, node.col_offset)
        return start, self._offset(node.end_lineno, node.end_col_offset)

    def _offset(self, line: int, column: int) -> int:
        text = self._lines[line - 1]
        if not text.isascii():  # `ast` counts columns in bytes
            column = len(text.encode()[:column].decode(errors="ignore"))
        return self._starts[line - 1] + column
