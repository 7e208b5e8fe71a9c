"""Converts the tree-sitter tree of Java, C++, JavaScript, TypeScript or Go to the neutral model."""

import re
from collections.abc import Iterable
from contextlib import suppress

from tree_sitter import Node as Raw

from graders.languages.braces import syntax as raw
from graders.languages.braces.syntax import Syntax, field
from graders.syntax import nodes
from graders.syntax.nodes import Binding, Block, Layout, Node, bindings_of, group_of
from graders.syntax.writing import OPPOSITES

_OPERATORS = {"&&": "and", "||": "or", "===": "==", "!==": "!=", "!": "not"}
_PREFIXES = {"-": "neg", "+": "pos", "*": "deref", "&": "address", "^": "~"}
_CONSTANTS = {"true": True, "false": False} | dict.fromkeys(
    ("null", "null_literal", "nil", "undefined")
)
_NAMES = {
    "identifier", "field_identifier", "property_identifier", "this", "qualified_identifier",
    "shorthand_property_identifier", "shorthand_property_identifier_pattern", "blank_identifier",
}  # fmt: skip
_STRINGS = {
    "string", "string_literal", "interpreted_string_literal", "character_literal", "char_literal",
    "rune_literal",
}  # fmt: skip
_GROUPS = {
    "array": "list", "array_pattern": "list", "object": "record", "object_pattern": "record",
    "array_initializer": "", "initializer_list": "", "literal_value": "",
    "structured_binding_declarator": "",
}  # fmt: skip
# Nodes that only wrap their first child.
_WRAPPERS = {
    "parenthesized_expression", "literal_element", "non_null_expression", "as_expression",
    "type_assertion_expression", "init_statement", "subscript_argument_list",
}  # fmt: skip
_CREATIONS = {
    "object_creation_expression", "new_expression", "array_creation_expression", "cast_expression",
    "composite_literal", "compound_literal_expression", "type_conversion_expression",
}  # fmt: skip
_DECLARATIONS = raw.DECLARATIONS - {"short_var_declaration"} | {
    "field_declaration", "const_declaration", "public_field_definition", "field_definition",
}  # fmt: skip


def convert(syntax: Syntax) -> Block:
    return Block(_Converter(syntax).statements(syntax.root)).at(0, len(syntax.text))


