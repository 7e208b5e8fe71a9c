"""Edits of calls: a sibling method, a missing conversion or copy, and a result that is lost."""

import ast
from collections.abc import Iterator

from graders.diagnosis.repair.edit import Edit, Splice
from graders.diagnosis.repair.python.code import (
    ATOM,
    SUM,
    UNION,
    binding,
    called,
    is_inert,
    number,
    receiver,
    variable,
)
from graders.diagnosis.repair.python.scope import CONTAINERS, SEQUENCES, STRINGS, Program
from graders.diagnosis.slips import Slip

_SIBLINGS = {
    "append": "add extend appendleft update put", "add": "append update discard",
    "extend": "append update", "update": "add extend difference_update",
    "appendleft": "append", "push": "append", "put": "append", "offer": "append",
    "poll": "popleft", "shift": "popleft", "pop": "get remove discard", "popleft": "pop",
    "remove": "discard add", "discard": "add", "get": "setdefault", "setdefault": "get",
    "keys": "values items", "values": "keys items", "items": "keys values",
    "union": "update intersection", "difference": "difference_update",
    "intersection": "union difference", "min": "max", "max": "min", "any": "all", "all": "any",
    "list": "set deque tuple frozenset", "set": "list", "sorted": "reversed", "sort": "reverse",
    "reversed": "list", "ord": "int", "chr": "str", "str": "chr", "sum": "len", "len": "sum",
    "combinations": "permutations", "tuple": "list", "deque": "list",
}  # fmt: skip
_TAKING_APART = ("deque", "set", "list", "frozenset", "tuple")
_UNCALLED = (
    "pop",
    "popleft",
    "copy",
    "empty",
    "items",
    "keys",
    "values",
    "reverse",
    "clear",
    "get",
)
_IN_PLACE = {
    "append": ("{} + [{}]", SUM), "extend": ("{} + {}", SUM), "add": ("{} | {{{}}}", UNION),
    "update": ("{} | {}", UNION), "remove": ("{} - {{{}}}", SUM), "discard": ("{} - {{{}}}", SUM),
    "reverse": ("{}[::-1]", ATOM), "sort": ("sorted({}, {})", ATOM),
    "insert": ("[{2}] + {0}", SUM),
}  # fmt: skip
_MAKING_ANEW = ("union", "difference", "intersection", "replace", "reversed", "sorted", "set")
_STORING = ("append", "add", "appendleft", "put")


def siblings(code: Program) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        name, function, owner = called(call), call.func, receiver(call)
        for other in _SIBLINGS.get(name, "").split():
            if not isinstance(function, ast.Attribute):
                yield code.replace(Slip.METHOD, 3.0, function, other)
                continue
            slip, cost = Slip.METHOD, 2.6
            if (name, other) in (("extend", "append"), ("update", "add")):
                slip, cost = Slip.SPLIT_STRING, 1.8
            elif (name, other) == ("remove", "discard"):
                slip, cost = Slip.ABSENT, 1.8
            elif (name, other) == ("appendleft", "append"):
                slip, cost = Slip.STACK if _is_a_queue(code, owner) else Slip.REVERSAL, 1.4
            elif other == "appendleft":  # with `pop` that is a queue too, but an unusual one
                cost = 3.6
            yield code.edit(slip, cost, call, code.attribute(function, other))
        if owner is not None:
            yield from _ends_of_a_queue(code, call, owner)
        if name in ("sorted", "sort") and "reverse" not in code.of(call):
            end = code.span(call)[1] - 1
            text = ", " * bool(call.args or call.keywords) + "reverse=True"
            yield code.edit(Slip.REVERSAL, 3.4, call, Splice(end, end, text))
        for keyword in call.keywords:
            if keyword.arg in ("reverse", "maxlen") and (call.args or keyword != call.keywords[0]):
                before = [*call.args, *call.keywords[: call.keywords.index(keyword)]][-1]
                splice = Splice(code.span(before)[1], code.span(keyword)[1], "")
                yield code.edit(Slip.METHOD, 2.8, call, splice)
    for node in code.all(ast.Attribute):
        if node.attr in _UNCALLED and getattr(code.parent(node), "func", None) is not node:
            yield code.replace(Slip.METHOD, 1.0, node, f"{code.of(node)}()")


def _is_a_queue(code: Program, node: ast.expr | None) -> bool:
    name = variable(node)
    return bool(name) and any(name in code.of(it.test) for it in code.all(ast.While))


