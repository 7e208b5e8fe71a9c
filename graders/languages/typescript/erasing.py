"""Takes the types out of TypeScript, so that Node needs no package to run it. No line moves."""

from collections.abc import Iterator

from tree_sitter import Node

from graders.languages.braces.syntax import Syntax, field, parameters_of, statements_in

_ONLY_FOR_TYPES = {
    "type_annotation", "type_predicate_annotation", "asserts_annotation", "type_arguments",
    "type_parameters", "interface_declaration", "type_alias_declaration", "implements_clause",
    "accessibility_modifier", "override_modifier", "ambient_declaration", "function_signature",
    "method_signature", "abstract_method_signature", "index_signature", "readonly", "abstract",
}  # fmt: skip
_CASTS = {"as_expression", "satisfies_expression", "non_null_expression"}
_MAY_BE_OPTIONAL = {
    "optional_parameter",
    "public_field_definition",
    "method_definition",
    "variable_declarator",
}

Splice = tuple[int, int, str]


def without_types(syntax: Syntax) -> str:
    pieces, done = [], 0
    for start, end, new in sorted(_splices(syntax, syntax.root)):
        pieces += [syntax.text[done:start], new, "\n" * syntax.text.count("\n", start, end)]
        done = end
    return "".join(pieces) + syntax.text[done:]


def _splices(syntax: Syntax, node: Node) -> Iterator[Splice]:
    if node.type in _ONLY_FOR_TYPES:
        yield node.start_byte, node.end_byte, " "
    elif node.type == "enum_declaration":
        yield node.start_byte, node.end_byte, _as_an_object(syntax, node)
    elif node.type in _CASTS:
        yield from _splices(syntax, node.children[0])
        yield node.children[0].end_byte, node.end_byte, " "
    else:
        if node.type == "method_definition" and syntax.name_of(node) == "constructor":
            yield from _parameter_properties(syntax, node)
        for child in node.children:
            if child.type in ("?", "!") and node.type in _MAY_BE_OPTIONAL:
                yield child.start_byte, child.end_byte, " "
            elif child.child_count or child.type in _ONLY_FOR_TYPES:
                yield from _splices(syntax, child)


def _parameter_properties(syntax: Syntax, constructor: Node) -> Iterator[Splice]:
    """`constructor(public word: string)` also assigns `this.word`."""
    marked = (
        it
        for it in parameters_of(constructor)
        if it.children[0].type in ("accessibility_modifier", "readonly")
    )
    names = [syntax.code(field(it, "pattern")) for it in marked]
    if names and (body := field(constructor, "body")):
        supers = (it for it in statements_in(body) if syntax.code(it).startswith("super("))
        at = next((it.end_byte for it in supers), body.start_byte + 1)
        yield at, at, "".join(f";this.{it} = {it};" for it in names)


def _as_an_object(syntax: Syntax, enum: Node) -> str:
    members, value = [], "-1"
    body = field(enum, "body")
    for member in body.named_children if body else ():
        value = syntax.code(field(member, "value")) or f"{value} + 1"
        members.append(f"{syntax.code(field(member, 'name') or member)}: {value}")
    return f"const {syntax.name_of(enum)} = {{{', '.join(members)}}};"
