"""Works out the type of an expression: from declarations, from values, and from what a run saw."""

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import zip_longest

from graders.catalog.base.signature import INT, LETTER, STR, Signature, Type, list_of
from graders.linked import NODE_CLASSES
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
    Keyed,
    Literal,
    Logical,
    Member,
    Name,
    Node,
    Other,
    Return,
    Slice,
    Template,
    Unary,
    integer,
)
from graders.syntax.scopes import Scopes, Variable, binder_of
from graders.syntax.type_names import TYPE_NAMED, parse_type

UNKNOWN, BOOL, FUNCTION = Type(""), Type("bool"), Type("function")
STRINGS = frozenset({"str", "letter"})
SEQUENCES = frozenset({"list", "array", "deque", "queue", "stack", "tuple"})
CONTAINERS = SEQUENCES | {"set", "dict", "heap"}

MUTABLE = CONTAINERS - {"tuple"} | {"record"}
TABLES = frozenset({"dict", "record"})  # a record is a JavaScript object
_COLLECTIONS = CONTAINERS - {"dict", "tuple"}  # those with one type of item
_MAX_ROUNDS = 4  # enough to go from a seed to the queue, to the popped names, and to a helper
_SIGNATURE_NAMES = {
    "long": "int", "float": "int", "state": "", "neighbors": "function", "optional": "",
    **NODE_CLASSES,
}  # fmt: skip
_OBSERVED_NAMES = TYPE_NAMED | {"word": "str"}

# The library functions of any language that always give the same type.
_FUNCTIONS = {
    INT: "len ord sum abs floor ceil trunc parseInt size length indexOf index charCodeAt stoi"
    " getNumericValue bitCount",
    STR: "join toString valueOf to_string substring substr zfill padStart replace Sprintf Itoa",
    LETTER: "chr charAt fromCharCode",
    BOOL: "any all equals some every",
    list_of(STR): "split",
    Type("array", (LETTER,)): "toCharArray",
    Type("range", (INT,)): "range",
    Type("tuple", (INT, INT)): "divmod",
}
_RESULT_OF = {name: result for result, names in _FUNCTIONS.items() for name in names.split()}
# These give the type of the value that they work on.
_PRESERVING = re.compile(
    r"(?i)(deep)?copy(of)?|clone|slice|concat|fill|filter|move|union|difference|intersection"
    r"|(to)?(lower|upper)(case)?"
)
_HALVES = {"first": 0, "second": 1, "getKey": 0, "getValue": 1}


def item_of(container: Type) -> Type:
    """Return the type of `container[i]`."""
    if container.name in STRINGS:
        return LETTER
    if not container.parts or (container.name == "tuple" and len(set(container.parts)) > 1):
        return UNKNOWN
    return container.parts[-1 if container.name in TABLES else 0]


def key_of(container: Type) -> Type:
    """Return the type of the `i` in `container[i]`."""
    if container.name in TABLES:
        return container.parts[0] if container.parts else UNKNOWN
    return INT if container.name else UNKNOWN


def are_alike(first: Type, second: Type) -> bool:
    """Return whether the types may be the same. An unknown type is like any other."""
    if UNKNOWN in (first, second):
        return True
    return first.name == second.name and all(map(are_alike, first.parts, second.parts))


