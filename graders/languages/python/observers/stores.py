"""Reads bytecode to learn which variables a stretch of one line assigns."""

import dis
from functools import cache
from types import CodeType
from typing import NamedTuple

_STORES = ("STORE_FAST", "STORE_DEREF", "STORE_GLOBAL", "STORE_NAME")


class Stretch(NamedTuple):
    """The instructions from one line event up to the next."""

    stores: tuple[tuple[str, ...], ...]  # those that one assignment unpacks into stay together
    is_straight: bool  # nothing can jump over the stores, except a `for` that has run out
    loop_body: range | None  # for a `for` header, the offsets that show that it got an item
    pushes_on_heap: bool


@cache
def _instructions(code: CodeType) -> list[tuple[dis.Instruction, int | None]]:
    lines = {at: line for start, end, line in code.co_lines() for at in range(start, end, 2)}
    return [(it, lines.get(it.offset)) for it in dis.get_instructions(code)]


def stretch_at(code: CodeType, offset: int) -> Stretch:
    following = [pair for pair in _instructions(code) if pair[0].offset >= offset]
    stores: list[list[str]] = [[]]
    is_straight, has_jumped, pushes_on_heap, loop_body = True, False, False, None
    for instruction, line in following:
        if line not in (None, following[0][1]):
            break
        name, argument = instruction.opname, instruction.argval
        if name.startswith(_STORES):
            both = name == "STORE_FAST_STORE_FAST"
            stores[-1] += argument[: 1 + both] if isinstance(argument, tuple) else [argument]
            is_straight = is_straight and not has_jumped
        elif name == "FOR_ITER" and loop_body is None:
            loop_body = range(instruction.offset + 1, argument)
        elif instruction.opcode in dis.hasjrel or instruction.opcode in dis.hasjabs:
            has_jumped = True
        is_unpacking = name.startswith((*_STORES, "UNPACK")) and "LOAD" not in name
        if stores[-1] and not is_unpacking:
            stores.append([])
        pushes_on_heap = pushes_on_heap or (isinstance(argument, str) and "heappush" in argument)
    return Stretch(tuple(tuple(it) for it in stores if it), is_straight, loop_body, pushes_on_heap)
