"""Encodes an argument as JSON, from which `build` in harness.cjs makes the value."""

import json
import math
from typing import Any

from graders.catalog.base.signature import BOOL, FLOAT, INT, LETTER, LONG, STR, Type
from graders.languages.braces.arguments import too_wide
from graders.languages.braces.node_classes import LINKED
from graders.linked import to_table

_MAX_EXACT = 2**53 - 1
_AS_IT_IS = Type("json")


def argument_line(kind: Type, value: Any, *, has_bigint: bool) -> str:
    """Return the type and the value. A 64-bit integer becomes a BigInt only with `has_bigint`."""
    if _is_plain(kind):
        return json.dumps([_AS_IT_IS, value])
    return json.dumps([kind, _as_json(kind, value, has_bigint)])


def _is_plain(kind: Type) -> bool:
    if kind.name in ("list", "dict", "optional"):
        return all(map(_is_plain, kind.parts))
    return kind in (INT, STR, LETTER, BOOL)


def _as_json(kind: Type, value: Any, has_bigint: bool) -> Any:
    if kind in LINKED:
        return to_table(kind.name, value or ()).rows
    if value is None or _is_plain(kind):
        return value
    if kind == FLOAT:
        return value if math.isfinite(value) else json.dumps(value)
    if kind == LONG:
        if abs(value) > _MAX_EXACT and not has_bigint:
            raise too_wide(f"{value:,}", "a `number` (declare a `bigint`)", "JavaScript")
        return str(value) if has_bigint else value
    inner = kind.parts[-1]
    if kind.name == "optional":
        return _as_json(inner, value, has_bigint)
    if kind.name == "dict":
        return {key: _as_json(inner, item, has_bigint) for key, item in value.items()}
    return [_as_json(inner, item, has_bigint) for item in value]