def _ends_of_a_queue(code: Program, call: ast.Call, owner: ast.expr) -> Iterator[Edit]:
    name, queue = called(call), code.of(owner, ATOM)
    index = number(call.args[0]) if call.args else -1
    oldest = f"{queue}.pop(0)" if code.is_a(owner, "list") else f"{queue}.popleft()"
    if name == "pop" and index == -1:
        is_taken = not isinstance(code.parent(call), ast.Expr)
        yield code.replace(
            Slip.STACK if is_taken else Slip.METHOD, 1.3 + 2 * (not is_taken), call, oldest
        )
    elif name == "pop" and index == 0:
        yield code.replace(Slip.METHOD, 2.4, call, f"{queue}.pop()")
        yield code.replace(Slip.METHOD, 2.0, call, f"{queue}.popleft()")
    elif name == "popleft":
        yield code.replace(Slip.METHOD, 2.6, call, f"{queue}.pop(0)")
    elif name == "insert" and index == 0 and len(call.args) == 2:
        slip = Slip.STACK if _is_a_queue(code, owner) else Slip.REVERSAL
        yield code.replace(slip, 1.8, call, f"{queue}.append({code.of(call.args[1], ATOM)})")
    if not getattr(code.kata, "has_equal_steps", True) and name in ("append", "pop"):
        function, imports = code.imported("heapq", "heappush" if name == "append" else "heappop")
        item = f", {code.of(call.args[0], ATOM)}" if name == "append" and call.args else ""
        yield code.edit(
            Slip.HEAP, 1.8, call, code.swap(call, f"{function}({queue}{item})"), *imports
        )


def nestings(code: Program) -> Iterator[Edit]:
    """A pair of brackets too few or too many."""
    for call in code.all(ast.Call):
        name, args = called(call), call.args
        texts = ", ".join(code.of(it, ATOM) for it in args)
        inside = (code.span(args[0])[0], code.span(args[-1])[1]) if args else (0, 0)
        if name in _TAKING_APART and len(args) == 1:
            is_single = code.is_a(args[0], "word", "tuple", "char") or isinstance(args[0], ast.List)
            if is_single and not (name in ("list", "tuple") and code.loops_around(call)):
                cost = 2.2 if isinstance(args[0], ast.List) else 1.0
                yield code.replace(Slip.SPLIT_STRING, cost, args[0], f"[{code.of(args[0], ATOM)}]")
        elif name in _TAKING_APART and args:
            yield code.edit(Slip.SPLIT_STRING, 1.2, call, Splice(*inside, f"[({texts})]"))
        elif name in _STORING and len(args) > 1:
            yield code.edit(Slip.CONVERSION, 1.0, call, Splice(*inside, f"({texts})"))
        elif name == "heappush" and len(args) > 2:
            entry = ", ".join(code.of(it, ATOM) for it in args[1:])
            splice = Splice(code.span(args[1])[0], inside[1], f"({entry})")
            yield code.edit(Slip.CONVERSION, 1.0, call, splice)
    for node in code.all(ast.List):
        if len(node.elts) in (2, 3) and isinstance(node.ctx, ast.Load):
            yield code.replace(Slip.SPLIT_STRING, 1.8, node, f"[({code.of(node)[1:-1]})]")
        elif len(node.elts) == 1:
            yield code.replace(Slip.CONVERSION, 3.4, node, code.of(node.elts[0], ATOM))
    for node in code.expressions:
        parent, text = code.parent(node), code.of(node, ATOM)
        is_joined = isinstance(parent, (ast.AugAssign, ast.BinOp))
        other = getattr(parent, "target", None) or (parent if is_joined else node)
        if is_joined and code.may_be(node, "word", "tuple") and code.is_a(other, *CONTAINERS):
            wrapped = f"{{{text}}}" if code.is_a(other, "set") else f"[{text}]"
            yield code.replace(Slip.SPLIT_STRING, 1.6, node, wrapped)
        elif isinstance(parent, (ast.Return, ast.Assign, ast.Tuple, ast.Call)) and (
            variable(node) or isinstance(node, ast.List)
        ):
            if code.is_a(node, "word", "char", "list"):
                cost = 2.8 if isinstance(parent, ast.Return) else 4.2
                yield code.replace(Slip.CONVERSION, cost, node, f"[{text}]")


