"""Matches typed values to a kata's parameters, by name or by position, and checks their types."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import GRAPH_NODE, STR, Type
from graders.catalog.typed.conversion import TAKE_WORDS, convert
from graders.catalog.typed.literals import (
    Argument,
    CallLiteral,
    InputSyntaxError,
    VariableReference,
)
from graders.inputs.base import Args
from graders.text import clip, plural, series


class MissingArgument(InputSyntaxError):
    """An argument is missing. It may be on the next line."""


def typed_parameters(kata: Kata) -> Mapping[str, Type]:
    """Return the parameters that a learner types values for."""
    return kata.shorthand or kata.signature.parameters


def bind(kata: Kata, items: list[Argument]) -> Args:
    """Return the input that the parsed items stand for. It may still break the constraints."""
    calls = _calls(items)
    if kata.signature.methods:
        if calls := calls or _leetcode_calls(kata, items):
            return _bind_methods(kata, calls)
    elif calls:
        items = _only_call(calls, len(kata.signature.parameters))
    values = _bind(typed_parameters(kata), _relabeled(kata, items), kata.inputs.optional)
    return kata.inputs.from_typed(values)


def _relabeled(kata: Kata, items: list[Argument]) -> list[Argument]:
    """Drop the labels that other sites use, so that those values are matched by position.

    NeetCode renames parameters along with the function, and LeetCode calls a graph `adjList`.
    """
    parameters = typed_parameters(kata)
    if not kata.signature.other_names and GRAPH_NODE not in parameters.values():
        return items
    return [
        item
        if item.name and _matching_parameters(item.name, [*parameters])
        else item._replace(name=None)
        for item in items
    ]


def _same_name(one: str, other: str) -> bool:
    """Return whether two names differ only in style, as addWord, add_word and AddWord do."""
    return _normalized(one) == _normalized(other)


def _normalized(name: str) -> str:
    return name.replace("_", "").lower()


def _calls(items: list[Argument]) -> list[CallLiteral]:
    """Return the calls among the items, with variables replaced by their values."""
    calls = []
    variables: dict[str, Any] = {}
    for name, value in items:
        if isinstance(value, CallLiteral):
            filled = [
                argument._replace(value=variables.get(argument.value.name, argument.value))
                if isinstance(argument.value, VariableReference)
                else argument
                for argument in value.arguments
            ]
            calls.append(CallLiteral(value.name, filled))
        elif name:
            variables[name] = value
    if calls and any(not name and not isinstance(value, CallLiteral) for name, value in items):
        raise InputSyntaxError("There is a value outside the function call.")
    return calls


def _only_call(calls: list[CallLiteral], count: int) -> list[Argument]:
    given = [call.arguments for call in calls if call.arguments]  # not `solution = Solution()`
    if len(given) > 1:
        raise InputSyntaxError("There is more than one function call.")
    arguments = given[0] if given else []
    has_self = len(arguments) == count + 1 and arguments[0] == Argument(None, None)
    return arguments[1:] if has_self else arguments


def _leetcode_calls(kata: Kata, items: list[Argument]) -> list[CallLiteral]:
    """Read a class's input in LeetCode's format: a list of method names, then their arguments."""
    match [value for _, value in items]:
        case [[kata.signature.name, *_]]:
            raise MissingArgument("The second list, with each call's arguments, is missing.")
        case [[kata.signature.name, *_] as names, list(arguments)]:
            if len(names) != len(arguments) or not all(
                isinstance(values, list) for values in arguments
            ):
                raise InputSyntaxError("Each call needs one list of arguments.")
            return [
                CallLiteral(str(name), [Argument(None, value) for value in values])
                for name, values in zip(names, arguments)
            ]
    return []


def _bind_methods(kata: Kata, calls: list[CallLiteral]) -> Args:
    signature, methods = kata.signature, kata.signature.methods
    if any(_same_name(calls[0].name, method.name) for method in methods):
        raise InputSyntaxError(f"The first call must create the {signature.name}.")
    bound = [(signature.name, *_bind(signature.parameters, calls[0].arguments, {}))]
    for call in calls[1:]:
        method = next((method for method in methods if _same_name(method.name, call.name)), None)
        if method is None:
            names = series(method.name for method in methods)
            raise InputSyntaxError(
                f"{signature.name} has no method `{clip(call.name, 30)}`. It has {names}."
            )
        bound.append((method.name, *_bind(method.parameters, call.arguments, {})))
    return tuple(bound)


def _bind(
    parameters: Mapping[str, Type], arguments: list[Argument], optional: Mapping[str, Any]
) -> list[Any]:
    names = list(parameters)
    arguments = _with_words_gathered(list(parameters.values()), arguments)
    given: dict[str, Any] = {}
    for position, (label, value) in enumerate(arguments):
        if label is None and position >= len(names):
            wanted = plural(len(names), "argument")
            raise InputSyntaxError(f"Expected {wanted}, but got {len(arguments):,}.")
        name = _parameter_named(label, names) if label else names[position]
        if name in given:
            raise InputSyntaxError(f"{name} is given twice.")
        given[name] = value
    given = {name: convert(value, parameters[name], name) for name, value in given.items()}
    given = {**optional, **given}
    if missing := [name for name in names if name not in given]:
        raise MissingArgument(f"{series(missing)} {'are' if missing[1:] else 'is'} missing.")
    return [given[name] for name in names]


def _parameter_named(label: str, names: Sequence[str]) -> str:
    """Return the parameter that a label names."""
    matching = _matching_parameters(label, names)
    if len(matching) != 1:
        known = f"The arguments are {series(names)}." if names else "The call takes no arguments."
        raise InputSyntaxError(f"There is no argument named `{clip(label, 30)}`. {known}")
    return matching[0]


def _matching_parameters(label: str, names: Sequence[str]) -> list[str]:
    """Return those that a label may name. A prefix is enough, as `start` is for startGene."""
    if label in names:
        return [label]
    return [name for name in names if _normalized(name).startswith(_normalized(label))]


def _with_words_gathered(kinds: list[Type], arguments: list[Argument]) -> list[Argument]:
    """Combine separate words into one list, where the parameter is a list of words."""
    start = next((at for at, kind in enumerate(kinds) if kind in TAKE_WORDS), len(arguments))
    loose = [
        *takewhile(
            lambda argument: not argument.name and isinstance(argument.value, str),
            arguments[start:],
        )
    ]
    rest = arguments[start + len(loose) :]
    count = len(loose) - max(0, kinds[start + 1 :].count(STR) - len(rest))
    if count <= 0:
        return arguments
    words = Argument(None, [argument.value for argument in loose[:count]])
    return [*arguments[:start], words, *arguments[start + count :]]
