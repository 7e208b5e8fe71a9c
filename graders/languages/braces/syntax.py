"""A tree-sitter syntax tree, and the kinds of node that all five grammars have."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from tree_sitter import Language, Node, Parser

BRACED = {"block", "compound_statement", "statement_block"}
BLOCKS = BRACED | {
    "statement_list", "constructor_body", "switch_block_statement_group", "case_statement",
    "switch_case", "switch_default",
}  # fmt: skip
FOR_EACH_LOOPS = {"enhanced_for_statement", "for_range_loop", "for_in_statement"}
LOOPS = FOR_EACH_LOOPS | {"for_statement", "while_statement", "do_statement"}
LAMBDAS = {"lambda_expression", "arrow_function", "function_expression", "func_literal"}
FUNCTIONS = LAMBDAS | {
    "method_declaration", "constructor_declaration", "function_definition", "function_declaration",
    "method_definition", "generator_function_declaration", "generator_function",
}  # fmt: skip
CLASSES = {
    "class_declaration", "class", "record_declaration", "class_specifier", "struct_specifier",
    "namespace_definition",
}  # fmt: skip
DECLARATIONS = {
    "local_variable_declaration", "declaration", "lexical_declaration", "variable_declaration",
    "short_var_declaration", "var_declaration",
}  # fmt: skip
SIMPLE_STATEMENTS = DECLARATIONS | {
    "expression_statement", "assignment_statement", "inc_statement", "dec_statement",
}  # fmt: skip
ASSIGNMENTS = {"assignment_expression", "augmented_assignment_expression", "assignment_statement"}
UPDATES = {"update_expression", "inc_statement", "dec_statement"}
CALLS = {"method_invocation", "call_expression"}
MEMBERS = {"field_access", "field_expression", "member_expression", "selector_expression"}
SUBSCRIPTS = {"array_access", "subscript_expression", "index_expression"}
COMMENTS = {"comment", "line_comment", "block_comment"}
WORD = re.compile(r"(?:[^\W\d]|\$)[\w$]*")
_OTHER_STATEMENTS = BRACED | {"declaration", "for_range_loop", "switch_expression"}


class Syntax:
    """A text and its syntax tree. Node offsets count characters of `text`, not bytes."""

    def __init__(self, text: str, grammar: Language, *, parsed_as: str = "") -> None:
        """Parse the text, or `parsed_as`: a text of equal length that avoids a grammar bug."""
        self.text = text
        self._tree = Parser(grammar).parse(re.sub(r"[^\0-\x7f]", "_", parsed_as or text).encode())
        self.root = self._tree.root_node

    def code(self, node: Node | None) -> str:
        """Return the node's source text, or "" for None."""
        return self.text[node.start_byte : node.end_byte] if node else ""

    def all(self, *kinds: Iterable[str]) -> list[Node]:
        """Return every node of these tree-sitter types, in source order."""
        wanted = set().union(*kinds)
        return [node for node in self._nodes if node.type in wanted]

    def name_of(self, node: Node) -> str:
        """Return the name of a function or class. An anonymous one takes its variable's name."""
        parent = node.parent
        if node.type in LAMBDAS | {"class"} and parent:
            fields = ("name", "left", "property", "declarator")
            node = field(parent, *fields) or node
            return re.split(r"\W+", self.code(node))[-1] if node.type not in LAMBDAS else ""
        while inner := field(node, "declarator") or (
            node.named_children[0] if node.type == "reference_declarator" else None
        ):
            node = inner
        return self.code(field(node, "name") or (node if "identifier" in node.type else None))

    def function_at(self, line: int) -> str:
        """Return the name of the innermost named function that contains the line."""
        functions = [node for node in self.all(FUNCTIONS) if line in lines_of(node)]
        return next(filter(None, map(self.name_of, reversed(functions))), "the top level")

    def callee(self, call: Node) -> tuple[Node | None, str]:
        """Return the object that a call is made on, if any, and the name that is called."""
        target = field(call, "function")
        if target is None:
            return field(call, "object"), self.code(field(call, "name"))
        if target.type in MEMBERS:
            return target.named_children[0], self.code(target.named_children[-1])
        return None, self.code(target).rpartition("::")[2]

    def line_deeper_than(self, levels: int) -> int | None:
        """Return the first line on which the code is nested more deeply than this."""
        level = [self.root]
        for _ in range(levels):
            level = [child for node in level for child in node.named_children]
        return line_of(level[0]) if level else None

    @cached_property
    def _nodes(self) -> list[Node]:
        return list(subtree(self.root))


def subtree(node: Node) -> Iterator[Node]:
    """Yield the node and its named descendants, in source order."""
    stack = [node]
    while stack:
        node = stack.pop()
        yield node
        stack += node.named_children[::-1]


def ancestors(node: Node, kinds: set[str]) -> Iterator[Node]:
    """Yield the node's ancestors of these kinds, innermost first."""
    parent = node.parent
    while parent:
        if parent.type in kinds:
            yield parent
        parent = parent.parent


def field(node: Node, *names: str) -> Node | None:
    """Return the node's child for the first of these field names that it has."""
    return next(filter(None, map(node.child_by_field_name, names)), None)


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def lines_of(node: Node) -> range:
    return range(line_of(node), node.end_point[0] + 2)


def encloses(outer: Node, inner: Node) -> bool:
    return outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte


def is_statement(node: Node) -> bool:
    kind = node.type
    is_one = kind.endswith(("_statement", "_declaration")) or kind in _OTHER_STATEMENTS
    return is_one and kind != "case_statement"


def statements_in(body: Node) -> list[Node]:
    """Return the statements of a body. A body without braces is itself the only statement."""
    if body.type not in BLOCKS | {"else_clause"}:
        return [body]
    inner = [child for child in body.named_children if child.type not in COMMENTS]
    if body.type == "else_clause" or (inner and inner[0].type == "statement_list"):
        return statements_in(inner[0])
    return list(filter(is_statement, inner))


def arguments_of(call: Node) -> list[Node]:
    listed = field(call, "arguments")
    return listed.named_children if listed else []


def parameters_of(function: Node) -> list[Node]:
    """Return one node per parameter. Go's `a, b string` appears twice."""
    node: Node | None = function
    while node and not field(node, "parameters", "parameter"):
        node = field(node, "declarator") or (
            node.named_children[0] if node.type == "reference_declarator" else None
        )
    listed = node and field(node, "parameters", "parameter")
    if not listed or listed.type == "identifier":
        return [listed] if listed else []
    parameters = (child for child in listed.named_children if child.type not in COMMENTS)
    return [
        parameter
        for parameter in parameters
        for _ in parameter.children_by_field_name("name") or [parameter]
    ]


def words_in(code: str) -> set[str]:
    """Return the identifiers and keywords in the code."""
    return set(WORD.findall(code))


def blanked(text: str, nodes: Iterable[Node]) -> str:
    """Return the text with these nodes replaced by spaces, so that nothing else moves."""
    letters = list(text)
    for node in nodes:
        letters[node.start_byte : node.end_byte] = spaces(text[node.start_byte : node.end_byte])
    return "".join(letters)


def blank_matches(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: spaces(match[0]), text)


def spaces(text: str) -> str:
    """Return the text with every character except line breaks replaced by a space."""
    return re.sub(r"[^\n]", " ", text)