def conversions(code: Program) -> Iterator[Edit]:
    for node in code.expressions:
        parent, text, atom = code.parent(node), code.of(node), code.of(node, ATOM)
        if isinstance(node, ast.Constant) or isinstance(parent, ast.Attribute):
            continue
        is_iterated = getattr(parent, "iter", None) is node
        is_kept = isinstance(parent, (ast.Return, ast.Yield)) or called(parent) in _STORING
        is_assigned = isinstance(parent, (ast.Assign, ast.AnnAssign))
        forms: dict[str, float] = {}
        if is_iterated:
            if code.is_a(node, "int"):
                forms[f"range({text})"] = 1.2
            if code.is_a(node, "word", *CONTAINERS):
                is_unpacked = isinstance(vars(parent)["target"], ast.Tuple)
                forms[f"range(len({text}))"] = 3.6
                forms[f"enumerate({text})"] = 2.2 if is_unpacked else 9
            if code.is_a(node, "dict"):
                forms |= {f"{atom}.items()": 2.0, f"{atom}.values()": 2.2}
            forms[f"set({text})"] = 3.4 if code.is_a(node, "list") else 4.6
        if isinstance(parent, ast.BinOp) and code.is_a(node, "list", "dict", "deque"):
            forms[f"set({text})"] = 2.6
        if called(parent) == "range" and not code.is_a(node, "int"):
            forms[f"len({text})"] = 1.6
        if is_kept or is_assigned:
            if code.may_be(node, "list", "tuple"):
                yield code.replace(
                    Slip.REVERSAL, 3.2 if is_assigned else 2.2, node, f"{atom}[::-1]"
                )
            if code.may_be(node, "object", "deque", "set", "tuple", "word"):
                forms[f"list({text})"] = 3.2 if is_kept or variable(node) else 3.8
            if code.is_a(node, "list"):
                forms |= {f"set({text})": 3.4, f"deque({text})": 3.6}
            if code.is_a(node, "list", "set", "dict") and is_kept:
                forms[f"len({text})"] = 3.8
        if isinstance(parent, ast.Return) and code.is_a(f"{variable(node)}[]", "list"):
            each = code.fresh_name("path", "ladder", "each")
            reversal = f"[{each}[::-1] for {each} in {text}]"
            yield code.replace(Slip.REVERSAL, 3.0, node, reversal)
        if isinstance(parent, (ast.BinOp, ast.Compare, ast.Assign, ast.Subscript)) or is_kept:
            if code.is_a(node, "list") and code.may_be(f"{variable(node)}[]", "char", "int"):
                forms |= {f'"".join({text})': 3.2, f"tuple({text})": 3.8}
            if code.is_a(node, "int") and not isinstance(parent, ast.Subscript):
                is_beside_text = code.is_a(parent, *STRINGS) or is_assigned
                forms |= dict.fromkeys((f"str({text})", f"chr({text})"), 3 if is_beside_text else 6)
            if code.is_a(node, "char") and isinstance(parent, ast.BinOp):
                forms[f"int({text})"] = 3.8
        if called(parent) in ("tuple", "list") and code.may_be(node, "word"):
            forms[f"map(int, {text})"] = 3.0
        if called(parent) == "join" and code.may_be(node, "list", "tuple"):
            forms[f"map(str, {text})"] = 2.6
        if (
            is_assigned
            and isinstance(node, ast.Call)
            and called(node) == "set"
            and code.may_be(f"{variable(next(iter(node.args), None))}[]", "word")
        ):
            yield from (
                code.replace(Slip.CONVERSION, 4.0, it, f"map(int, {code.of(it)})")
                for it in node.args
            )
        if (
            variable(node)
            and code.is_a(node, "word")
            and isinstance(parent, (ast.Compare, ast.Subscript, ast.Assign))
        ):
            forms |= {f"int({text})": 4.4, f"tuple({text})": 5.0}
        if called(parent) == "set" and code.is_a(node, "list"):
            forms[f"map(tuple, {text})"] = 4.6
        for form, cost in forms.items():
            yield code.replace(Slip.CONVERSION, cost, node, form)
        if isinstance(node, ast.Call) and len(node.args) == 1 and not receiver(node):
            inner = node.args[0]
            slip = {"reversed": Slip.REVERSAL, "abs": Slip.WRAPAROUND}.get(called(node))
            slip, cost = (slip, 2.6) if slip else (Slip.CONVERSION, 3.6)
            yield code.replace(slip, cost, node, code.of(inner), binding(inner))
            if called(node) == "str":
                yield code.replace(Slip.CONVERSION, 2.6, node.func, '"".join')
                yield code.replace(Slip.CONVERSION, 3.6, node, f"{text}.zfill(4)")
        if isinstance(node, ast.Subscript) and number(node.slice) is not None:
            yield code.replace(Slip.SLICE, 4.2, node, code.of(node.value, ATOM))
        if (
            variable(node)
            and code.is_a(node, *SEQUENCES)
            and isinstance(parent, (ast.Compare, ast.Return, ast.Assign))
        ):
            for index in (0, -1):
                yield code.replace(Slip.SLICE, 4.2, node, f"{text}[{index}]")


