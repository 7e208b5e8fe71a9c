"""Finds the parameter that an in-place kata must change, and the code that only rebinds it."""

from graders.syntax.code import Code
from graders.syntax.nodes import Assign, Binding
from graders.syntax.scopes import Variable


def changed_parameter(code: Code) -> Variable | None:
    """Return the list that must be changed in place, under the solution's own name for it."""
    for function, signature in code.entries.items():
        for name, parameter in zip(signature.parameters, function.parameters):
            if name == signature.changes and signature.answer_type.name == "list":
                return code.scopes.variable(parameter.target)
    return None


def rebindings(code: Code) -> list[Binding]:
    """Return the assignments to that parameter's name. In C++, they assign through a reference."""
    parameter = changed_parameter(code)
    if parameter is None or code.dialect.id == "cpp":
        return []
    return [
        binder
        for binder in parameter.binders
        if isinstance(binder, Binding) and binder.value in parameter.values
        if isinstance(binder.parent, Assign) and len(binder.parent.bindings) == 1
    ]
