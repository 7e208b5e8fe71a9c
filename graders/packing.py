"""An input as bytes, which can go from the cache to a worker without being read on the way."""

import pickle
from typing import Any, NamedTuple


class Packed(NamedTuple):
    parts: list[bytes]  # argument by argument, so that no two share an object


def packed(args: tuple[Any, ...]) -> Packed:
    return args if isinstance(args, Packed) else Packed([pickle.dumps(it) for it in args])


def unpacked(args: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(map(pickle.loads, args.parts)) if isinstance(args, Packed) else args
