"""Compiles a learner's file for the worker, one top-level statement at a time."""

import ast
import marshal
import warnings

from graders.catalog.base.signature import NOTHING, Signature
from graders.languages.python import nodes
from graders.languages.python.calls import driver_for, shape_of
from graders.languages.python.entry import EntryPoint, bound_names, mentioned_names
from graders.languages.python.loader import LAZY_ANNOTATIONS, PythonProgram, TopLevelStatement
from graders.languages.python.observers import LOOKUP_HOOK, LOOP_HOOK, SCAN_HOOK
from graders.languages.python.prelude import import_lines, names_to_provide
from graders.languages.python.source import Source, explain_syntax_error
from graders.languages.python.top_level import TopLevel, globals_in, symbols
from graders.linked import NODE_CLASSES

_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
_SCANNING_METHODS = ("index", "count", "remove")


def compile_program(
    source: Source, entry: EntryPoint, signature: Signature, *, hooked: bool = False
) -> PythonProgram:
    """Compile the file, or raise Unloadable.

    With `hooked`, lookups, loops and list scans report to an observer. A tracer cannot see them.
    """
    path = str(source.path.resolve())
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            top_level = TopLevel(source, entry)
            defined = (
                bound_names(node) for node in source.tree.body if not _reads_what_it_binds(node)
            )
            undefined = _used_globals(source).difference(*defined)
            tree = _Hooks().visit(ast.parse(source.text)) if hooked else source.tree
            statements = tuple(
                TopLevelStatement(
                    node.lineno,
                    _compile(node, path),
                    is_definition=isinstance(node, _DEFINITIONS),
                    is_needed=top_level.is_needed(node),
                )
                for node in top_level.to_run(tree)
            )
    except SyntaxError as error:  # such as a `return` outside any function
        raise explain_syntax_error(error, source.text) from None
    except (RecursionError, MemoryError):
        too_deep = SyntaxError("the code is nested too deeply to compile")
        raise explain_syntax_error(too_deep, source.text) from None
    shapes = map(shape_of, signature.parameters.values())
    return PythonProgram(
        path,
        statements,
        names_to_provide(undefined, mentioned_names(source.tree)),
        entry.owner,
        entry.name,
        entry.takes_self,
        methods={name: node.name for name, node in entry.methods.items()},
        queries=frozenset(m.name for m in signature.methods if m.returns != NOTHING),
        driver=driver_for(signature),
        linked_parameters={at: shape for at, shape in enumerate(shapes) if shape},
        linked_answer=shape_of(signature.answer_type),
        changes=[*signature.parameters].index(signature.changes) if signature.changes else None,
    )


def missing_imports(source: Source, signature: Signature) -> tuple[str, ...]:
    """Return import lines for what LeetCode provides to the file, and for the text of a call."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        used = _used_globals(source)
    for node in ast.walk(source.tree):
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            used |= {name.id for name in ast.walk(annotation) if isinstance(name, ast.Name)}
    undefined = used.difference(*map(bound_names, source.tree.body))
    shapes = filter(None, map(shape_of, signature.parameters.values()))
    from_nodes = {nodes.BUILDERS[shape.kind].__name__ for shape in shapes}
    from_nodes |= undefined.intersection(NODE_CLASSES.values())
    node_import = f"from {nodes.__name__} import {', '.join(sorted(from_nodes))}"
    return (*import_lines(undefined), *([node_import] if from_nodes else []))


def _compile(node: ast.stmt, path: str) -> bytes:
    module = ast.fix_missing_locations(ast.Module([node], []))
    return marshal.dumps(compile(module, path, "exec", LAZY_ANNOTATIONS, True, optimize=0))


def _used_globals(source: Source) -> set[str]:
    return globals_in(symbols(source.text)) - {"annotations"}  # which `symbols` imports


def _reads_what_it_binds(node: ast.stmt) -> bool:
    """Return whether the statement is like `cache = cache(f)`."""
    value = getattr(node, "value", None)
    return value is not None and bool(bound_names(node) & mentioned_names(value))


class _Hooks(ast.NodeTransformer):
    """Wraps each key, searched container and loop's iterable in a hook that returns it."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and not isinstance(node.slice, (ast.Slice, ast.Tuple)):
            node.slice = _through(LOOKUP_HOOK, node.slice)
        return node

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = _through(LOOP_HOOK, node.iter)
        return node

    visit_comprehension = visit_For

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) == 1 and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            node.left = _through(LOOKUP_HOOK, node.left)
            node.comparators = [_through(SCAN_HOOK, node.comparators[0])]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if getattr(node.func, "id", "") in ("filter", "map") and len(node.args) == 2:
            node.args[1] = _through(LOOP_HOOK, node.args[1])
        elif isinstance(node.func, ast.Attribute) and node.args:
            if node.func.attr in _SCANNING_METHODS:
                node.func.value = _through(SCAN_HOOK, node.func.value)
            elif node.func.attr in ("get", "pop") and not isinstance(node.args[0], ast.Starred):
                node.args[0] = _through(LOOKUP_HOOK, node.args[0])
        return node


def _through(hook: str, node: ast.expr) -> ast.expr:
    label = ast.unparse(node) if isinstance(node, (ast.Name, ast.Attribute)) else ""
    if hook == LOOP_HOOK:  # one line may hold several loops
        label = str(node.col_offset)
    site = ast.Tuple([ast.Constant(node.lineno), ast.Constant(label)], ast.Load())
    hooked: ast.expr = ast.Call(ast.Name(hook, ast.Load()), [site, node], [])
    if hook == SCAN_HOOK and isinstance(node, ast.Name):  # most are sets, which are spared the call
        is_a_sequence = ast.Call(ast.Name("hasattr", ast.Load()), [node, ast.Constant("index")], [])
        hooked = ast.IfExp(is_a_sequence, hooked, node)
    return ast.copy_location(hooked, node)