class Types:
    """Variables depend on each other in cycles, so their types are refined in a few rounds."""

    def __init__(
        self,
        text: str,
        scopes: Scopes,
        dialect: Dialect,
        entries: Mapping[Function, Signature],
        observed: Mapping[str, Set[str]],
    ) -> None:
        self._text, self._scopes, self._dialect = text, scopes, dialect
        self._entries, self._observed = entries, observed
        self._variables = dict.fromkeys(scopes, UNKNOWN)
        self._nodes: dict[Node, Type] = {}
        for _ in range(_MAX_ROUNDS):
            before = dict(self._variables)
            for variable in before:
                guesses = list(self._of_variable(variable))
                if STR in guesses and not dialect.is_typed:  # a word may have one letter
                    guesses = [STR if guess == LETTER else guess for guess in guesses]
                self._variables[variable] = _merged(guesses)
                self._nodes.clear()
            if self._variables == before:
                break

    def of(self, what: Node | Variable) -> Type:
        """Return the type, or `UNKNOWN`. A class of the learner's own has that class's name."""
        if isinstance(what, Variable):
            return self._variables.get(what, UNKNOWN)
        if what not in self._nodes:
            self._nodes[what] = UNKNOWN  # for a function that returns a call to itself
            self._nodes[what] = _merged(self._of_node(what))
        return self._nodes[what]

    def is_a(self, what: Node | Variable, *names: str) -> bool:
        return self.of(what).name in names

    def may_be(self, what: Node | Variable, *names: str) -> bool:
        return self.of(what).name in ("", *names)

    # Variables. Each method yields its guesses, the most reliable first.

    def _of_variable(self, variable: Variable) -> Iterator[Type]:
        yield self._as_observed(variable.name)
        writes = variable.writes
        if variable.is_parameter and not self._dialect.is_typed:  # as in `words = set(words)`
            writes = [*writes[1:], writes[0]]
        for name in writes:
            binder = binder_of(name)
            if isinstance(binder, (Binding, ForEach)) and binder.target is name:
                declared = parse_type(binder.declared, self._dialect)
                is_a_heap = any(self.is_a(value, "heap") for value in variable.values)
                yield declared._replace(name="heap") if is_a_heap else declared
            if not (self._dialect.is_typed and name is not writes[0]):
                yield self._of_target(name)
        if not self._dialect.is_typed and self.is_a(variable, *CONTAINERS, "record"):
            yield from map(self._as_filled, variable.reads)

    def _as_observed(self, name: str) -> Type:
        seen = set(self._observed.get(name, ())) - {"none", "object"}
        if "word" in seen:
            seen.discard("char")
        if len(seen) != 1:
            return UNKNOWN
        kind = _OBSERVED_NAMES.get(seen.pop(), "")
        suffixes = ("{}", "[]") if kind == "dict" else ("[]",) if kind in _COLLECTIONS else ()
        return Type(kind, tuple(self._as_observed(name + suffix) for suffix in suffixes))

    def _as_filled(self, container: Node) -> Type:
        """Return the type of a container, judging by what this use of it puts in."""
        kind, use = self.of(container).name, container.parent
        match use:
            case Call("heappush", [heap, item]) if heap is container:
                return Type(kind, (self.of(item),))
            case Call(name, arguments, receiver) if receiver is container:
                method = self._dialect.methods.get(name)
                if method and method.action in (Action.ADD, Action.STORE):
                    kind = kind or ("set" if name == "add" else "list")  # a `defaultdict`'s value
                    return Type(kind, tuple(map(self.of, arguments)))
            case Index(owner, key) if owner is container and kind != "tuple":
                held = self._of_target(use) if binder_of(use) else self._as_filled(use)
                return Type(kind, (self.of(key), held) if kind in TABLES else (held,))
        return UNKNOWN

    def _of_target(self, target: Node) -> Type:
        match parent := target.parent:
            case Group("record"):
                return self._of_field(getattr(target, "id", ""))
            case Group(_, items) if isinstance(parent.parent, ForEach) and parent.parent.gives_keys:
                whole = self.of(parent.parent.items)
                return key_of(whole) if target is items[0] else item_of(whole)
            case Group(_, items):
                return self._of_unpacked(parent, items.index(target))
            case ForEach(items=items, gives_keys=True):
                return key_of(self.of(items))
            case ForEach(items=items) | Clause(items=items):
                return self._yielded_by(items)
            case Binding() if isinstance(function := parent.parent, Function):
                return self._of_parameter(function, function.parameters.index(parent))
            case Binding(_, Node() as value):
                return self.of(value)
        return UNKNOWN

    def _of_unpacked(self, pattern: Group, position: int) -> Type:
        value = getattr(pattern.parent, "value", None)
        if self._dialect.id == "go" and isinstance(value, Index):  # `value, ok := table[key]`
            return BOOL if position else self.of(value)
        whole = self._of_target(pattern)
        fields = self._scopes.fields_of(whole.name)  # C++ can unpack a struct
        return self.of(fields[position]) if position < len(fields) else _part_of(whole, position)

    def _of_parameter(self, function: Function, position: int) -> Type:
        if signature := self._entries.get(function):
            listed = list(signature.parameters.values())[position : position + 1]
            return _merged(map(_from_signature, listed))
        given = [call.arguments[position : position + 1] for call in self._scopes.calls(function)]
        return _merged(self.of(argument) for found in given for argument in found)

    def _of_field(self, name: str) -> Type:
        return _merged(map(self.of, self._scopes.fields(name)))

    def _yielded_by(self, items: Node) -> Type:
        """Return the type of what a loop over these items gets."""
        whole = self.of(items)
        if whole.name != "dict":
            return item_of(whole)
        return Type("tuple", whole.parts) if self._dialect.has_braces else key_of(whole)

    # Expressions

    def _of_node(self, node: Node) -> Iterator[Type]:
        if variable := self._scopes.variable(node):
            yield self.of(variable)
            return
        match node:
            case Literal(str(text)):
                is_a_string = self._dialect.is_typed and self._text[node.start] == '"'
                yield STR if is_a_string or len(text) != 1 else LETTER
            case Literal(value) if value is not None:
                yield BOOL if isinstance(value, bool) else INT
            case Template() | Name("ascii_lowercase") | Member(_, "ascii_lowercase"):
                yield STR
            case Logical("or", operands) if not self._dialect.is_typed:  # as in `found || []`
                yield from map(self.of, operands)
            case Compare() | Logical() | Unary("not"):
                yield BOOL
            case Unary("spread", inner):
                yield self._yielded_by(inner)
            case Unary(_, inner) | Slice(inner) | Keyed(_, inner):
                yield self.of(inner)
            case Conditional(_, then, otherwise):
                yield from (self.of(then), self.of(otherwise))
            case Binary(left, operator, right):
                yield self._of_operation(self.of(left), operator, self.of(right))
            case Index(owner, index):
                yield _part_of(self.of(owner), integer(index))
            case Member(owner, name):
                yield INT if name in ("length", "size") else self._of_field(name)
                yield _part_of(self.of(owner), _HALVES[name]) if name in _HALVES else UNKNOWN
            case Group(_, _, creates):
                yield from (parse_type(creates, self._dialect), self._of_group(node))
            case Comprehension("dict", Keyed(Node() as key, item)):
                yield Type("dict", (self.of(key), self.of(item)))
            case Comprehension(kind, item):
                yield Type(kind, (self.of(item),))
            case Function():
                yield FUNCTION
            case Call():
                yield from self._of_call(node)

    def _of_operation(self, left: Type, operator: str, right: Type) -> Type:
        sides, is_typed = (left, right), self._dialect.is_typed
        if containers := [side for side in sides if side.name in CONTAINERS]:
            return _merged(containers)
        if operator == "+" and (STR in sides or (LETTER in sides and not is_typed)):
            return STR
        if operator in ("*", "%") and left.name in STRINGS and not self._dialect.has_braces:
            return STR
        if LETTER in sides:  # Go keeps the type of a byte, and the others promote it
            return LETTER if self._dialect.id == "go" and operator != "<<" else INT
        return _merged(sides)

    def _of_group(self, group: Group) -> Type:
        parts = tuple(map(self.of, group.items))
        if group.kind == "dict":
            keys = (getattr(item, "key", None) for item in group.items)
            key = _merged(self.of(key) for key in keys if isinstance(key, Node))
            return Type("dict", (key, _merged(parts)))
        is_mixed = len({part.name for part in parts} - {"", "letter"}) > 1  # as in `[word, steps]`
        if group.kind == "tuple" or (group.kind == "list" and is_mixed):
            return Type("tuple", parts)
        return Type(group.kind, (_merged(parts),) if group.kind in ("list", "set") else ())

    def _of_call(self, call: Call) -> Iterator[Type]:
        name, arguments, receiver = call.name, call.arguments, call.receiver
        # What the call works on: `Arrays.copyOf(a)` and `a.clone()` both work on `a`.
        is_a_method = receiver and (self._scopes.variables_in(receiver) or self.of(receiver).name)
        subject = receiver if is_a_method else next(iter(arguments), None)
        whole = self.of(subject) if subject else UNKNOWN
        method = (self._dialect.methods if is_a_method else self._dialect.functions).get(name)
        action = method.action if method else None
        if found := re.fullmatch(r"(?:std::)?get<(\d)>", call.creates):
            yield _part_of(whole, int(found[1]))
        elif call.creates:
            yield parse_type(call.creates, self._dialect)
        if helper := self._scopes.callee(call):
            yield from self._results(helper)
        elif name in _RESULT_OF:
            yield INT if getattr(receiver, "id", "") in ("Integer", "Long") else _RESULT_OF[name]
        elif name in ("find", "count") and whole.name in STRINGS:
            yield INT
        elif action in (Action.POP, Action.PEEK, Action.GET) or name == "setdefault":
            yield item_of(whole)
        elif action in (Action.CONTAINS, Action.IS_EMPTY) or re.match(r"is[a-zA-Z]", name):
            yield BOOL
        elif name in _HALVES:
            yield _part_of(whole, _HALVES[name])
        elif name in ("min", "max"):
            yield from map(self.of, arguments) if len(arguments) > 1 else [item_of(whole)]
        elif _PRESERVING.fullmatch(name) or (name == "append" and not is_a_method):
            yield whole
        elif subject and (view := self._view(name, subject, arguments)):
            yield view
        elif not is_a_method:
            yield Type(TYPE_NAMED.get(name, ""))

    def _view(self, name: str, subject: Node, arguments: list[Node]) -> Type | None:
        """Return the type of a call that gives the contents of a container in another form."""
        whole, item = self.of(subject), self._yielded_by(subject)
        match name:
            case "enumerate":
                return Type("view", (Type("tuple", (INT, item)),))
            case "zip":
                return Type("view", (Type("tuple", tuple(map(self._yielded_by, arguments))),))
            case "items" | "entries" | "entrySet":
                return Type("view", (Type("tuple", (key_of(whole), item_of(whole))),))
            case "keys" | "keySet":
                return Type("view", (key_of(whole),))
            case "values" | "reversed":
                return Type("view", (item_of(whole),))
            case "make_pair" | "make_tuple":
                return Type("tuple", tuple(map(self.of, arguments)))
            case "sorted":
                return list_of(item)
            case "map" | "from" | "flat":
                return list_of(UNKNOWN) if self._dialect.has_braces else UNKNOWN
        kind = TYPE_NAMED.get(name, "")
        return Type(kind, (item,)) if kind in _COLLECTIONS or kind == "tuple" else None

    def _results(self, helper: Function) -> Iterator[Type]:
        yield parse_type(helper.returns, self._dialect)
        yield self.of(helper.body)
        for end in (end for end in helper.find(Return, Other) if end.function is helper):
            if isinstance(end, Return) and end.value:
                yield self.of(end.value)
            elif isinstance(end, Other) and end.kind == "Yield":
                yield Type("generator", tuple(map(self.of, end.parts)))


def _merged(guesses: Iterable[Type]) -> Type:
    """Return the first guess that has a name, with its gaps filled from those that agree."""
    named = [guess for guess in guesses if guess.name]
    if len(named) < 2:
        return named[0] if named else UNKNOWN
    name = named[0].name
    family = _COLLECTIONS if name in _COLLECTIONS else {name}
    agreeing = (guess.parts for guess in named if guess.name in family)
    return Type(name, tuple(map(_merged, zip_longest(*agreeing, fillvalue=UNKNOWN))))


def _part_of(whole: Type, position: int | None) -> Type:
    """Return the type of `whole[position]`. In a tuple, that depends on the position."""
    count = len(whole.parts)
    if whole.name == "tuple" and position is not None and -count <= position < count:
        return whole.parts[position]
    return item_of(whole)


def _from_signature(kind: Type) -> Type:
    name = _SIGNATURE_NAMES.get(kind.name, kind.name)
    return Type(name, tuple(map(_from_signature, kind.parts))) if name else UNKNOWN
