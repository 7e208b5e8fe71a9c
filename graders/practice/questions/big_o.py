"""Parses big-O as people type it: `O(N*L^2)`, `n l²`, `O(M^2 * N)`, `n times l squared`.

An expression becomes the set of its dominant terms, so constant factors, lower-order terms and
the order of the factors make no difference.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

_MAX_LENGTH = 200
_MAX_DEGREE = 12


class BigOSyntaxError(ValueError):
    """The text is not a big-O expression in the supported variables."""


class Term(NamedTuple):
    """A product of factors, stored as the exponent of each."""

    words: int = 0
    length: int = 0
    alphabet: int = 0
    logarithm: int = 0
    exponential: int = 0


BigO = frozenset[Term]

_CONSTANT: BigO = frozenset({Term()})
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_GRAPH_VARIABLES = str.maketrans("vek", "nma", "|")
_SIZE_OF = re.compile(r"\b(?:len|size|length|abs)(?= ?\()|\.(?:length|size)\b(?:\(\))?|\|")
_MAXIMUM = re.compile(r"\bmax ?(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))")
_REWRITES = (
    (r"(,|;|\b(where|with|for|because|since)\b).*|\.\s*$", ""),  # an explanation after the answer
    (r"(\+|\bplus|\band( then)?) (the )?(size of the )?(output|answer).*?(?=\)*$)", ""),
    (r"(\u03b1|\\?alpha) ?\(\w\)", "(1)"),  # union-find's inverse Ackermann function
    (r"\b(rows?|r)\b", "m"),
    (r"\b(col(umn)?s?|c)\b", "n"),
    (r"\b(it'?s|it is|is|about|time|space|complexity|of|order|big)\b|(?<=big)-|[:=$`]", " "),
    (r"\\?(theta|mathcal)|θ|(?<![a-z])oh?", " "),
    (r"\\?(times|cdot)|[\u00d7\u2217·⋅•x]|\.(?!\d)", "*"),
    (r"\*\*", "^"),
    (r"squared?", "^2"),
    (r"cubed", "^3"),
    (r"plus", "+"),
    (r"(?<=[a-z])(?<!log)(?=\d)", "^"),  # nl2
    (r"[\[{]", "("),
    (r"[\]}]", ")"),
)


def parse_big_o(text: str, *, of_a_graph: bool = False) -> BigO:
    """Return the dominant terms of a typed expression, or raise BigOSyntaxError.

    For a graph, V and E are variables too. They stand for the same as N and M, and K is a third.
    """
    if len(text) > _MAX_LENGTH:
        raise BigOSyntaxError(text)
    plain = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda run: "^" + run[0].translate(_SUPERSCRIPTS), text.lower())
    # The larger of two terms grows as their sum does.
    plain = _MAXIMUM.sub(lambda call: call[1].replace(",", "+"), plain)
    for pattern, replacement in _REWRITES:
        plain = re.sub(pattern, replacement, plain)
    if of_a_graph:
        plain = plain.translate(_GRAPH_VARIABLES)
    parser = _Parser(re.findall(r"log2?|[0-9]+|\S", plain))
    result = parser.sum()
    if parser.tokens:
        raise BigOSyntaxError(text)
    return result


def in_variables(text: str, sizes: Mapping[str, str]) -> str:
    """Replace the problem's own names by the variables that `sizes` gives for them.

    For example, `len(grid) * grid[0].length` becomes `((M)) * (N)`.
    """
    for_name = {name.lower(): variable for name, variable in sizes.items()}
    names = "|".join(map(re.escape, sorted(for_name, key=len, reverse=True)))
    plain = _SIZE_OF.sub("", text.lower())
    return re.sub(rf"(?<![a-z])({names})(?![a-z])", lambda name: f"({for_name[name[0]]})", plain)


def _variables(tokens: list[str]) -> dict[str, Term]:
    """Return what each letter in a typed complexity stands for.

    N is the number of words, and L their length. People also write M, K or W. That is read as the
    length, unless the answer already has L and lacks N. Beside M, K is a third variable.
    """
    ambiguous = Term(words=1) if "l" in tokens and "n" not in tokens else Term(length=1)
    fixed = {"n": Term(words=1), "l": Term(length=1), "a": Term(alphabet=1)}
    third = {"k": Term(alphabet=1)} if "m" in tokens else {}
    return fixed | dict.fromkeys("mkw", ambiguous) | third


class _Parser:
    """A recursive descent parser for sums, products and powers."""

    def __init__(self, tokens: list[str]) -> None:
        self._variables = _variables(tokens)
        self.tokens = tokens[::-1]  # the next one is last

    def sum(self) -> BigO:
        result = self._product()
        while self._accept("+"):
            result = _dominant_terms(result | self._product())
        return result

    def _product(self) -> BigO:
        result = self._power()
        while self.tokens and self.tokens[-1] not in ("+", ")"):
            self._accept("*")
            result = _multiply(result, self._power())
        return result

    def _power(self) -> BigO:
        base = self._atom()
        if not self._accept("^"):
            return base
        exponent = self._integer()
        if exponent is None:
            if self._atom() == _CONSTANT:
                raise BigOSyntaxError("an exponent must be a number or a letter")
            return frozenset({Term(exponential=1)})
        result = _CONSTANT
        for _ in range(min(exponent, _MAX_DEGREE + 1)):
            result = _multiply(result, base)
        return result

    def _atom(self) -> BigO:
        token = self.tokens.pop() if self.tokens else ""
        if token in self._variables:
            return frozenset({self._variables[token]})
        if token.isascii() and token.isdigit():
            return _CONSTANT
        if token.startswith("log"):
            return _CONSTANT if self._atom() == _CONSTANT else frozenset({Term(logarithm=1)})
        if token == "(":
            result = self.sum()
            if self._accept(")") or not self.tokens:  # allow a missing last parenthesis
                return result
        raise BigOSyntaxError(token)

    def _integer(self) -> int | None:
        """Consume and return an integer such as `2` or `(2)`, if one comes next."""
        match self.tokens:
            case [*_, ")", digits, "("] if digits.isascii() and digits.isdigit():
                del self.tokens[-3:]
            case [*_, digits] if digits.isascii() and digits.isdigit():
                del self.tokens[-1]
            case _:
                return None
        return int(digits)

    def _accept(self, token: str) -> bool:
        if self.tokens[-1:] != [token]:
            return False
        self.tokens.pop()
        return True


def _multiply(left: BigO, right: BigO) -> BigO:
    terms = frozenset(Term(*map(sum, zip(one, other))) for one in left for other in right)
    if any(sum(term) > _MAX_DEGREE for term in terms):
        raise BigOSyntaxError("the degree is too high")
    return _dominant_terms(terms)


def _dominant_terms(terms: BigO) -> BigO:
    return frozenset(
        term
        for term in terms
        if not any(other != term and all(map(int.__le__, term, other)) for other in terms)
    )
