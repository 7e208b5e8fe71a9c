"""Builds the variants of a text as one program, without those that the compiler rejects."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product

from graders.diffs import line_before
from graders.languages.braces.alternatives import Alternative, Comparison, Form
from graders.languages.braces.backend import Backend
from graders.languages.braces.converter import convert
from graders.languages.braces.lasting_state import LastingState
from graders.languages.braces.schema import Origin, Schema
from graders.languages.braces.syntax import words_in
from graders.languages.braces.toolchain import CompilerError, Unit
from graders.sandbox.variants import Pick, Variants
from graders.syntax.code import Code

_MAX_CHARACTERS = 70_000  # of all alternatives. Much more would not fit in a Java method
_MAX_SWITCHES = 4096  # as in each harness
_MAX_NESTING = 200  # levels of the syntax tree: each takes up to three nested calls
_MAX_BUILDS = 8  # two are usual. JavaScript reports only one error in each
# Errors that come from the switch around an edit, and that the edit alone would not have.
_ABOUT_THE_SWITCH = re.compile(r"Choose|constant|constexpr|label|\?:")


class Pool:
    """The shared build of some variants. The number of each switch is the index of its change."""

    def __init__(self, language: Backend, variants: Variants) -> None:
        self._language, self._variants = language, variants
        self._syntax = language.parse_for_hooks(variants.base)
        root = convert(language.parse(variants.base))
        self._state = LastingState(Code(variants.base, root, language.dialect, {}))
        self._rejected: set[int] = set()
        self._is_too_deep = bool(self._syntax.line_deeper_than(_MAX_NESTING))
        self._switches = {} if self._is_too_deep else dict(self._find_switches())
        self.unit: Unit | None = None
        self.origins: Sequence[Origin] = ()

    def build(self, compile: Callable[[str], Unit | list[CompilerError]]) -> None:
        """Compile the schema. After errors, remove the edits that caused them and try again."""
        if self._is_too_deep:
            return
        for _ in range(_MAX_BUILDS):
            texts = self._language.hook_text.tick, self._language.switch_text
            schema = Schema(self._syntax, self._switches, self._original_line, *texts)
            self.origins, built = schema.origins, compile(schema.text)
            if isinstance(built, Unit):
                self.unit = built
            if isinstance(built, Unit) or not self._switches:
                return
            self._remove_causes(built)

    def is_rejected(self, pick: Pick) -> bool:
        """Return whether one of the changes does not compile."""
        return not self._rejected.isdisjoint(pick)

    def holds(self, pick: Pick) -> bool:
        """Return whether each change has a switch, and none of them bypasses another."""
        if self.unit is None or not all(number in self._switches for number in pick):
            return False
        pairs = combinations((self._switches[number] for number in pick), 2)
        return not any(a.place.overlaps(b.place) for pair in pairs for a, b in product(*pair))

    def needs_own_state(self, pick: Pick) -> bool:
        return self._state.may_change(self._variants.splices(pick))

    def _find_switches(self) -> Iterator[tuple[int, list[Alternative]]]:
        room, root = _MAX_CHARACTERS, self._syntax.root
        for number in range(min(len(self._variants.changes), _MAX_SWITCHES)):
            edited = self._language.parse_for_hooks(self._variants.text([number]))
            if edited.root.has_error and not root.has_error:
                self._rejected.add(number)
                continue
            comparison = Comparison(self._syntax, edited, self._language.is_a_switchable_value)
            found = comparison.alternatives(root, edited.root)
            size = sum(len(" ".join(alternative.code.split())) for alternative in found or ())
            if found is not None and size <= room:
                room -= size
                yield number, found

    def _original_line(self, number: int, line: int) -> int:
        return line_before(self._variants.base, self._variants.changes[number], line)

    def _remove_causes(self, errors: Sequence[CompilerError]) -> None:
        placed = [(self._origin_of(error), error) for error in errors]
        in_original = {
            (origin.line, error.message) for origin, error in placed if origin.switch is None
        }
        removed = {number for error in in_original for number in self._suspects(*error)}
        for (line, number), error in placed:
            # An alternative may only repeat the original code that another edit has broken.
            if number is not None and (line, error.message) not in in_original:
                removed.add(number)
                if not _ABOUT_THE_SWITCH.search(error.message):
                    self._rejected.add(number)
        # With no suspect, the schema may be too large. Keep the likelier half.
        for number in removed or list(self._switches)[len(self._switches) // 2 :]:
            del self._switches[number]

    def _origin_of(self, error: CompilerError) -> Origin:
        is_known = error.line is not None and error.line < len(self.origins)
        return self.origins[error.line or 0] if is_known else Origin(0)

    def _suspects(self, line: int, message: str) -> list[int]:
        """Return the switches that may have caused an error in the original code."""
        text = self._syntax.text
        words = words_in(" ".join([message, *text.split("\n")[line - 1 : line]]))

        def changes_an_assignment(alternative: Alternative) -> bool:
            form, _, start, end = alternative.place
            if form is Form.VALUE:  # it may no longer be a constant, or have the same type
                return bool(words & _assigned(text[text.rfind("\n", 0, start) + 1 : end]))
            return bool(words & (_assigned(text[start:end]) ^ _assigned(alternative.code)))

        def is_on_the_line(alternative: Alternative) -> bool:
            return text.count("\n", 0, alternative.place.start) + 1 == line

        for test in (changes_an_assignment, is_on_the_line):
            if found := [number for number, own in self._switches.items() if any(map(test, own))]:
                return found
        return []


def _assigned(code: str) -> set[str]:
    return set(re.findall(r"(\w+)\s*(?:[-+*/|&^]?=(?!=)|\+\+|--)", code))