class _Converter:
    def __init__(self, syntax: Syntax) -> None:
        self._syntax, self._code = syntax, syntax.code
        self._depth = 0

    def statements(self, node: Raw) -> list[Node]:
        found: list[Node] = []
        for child in _children(node):
            if child.type == "statement_list":
                found += self.statements(child)
            elif child.type != "access_specifier":
                found.append(self._one(child))
        return found

    def _one(self, node: Raw) -> Node:
        if self._depth >= nodes.MAX_DEPTH:
            return nodes.Other(node.type, []).at(*node.byte_range)
        self._depth += 1
        converted = self._converted(node)
        self._depth -= 1
        return converted

    def _converted(self, node: Raw) -> Node:
        children = _children(node)
        if node.type in _WRAPPERS and children:
            return self._one(children[0])
        if node.type in ("export_statement", "labeled_statement") and children:
            return self._one(children[-1])
        if node.type == "expression_list" and children:
            return group_of(self._all(children))
        built = None
        with suppress(_Incomplete):
            built = self._statement(node) or self._expression(node)
        return (built or nodes.Other(node.type, self._all(children))).at(*node.byte_range)

    def _all(self, items: Iterable[Raw]) -> list[Node]:
        return [self._one(item) for item in items]

    def _part(self, node: Raw, *names: str) -> Node:
        return self._one(_required(node, *names))

    def _optional(self, node: Raw, *names: str) -> Node | None:
        parts = [part for name in names for part in node.children_by_field_name(name)]
        parts = [part for part in parts if part.is_named and part.type != "empty_statement"]
        if len(parts) == 1 and parts[0].type == "expression_statement":
            parts = _children(parts[0])
        return group_of(self._all(parts)) if parts else None

    def _block(self, node: Raw) -> Block:
        if node.type in raw.BLOCKS or node.type.endswith(("_body", "_list")):
            return Block(self.statements(node)).at(*node.byte_range)
        return Block([self._one(node)], Layout.BARE).at(*node.byte_range)

    # Statements

    def _statement(self, node: Raw) -> Node | None:
        kind, children = node.type, _children(node)
        if kind in raw.BLOCKS:
            return Block(self.statements(node))
        if kind == "expression_statement" and children:
            inner = self._one(children[0])
            return inner if isinstance(inner, nodes.Assign) else nodes.Effect(inner)
        if kind in _DECLARATIONS:
            return nodes.Assign(self._declared(node), declares=True)
        if kind in raw.ASSIGNMENTS or kind == "short_var_declaration":
            return self._assignment(node)
        if kind in raw.UPDATES:
            operator = "++" if "++" in self._code(node) else "--"
            return nodes.Assign(bindings_of(self._all(children[:1]), []), operator)
        if kind == "return_statement":
            return nodes.Return(self._one(children[0]) if children else None)
        if kind in ("break_statement", "continue_statement"):
            return nodes.Jump(kind.removesuffix("_statement"))
        if kind == "if_statement":
            return self._if(node)
        if kind in raw.LOOPS:
            return self._loop(node)
        if kind in raw.FUNCTIONS:
            return self._function(node)
        if kind in raw.CLASSES:
            return nodes.Class(self._syntax.name_of(node), self._block(_required(node, "body")))
        return None

    def _assignment(self, node: Raw) -> Node:
        left, right = _required(node, "left"), _required(node, "right")
        if left.type in raw.CALLS and self._syntax.callee(left)[1] == "tie":
            targets = [group_of(self._all(raw.arguments_of(left) or [left]))]
        else:
            targets = self._all(_listed(left))
        values = self._all(_listed(right))
        if node.type == "short_var_declaration":
            return nodes.Assign(bindings_of(targets, values), declares=True)
        return nodes.Assign(
            bindings_of(targets, values), self._code(field(node, "operator")) or "="
        )

    def _declared(self, node: Raw) -> list[Binding]:
        """Return the bindings of a declaration, or of a parameter."""
        written = self._code(field(node, "type", "kind")).lstrip(": ")
        if node.type == "variable_declaration":
            written = "var"
        if parts := node.children_by_field_name("declarator"):
            return [self._declarator(part, written) for part in parts]
        if names := [name for name in node.children_by_field_name("name") if name.is_named]:
            values = _listed(value) if (value := field(node, "value")) else []
            return bindings_of(self._all(names), self._all(values), written)
        if target := field(node, "pattern", "property", "left"):
            values = list(filter(None, [field(node, "value", "right")]))
            return bindings_of([self._one(target)], self._all(values), written)
        if node.type in _NAMES or node.type in _GROUPS:
            return bindings_of([self._one(node)], [])
        inner = (part for part in _children(node) if part != field(node, "type"))
        found = [binding for part in inner for binding in self._declared(part)]
        for binding in found:
            binding.declared = binding.declared or written
        return found

    def _declarator(self, node: Raw, written: str) -> Binding:
        """Return the binding for one declarator of Java or C++, such as `&cell = queue.front()`."""
        value, after = field(node, "value"), node.next_named_sibling
        if node.parent and after and after == field(node.parent, "default_value"):
            value = after
        while node.type.endswith("_declarator") and node.type not in _GROUPS and _children(node):
            if node.type == "function_declarator":  # `vector<int> seen(n);` reads as a prototype
                value = field(node, "parameters")
            is_an_array = node.type == "array_declarator" or field(node, "dimensions")
            written += "[]" if is_an_array else "&" if node.type == "reference_declarator" else ""
            node = field(node, "declarator", "name") or _children(node)[0]
        values = []
        if value and value.type in ("argument_list", "parameter_list"):
            values = [self._construction(written, _children(value)).at(*value.byte_range)]
        elif value:
            values = [self._one(value)]
        return bindings_of([self._one(node)], values, written)[0]

    def _if(self, node: Raw) -> Node:
        otherwise = None
        if other := field(node, "alternative"):
            otherwise = self._block(_children(other)[-1] if other.type == "else_clause" else other)
            if otherwise.layout is Layout.BARE and isinstance(otherwise.statements[0], nodes.If):
                otherwise.layout = Layout.CHAINED
        header = _required(node, "condition")
        header = header if header.type == "condition_clause" else node
        test, body = self._part(header, "value", "condition"), _required(node, "consequence")
        return nodes.If(test, self._block(body), otherwise, self._optional(header, "initializer"))

    def _loop(self, node: Raw) -> Node:
        body = _required(node, "body")
        header = next((child for child in _children(node) if child != body), node)
        if node.type in raw.FOR_EACH_LOOPS or header.type == "range_clause":
            return self._for_each(header if header.type == "range_clause" else node, body)
        if header.type == "condition_clause":
            return nodes.While(self._block(body), self._part(header, "value"))
        if node.type == "for_statement" and node.children[1].type != "(":  # Go
            if header.type != "for_clause":
                return nodes.While(self._block(body), None if header == node else self._one(header))
            node = header
        return nodes.While(
            self._block(body),
            self._optional(node, "condition"),
            self._optional(node, "init", "initializer"),
            self._optional(node, "update", "increment"),
        )

    def _for_each(self, header: Raw, body: Raw) -> Node:
        items = self._part(header, "value", "right")
        declared = self._code(field(header, "type", "kind"))
        if declarator := field(header, "declarator"):
            binding = self._declarator(declarator, declared)
            target, declared = binding.target, binding.declared
        else:
            unnamed = nodes.Name("_").at(header.start_byte, header.start_byte)
            target = self._optional(header, "name", "left") or unnamed
        is_a_range = header.type == "range_clause"
        gives_keys = is_a_range or self._code(field(header, "operator")) == "in"
        declared = ":=" if is_a_range and ":=" in self._code(header) else declared
        return nodes.ForEach(self._block(body), target, items, declared, gives_keys)

    def _function(self, node: Raw) -> Node:
        listed = dict.fromkeys(raw.parameters_of(node))
        parameters = [binding for parameter in listed for binding in self._declared(parameter)]
        body = self._part(node, "body")
        returns = self._code(field(node, "type", "return_type", "result")).lstrip(": ")
        receiver = "".join(re.findall(r"^\((\w+) ", self._code(field(node, "receiver"))))
        is_named = node.type not in raw.LAMBDAS
        owner = node.parent if node.parent and node.parent.type != "expression_list" else None
        owner = owner or (node.parent and node.parent.parent)
        name = self._syntax.name_of(node) if is_named else ""
        if not is_named and owner and owner.type != "lambda_expression":
            name = self._code(field(owner, "left", "declarator", "name"))
            name = "" if owner.type in raw.CALLS else re.split(r"\W+", name)[-1]
        return nodes.Function(name, parameters, body, returns, receiver)

    # Expressions

    def _expression(self, node: Raw) -> Node | None:
        kind, children, text = node.type, _children(node), self._code(node)
        if kind in _NAMES or (kind == "parameter_declaration" and text.isidentifier()):
            return nodes.Name(text)
        if kind in _CONSTANTS:
            return nodes.Literal(_CONSTANTS[kind])
        if kind in _STRINGS:
            return nodes.Literal(text[1:-1])
        if number := re.fullmatch(r"(-?\d[\d_]*)[lLuUn]*|(-?[\d.]+(e\d+)?)", text):
            with suppress(ValueError):
                return nodes.Literal(int(number[1]) if number[1] else float(number[2]))
        if kind == "template_string":
            inner = (_children(part) for part in children if part.type == "template_substitution")
            return nodes.Template([self._one(parts[0]) for parts in inner if parts])
        if kind == "binary_expression":
            return self._binary(node)
        if kind in ("unary_expression", "pointer_expression"):
            operator, operand = self._code(field(node, "operator")), self._one(children[-1])
            if operator == "delete":
                return nodes.Other("Delete", [operand])
            return nodes.Unary((_OPERATORS | _PREFIXES).get(operator, operator), operand)
        if kind in ("spread_element", "variadic_argument", "rest_pattern"):
            return nodes.Unary("spread", self._one(children[0]))
        if kind in ("ternary_expression", "conditional_expression"):
            names = "condition", "consequence", "alternative"
            return nodes.Conditional(*(self._part(node, name) for name in names))
        if kind in raw.MEMBERS:
            return nodes.Member(self._one(children[0]), self._code(children[-1]))
        if kind in raw.SUBSCRIPTS:
            return self._index(children[0], children[-1])
        if kind == "slice_expression":
            ends = self._optional(node, "start"), self._optional(node, "end")
            return nodes.Slice(self._part(node, "operand"), *ends)
        if kind in raw.CALLS:
            return self._call(node)
        if kind in _CREATIONS:
            return self._creation(node)
        if kind in _GROUPS:
            return nodes.Group(_GROUPS[kind], self._all(children))
        if kind in ("pair", "pair_pattern", "keyed_element") and len(children) == 2:
            key, value = children
            is_a_label = key.type == "property_identifier" or self._names_a_field(node, key)
            return nodes.Keyed(self._code(key) if is_a_label else self._one(key), self._one(value))
        return None

    def _names_a_field(self, entry: Raw, key: Raw) -> bool:
        """Return whether the key in a Go literal is a struct's field, and not a map's key."""
        literal = next(raw.ancestors(entry, {"composite_literal"}), None)
        is_a_struct = literal is not None and not self._code(literal).startswith("map[")
        return is_a_struct and self._code(key).isidentifier()

    def _binary(self, node: Raw) -> Node:
        spelled = self._code(field(node, "operator"))
        operator = _OPERATORS.get(spelled, spelled)
        left, right = self._part(node, "left"), self._part(node, "right")
        if operator in OPPOSITES:
            return nodes.Compare([left, right], [operator])
        if operator not in ("and", "or"):
            return nodes.Binary(left, operator, right)
        is_bare = left.start == node.start_byte  # it has no parentheses of its own
        if isinstance(left, nodes.Logical) and left.operator == operator and is_bare:
            return nodes.Logical(operator, [*left.operands, right])
        return nodes.Logical(operator, [left, right])

    def _index(self, owner: Raw, index: Raw) -> Node:
        converted = self._one(index)
        # `Go.parse` disguises the `a.col` of `grid[a.row][a.col]` as a call.
        member = re.fullmatch(r"(\w+)\.(\w+)", self._code(index))
        if member and isinstance(converted, nodes.Call):
            name = nodes.Name(member[1]).at(index.start_byte, index.start_byte + len(member[1]))
            converted = nodes.Member(name, member[2]).at(*index.byte_range)
        return nodes.Index(self._one(owner), converted)

    def _call(self, node: Raw) -> Node:
        (receiver, name), given = self._syntax.callee(node), raw.arguments_of(node)
        given = [argument for argument in given if argument.type not in raw.COMMENTS]
        if name == "make" and given:
            return self._construction(self._code(given[0]), given[1:])
        if "<" in name:
            return self._construction(name, given)
        if not name.isidentifier():
            return nodes.Call("", self._all(given), self._part(node, "function"))
        return nodes.Call(name, self._all(given), self._one(receiver) if receiver else None)

    def _creation(self, node: Raw) -> Node:
        written = self._code(field(node, "type", "constructor"))
        if node.type == "new_expression":  # TypeScript keeps the type arguments apart
            written += self._code(field(node, "type_arguments"))
        dimensions = node.children_by_field_name("dimensions")
        written += "[]" * sum(self._code(part).count("[") > 0 for part in dimensions)
        contents = field(node, "value", "body", "operand")
        if contents and contents.type in _GROUPS:
            return nodes.Group("", self._all(_children(contents)), written)
        sizes = [size for part in dimensions for size in _children(part)]
        return self._construction(
            written, [contents] if contents else sizes or raw.arguments_of(node)
        )

    def _construction(self, written: str, arguments: list[Raw]) -> Node:
        name = re.split(r"[<\[]", written)[0].rpartition("::")[2].rpartition(".")[2]
        return nodes.Call(name, self._all(arguments), creates=written)


class _Incomplete(Exception):
    """A node lacks a part, because of a syntax error or a form that the model does not have."""


def _required(node: Raw, *names: str) -> Raw:
    if (found := field(node, *names)) is None:
        raise _Incomplete
    return found


def _children(node: Raw) -> list[Raw]:
    return [child for child in node.named_children if child.type not in raw.COMMENTS]


def _listed(node: Raw) -> list[Raw]:
    return _children(node) if node.type == "expression_list" else [node]
