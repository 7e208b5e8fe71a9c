"""Reads the types that the six languages write, such as `vector<pair<int, int>>` or `[]string`."""

import re
from collections.abc import Iterator

from graders.catalog.base.signature import Type
from graders.syntax.dialect import Dialect

# Each type of the model, with the names that any language has for it.
_SPELLINGS = {
    "int": "int long short unsigned size_t Integer Long number Number bigint BigInt float double"
    " Double float64 int8 int16 int32 int64 uint uint32 uint64 int64_t uint32_t uint64_t ll"
    " Float float32",
    "str": "str string String StringBuilder",
    "letter": "char Character byte rune",
    "bool": "bool boolean Boolean",
    "list": "list List ArrayList vector Array",
    "array": "array",
    "deque": "deque Deque ArrayDeque LinkedList",
    "queue": "queue Queue",
    "stack": "stack Stack",
    "heap": "priority_queue PriorityQueue MinPriorityQueue",
    "set": "set Set HashSet TreeSet LinkedHashSet unordered_set multiset frozenset",
    "dict": "dict Dict defaultdict Counter Map HashMap TreeMap LinkedHashMap map unordered_map",
    "record": "Record",
    "tuple": "tuple Tuple pair Pair Entry SimpleEntry",
    "Node": "_Node",
    "function": "function func Callable",
    "": "any Any Object Hashable Optional",
}
TYPE_NAMED = {name: kind for kind, names in _SPELLINGS.items() for name in names.split()}

_IGNORED = re.compile(
    r"\b(const|final|static|readonly|let|var|auto|new)\b|\w+(::|\.)|[&*]|\| *(None|null|undefined)"
)
_NUMBER_ARRAY = re.compile(r"(Big)?(Int|Uint|Float)\d+Array")  # JavaScript's


def parse_type(written: str, dialect: Dialect) -> Type:
    """Return the type that a declaration names. Its name is "" if the declaration names none."""

    def made_of(name: str, *parts: str) -> Type:
        return Type(name, tuple(parse_type(part, dialect) for part in parts))

    text = _IGNORED.sub("", written).strip()
    text = re.sub(r"^\((\w+) *\)", r"\1", text)  # what is left of `(TreeNode | null)[]`
    if not text:
        return Type("")
    if _NUMBER_ARRAY.fullmatch(text):
        return made_of("list", "int")
    if found := re.fullmatch(r"map\[((?:\[\w*\])?\w+)\](.+)", text):
        return made_of("dict", found[1], found[2])
    if dialect.is_typed and (found := re.fullmatch(r"\[([\w.]*)\](.+)", text)):
        return made_of("array" if found[1] else "list", found[2])
    if dialect.has_braces and (found := re.fullmatch(r"(.+)\[\w*\]", text)):
        return made_of("array" if dialect.is_typed else "list", found[1])
    name, arguments = re.findall(r"(?s)^(\w*)(?: \w+)* ?(?:[<\[](.*)[>\]])?", text)[0]
    kind = "tuple" if text.startswith("[") else TYPE_NAMED.get(name, name)
    parts = list(_split_arguments(arguments))
    # A C++ array also lists its size, and a heap its storage and its comparator.
    return made_of(kind, *(parts[:1] if kind in ("array", "heap", "set") else parts))


def _split_arguments(text: str) -> Iterator[str]:
    depth, start = 0, 0
    for offset, character in enumerate(f"{text}," if text else ""):
        if character in "<[({":
            depth += 1
        elif character in ">])}":
            depth -= 1
        elif character == "," and depth == 0:
            yield text[start:offset]
            start = offset + 1
