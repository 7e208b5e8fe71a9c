"""Works out the type of an expression: from declarations, from values, and from what a run saw."""

import re
from collections.abc import Iterator, Mapping, Set

from graders.catalog.base.signature import INT, LETTER, STR, Signature, Type
from graders.syntax.dialect import Action, Dialect
from graders.syntax.nodes import (
    Binary,
    Binding,
    Call,
    Clause,
    Compare,
    Comprehension,
    Conditional,
    ForEach,
    Function,
    Group,
    Index,
    Literal,
    Logical,
    Member,
    Node,
    Slice,
    Template,
    Unary,
)
from graders.syntax.scopes import Scopes, Variable, binder_of

UNKNOWN, BOOL, FUNCTION = Type(""), Type("bool"), Type("function")
STRINGS = frozenset({"str", "letter"})
SEQUENCES = frozenset({"list", "array", "deque", "queue", "stack", "tuple"})
CONTAINERS = SEQUENCES | {"set", "dict", "heap"}

# Each type of the model, with the types and functions of any language that give it.
_NAMES = {
    "int": "int long short unsigned size_t Integer Long number Number int8 int32 int64 uint int64_t"
    " float double float64 len ord sum abs floor parseInt size length indexOf index",
    "str": "str string String word join toString valueOf to_string substring substr zfill padStart"
    " replace Sprintf Itoa StringBuilder",
    "letter": "char Character byte rune chr charAt fromCharCode",
    "bool": "bool boolean Boolean any all equals",
    "list": "list List ArrayList vector Array sorted split",
    "array": "array toCharArray",
    "deque": "deque Deque ArrayDeque LinkedList",
    "queue": "queue Queue",
    "stack": "stack Stack",
    "heap": "priority_queue PriorityQueue MinPriorityQueue",
    "set": "set Set HashSet TreeSet LinkedHashSet unordered_set frozenset",
    "dict": "dict Dict defaultdict Counter Map HashMap TreeMap LinkedHashMap map unordered_map",
    "record": "Record",
    "tuple": "tuple Tuple pair Pair make_pair make_tuple divmod",
    "function": "function func",
}
_TYPE_NAMED = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_QUALIFIERS = re.compile(r"\b(const|final|static|readonly|let|var|auto|new)\b|\w+(::|\.)|[&*]")


def parse_type(written: str, dialect: Dialect) -> Type:
    """Return the type that a declaration names, such as `vector<pair<int, int>>&` or `[]string`."""
    text = _QUALIFIERS.sub("", written).strip()
    if found := re.fullmatch(r"(.+)\[\w*\]", text):
        if not (dialect.has_braces or text.endswith("[]")):
            return Type(
                _TYPE_NAMED.get(found[1], ""), (parse_type(text[found.end(1) + 1 : -1], dialect),)
            )
        if not text.startswith(("map[", "[")):
            return Type("array" if dialect.is_typed else "list", (parse_type(found[1], dialect),))
    if found := re.fullmatch(r"\[(\w*)\](.+)", text):
        return Type("array" if found[1] else "list", (parse_type(found[2], dialect),))
    if found := re.fullmatch(r"map\[((?:\[\w*\])?\w+)\](.+)", text):
        return Type("dict", (parse_type(found[1], dialect), parse_type(found[2], dialect)))
    name, arguments = re.findall(r"(?s)^(\w*)(?: \w+)* ?(?:[<\[](.*)[>\]])?", text)[0]
    parts = tuple(parse_type(part, dialect) for part in _split_arguments(arguments))
    return Type(_TYPE_NAMED.get(name, name), parts)


def _split_arguments(text: str) -> Iterator[str]:
    depth, start = 0, 0
    for offset, character in enumerate(f"{text}," if text else ""):
        depth += (character in "<[(") - (character in ">])")
        if character == "," and depth == 0:
            yield text[start:offset]
            start = offset + 1


def item_of(container: Type) -> Type:
    """Return the type of `container[i]`."""
    if container.name in STRINGS:
        return LETTER
    if not container.parts or (container.name == "tuple" and len(set(container.parts)) > 1):
        return UNKNOWN
    return container.parts[-1 if container.name in ("dict", "record") else 0]


def are_alike(first: Type, second: Type) -> bool:
    """Return whether the types may be the same. An unknown type is like any other."""
    if UNKNOWN in (first, second):
        return True
    return first.name == second.name and all(map(are_alike, first.parts, second.parts))