def copies(code: Program) -> Iterator[Edit]:
    for node in code.expressions:
        parent, text = code.parent(node), code.of(node, ATOM)
        if not isinstance(node, (ast.Name, ast.Attribute, ast.Subscript)):
            continue
        if isinstance(getattr(node, "slice", None), ast.Slice) or not code.is_a(node, *CONTAINERS):
            continue
        if getattr(parent, "iter", None) is node:
            yield code.replace(Slip.COPY, 2.0, node, f"list({code.of(node)})")
        elif isinstance(parent, (ast.Assign, ast.Tuple, ast.List, ast.Yield, ast.Return, ast.Call)):
            if called(parent) not in ("len", "set", "list", "sorted", "enumerate", "deque", "join"):
                copy = f"{text}[:]" if code.is_a(node, "list") else f"{text}.copy()"
                yield code.replace(
                    Slip.COPY, 1.4 if isinstance(parent, ast.Assign) else 1.9, node, copy
                )
                if code.is_a(node, "list") and called(parent) in _STORING:
                    yield code.replace(Slip.COPY, 2.0, node, f"{text}[::-1]")
    for statement in code.all(ast.Expr):
        # `path.append(word)`, and then that path is queued: each neighbour needs its own.
        owner, following = receiver(statement.value), code.gap_after(statement).after
        if called(statement.value) == "append" and following and (name := variable(owner)):
            uses = [it for it in code.uses[name] if code.holds(following, it)]
            longer = f"{name} + [{', '.join(map(code.of, vars(statement.value)['args']))}]"
            if uses:
                splices = [code.removal(statement), *(code.swap(it, longer, SUM) for it in uses)]
                yield code.edit(Slip.COPY, 2.6, statement, *splices)


def lost_results(code: Program) -> Iterator[Edit]:
    own = {it.name for it in code.all(ast.FunctionDef)}
    for call in code.all(ast.Call):
        name, owner, parent = called(call), receiver(call), code.parent(call)
        args = [code.of(it) for it in (*call.args, *call.keywords)]
        if isinstance(parent, ast.Expr):
            subject = owner or next(iter(call.args), None)
            if name in _MAKING_ANEW and subject and variable(subject):
                value = f"{args[0]}[::-1]" if name == "reversed" else code.of(call)
                yield code.replace(Slip.IN_PLACE, 0.9, parent, f"{code.of(subject)} = {value}")
            if name in own:
                yield code.replace(Slip.MISSING_RETURN, 2.0, parent, f"return {code.of(call)}")
                yield code.replace(Slip.MISSING_RETURN, 3.0, parent, f"yield from {code.of(call)}")
        elif name in _IN_PLACE and owner is not None:
            form, binds = _IN_PLACE[name]
            text = form.format(code.of(owner, ATOM), *args, "", "").replace(", )", ")")
            if isinstance(parent, ast.Assign) and code.of(parent.targets[0]) == code.of(owner):
                yield code.replace(Slip.IN_PLACE, 0.7, parent, code.of(call))
            yield code.replace(Slip.IN_PLACE, 0.8, call, text, binds)
        elif name == "reversed" and args and not hasattr(parent, "iter"):
            yield code.replace(Slip.CONVERSION, 1.8, call, f"{code.of(call.args[0], ATOM)}[::-1]")
    for function in code.all(ast.FunctionDef):
        for statement in ast.walk(function):
            if not isinstance(statement, ast.Expr) or isinstance(statement.value, ast.Constant):
                continue
            value = statement.value
            for shown in vars(value)["args"][-1:] if is_inert(statement) else ():
                yield code.replace(Slip.MISSING_RETURN, 2.4, statement, f"return {code.of(shown)}")
            if isinstance(value, ast.Yield) and value.value:
                yield code.replace(Slip.FLOW, 4.0, statement, f"return {code.of(value.value)}")
            elif not isinstance(value, (ast.Call, ast.Yield, ast.YieldFrom)):
                yield code.replace(Slip.MISSING_RETURN, 1.0, statement, f"return {code.of(value)}")
