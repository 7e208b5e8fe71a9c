"""Reads bytecode to find which variables a line assigns."""

import dis
from functools import cache
from types import CodeType
from typing import NamedTuple

_STORES = ("STORE_FAST", "STORE_DEREF", "STORE_GLOBAL", "STORE_NAME")


class LineEffects(NamedTuple):
    """What the bytecode of one source line does, up to the point where the next line starts."""

    stores: tuple[tuple[str, ...], ...]  # the names, grouped by assignment
    is_straight: bool  # nothing can jump over the stores, except a `for` that has run out
    loop_body: range | None  # for a `for` header, the offsets that show that it got an item
    pushes_on_heap: bool
    loads: frozenset[str] = frozenset()  # the names that its statement reads


@cache
def _instructions(code: CodeType) -> list[tuple[dis.Instruction, int | None]]:
    lines = {at: line for start, end, line in code.co_lines() for at in range(start, end, 2)}
    return [
        (instruction, lines.get(instruction.offset)) for instruction in dis.get_instructions(code)
    ]


def effects_at(code: CodeType, offset: int) -> LineEffects:
    """Return the effects of the instructions from this offset to the end of their line."""
    following = [pair for pair in _instructions(code) if pair[0].offset >= offset]
    stores: list[list[str]] = [[]]
    is_straight, has_jumped, pushes_on_heap, loop_body = True, False, False, None
    for instruction, line in following:
        if line not in (None, following[0][1]):
            break
        name, argument = instruction.opname, instruction.argval
        if name.startswith(_STORES):
            count = 2 if name == "STORE_FAST_STORE_FAST" else 1
            stores[-1] += argument[:count] if isinstance(argument, tuple) else [argument]
            is_straight = is_straight and not has_jumped
        elif name == "FOR_ITER" and loop_body is None:
            loop_body = range(instruction.offset + 1, argument)
        elif instruction.opcode in dis.hasjrel or instruction.opcode in dis.hasjabs:
            has_jumped = True
        is_unpacking = name.startswith((*_STORES, "UNPACK")) and "LOAD" not in name
        if stores[-1] and not is_unpacking:
            stores.append([])
        pushes_on_heap = pushes_on_heap or (isinstance(argument, str) and "heappush" in argument)
    groups = tuple(tuple(names) for names in stores if names)
    loads = _loads(code, following[0][1]) if groups else frozenset()
    return LineEffects(groups, is_straight, loop_body, pushes_on_heap, loads)


def _loads(code: CodeType, line: int | None) -> frozenset[str]:
    """Return the names that are read on a line, and on the later lines of its statement."""
    instructions = _instructions(code)
    own = [index for index, (_, at) in enumerate(instructions) if at == line]
    loaded = (one.argval for one, _ in instructions[own[0] : own[-1] + 1] if "LOAD" in one.opname)
    names = (name for value in loaded for name in (value if type(value) is tuple else [value]))
    return frozenset(name for name in names if type(name) is str)