class Types:
    def __init__(
        self,
        scopes: Scopes,
        dialect: Dialect,
        entries: Mapping[Function, Signature],
        observed: Mapping[str, Set[str]],
    ) -> None:
        self._scopes, self._dialect = scopes, dialect
        self._entries, self._observed = entries, observed
        self._known: dict[Node | Variable, Type] = {}

    def of(self, what: Node | Variable) -> Type:
        """Return the type, or `UNKNOWN`. A class of the learner's own has that class's name."""
        if what not in self._known:
            self._known[what] = UNKNOWN  # stops the recursion for `x = x + 1`
            guesses = self._of_variable(what) if isinstance(what, Variable) else self._of_node(what)
            named = [guess for guess in guesses if guess.name]
            same = (guess for guess in named if guess.name == named[0].name)
            self._known[what] = max(same, key=_detail, default=UNKNOWN)
        return self._known[what]

    def is_a(self, what: Node | Variable, *names: str) -> bool:
        return self.of(what).name in names

    def may_be(self, what: Node | Variable, *names: str) -> bool:
        return self.of(what).name in ("", *names)

    def _of_variable(self, variable: Variable) -> Iterator[Type]:
        seen = self._as_observed(variable.name)
        yield seen
        for name in variable.writes:
            binder = binder_of(name)
            if isinstance(binder, (Binding, ForEach)) and binder.target is name:
                declared = parse_type(binder.declared, self._dialect)
                is_a_heap = declared.name == "queue" and any(
                    self.is_a(value, "heap") for value in variable.values
                )
                yield declared._replace(name="heap") if is_a_heap else declared
            yield self._of_target(name)

    def _as_observed(self, name: str) -> Type:
        seen = set(self._observed.get(name, ())) - {"none", "object"}
        if "word" in seen:
            seen.discard("char")
        if len(seen) != 1:
            return UNKNOWN
        kind = _TYPE_NAMED.get(seen.pop(), "")
        suffixes = ("{}", "[]") if kind == "dict" else ("[]",) if kind in CONTAINERS else ()
        return Type(kind, tuple(self._as_observed(name + suffix) for suffix in suffixes))

    def _of_target(self, target: Node) -> Type:
        parent = target.parent
        if isinstance(parent, Group):
            position, outer = parent.items.index(target), parent.parent
            if isinstance(outer, ForEach) and outer.gives_keys:
                return item_of(self.of(outer.items)) if position else self._key_of(outer.items)
            whole = self._of_target(parent)
            is_listed = whole.name == "tuple" and len(whole.parts) == len(parent.items)
            return whole.parts[position] if is_listed else item_of(whole)
        if isinstance(parent, (ForEach, Clause)):
            items = self.of(parent.items)
            if getattr(parent, "gives_keys", False) or items.name == "dict":
                return self._key_of(parent.items)
            return item_of(items)
        if not isinstance(parent, Binding):
            return UNKNOWN
        if isinstance(function := parent.parent, Function) and function in self._entries:
            expected = dict(zip(function.parameters, self._entries[function].parameters.values()))
            return expected.get(parent, UNKNOWN)
        return self.of(parent.value) if parent.value else UNKNOWN

    def _key_of(self, container: Node) -> Type:
        kind = self.of(container)
        if kind.name in ("dict", "record"):
            return kind.parts[0] if kind.parts else UNKNOWN
        return INT if kind.name else UNKNOWN

    def _of_node(self, node: Node) -> Iterator[Type]:
        if variable := self._scopes.variable(node):
            yield self.of(variable)
        match node:
            case Literal(str(text)):
                is_quoted_once = node.end - node.start == 3
                yield LETTER if len(text) == 1 and is_quoted_once else STR
            case Literal(value) if value is not None:
                yield BOOL if isinstance(value, bool) else INT
            case Template():
                yield STR
            case Compare() | Logical() | Unary("not"):
                yield BOOL
            case Unary(_, inner) | Conditional(_, inner) | Slice(inner):
                yield self.of(inner)
            case Binary(left, operator, right):
                sides = [self.of(left), self.of(right)]
                is_text = STR in sides or (LETTER in sides and not self._dialect.is_typed)
                yield from [STR] if is_text and operator == "+" else sides
            case Index(owner):
                yield item_of(self.of(owner))
            case Member(_, "length" | "size"):
                yield INT
            case Group(kind, items, creates):
                yield parse_type(creates, self._dialect)
                parts = items if kind == "tuple" else items[:1] if kind in ("list", "set") else []
                yield Type(kind, tuple(map(self.of, parts)))
            case Comprehension(kind, item):
                yield Type(kind, () if kind == "dict" else (self.of(item),))
            case Function():
                yield FUNCTION
            case Call():
                yield from self._of_call(node)

    def _of_call(self, call: Call) -> Iterator[Type]:
        yield parse_type(call.creates, self._dialect)
        method = self._dialect.methods.get(call.name)
        if helper := self._scopes.callee(call):
            yield parse_type(helper.returns, self._dialect)
        elif call.name == "range":
            yield Type("range", (INT,))
        elif call.receiver and method and method.action in (Action.POP, Action.PEEK, Action.GET):
            yield item_of(self.of(call.receiver))
        elif call.receiver and method and method.action in (Action.CONTAINS, Action.IS_EMPTY):
            yield BOOL
        elif call.name in ("append", "min", "max") and call.arguments[1:]:
            yield self.of(call.arguments[0])
        elif call.name == "map" and call.receiver:
            yield Type("list")
        elif kind := _TYPE_NAMED.get(call.name):
            is_a_copy = kind in CONTAINERS - {"dict", "tuple"} and call.arguments
            yield Type(kind, (item_of(self.of(call.arguments[0])),) if is_a_copy else ())


def _detail(kind: Type) -> int:
    return bool(kind.name) + sum(map(_detail, kind.parts))
