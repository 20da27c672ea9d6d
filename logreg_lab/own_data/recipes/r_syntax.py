"""Text, names and formulas as R writes them."""

import ast
import json
import math
import re
from collections.abc import Iterable
from typing import Any

from ...wording import quoted
from ..formula import FormulaDesign, syntax_of

RESERVED = {"if", "else", "repeat", "while", "function", "for", "in", "next", "break", "TRUE"}
RESERVED |= {"FALSE", "NULL", "Inf", "NaN", "NA"}
OPERATORS = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^", ast.FloorDiv: "%/%",
    ast.Mod: "%%", ast.BitAnd: "&", ast.BitOr: "|", ast.Gt: ">", ast.GtE: ">=", ast.Lt: "<",
    ast.LtE: "<=", ast.Eq: "==", ast.NotEq: "!=", ast.USub: "-", ast.Invert: "!",
}  # fmt: skip
SAME = ["log", "log2", "log10", "log1p", "exp", "sqrt", "abs", "sin", "cos", "poly", "scale"]
FUNCTIONS = {name: name for name in SAME} | {"maximum": "pmax", "minimum": "pmin"}
FUNCTIONS |= {"C": "factor", "bs": "splines::bs"}
OPTIONS = {name: name for name in ["df", "degree", "knots", "raw"]}


def r_value(value: Any) -> str:
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if value is None or isinstance(value, bool):
        return {None: "NA", True: "TRUE", False: "FALSE"}[value]
    return repr(value).replace("inf", "Inf") if math.isinf(value) else repr(value)


def r_vector(values: Iterable[Any]) -> str:
    return f"c({', '.join(map(r_value, values))})"


def r_name(name: str) -> str:
    if re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name) and name not in RESERVED:
        return name
    return "`" + name.replace("\\", "\\\\").replace("`", "\\`").replace("\n", "\\n") + "`"


def r_terms(design: FormulaDesign) -> str:
    """The right-hand side of the formula."""

    def factor(each: Any) -> str:
        if each.eval_method.value == "lookup":
            return r_name(each.expr)
        node = syntax_of(each.expr)
        try:
            if _called(node) == "cr":
                return _natural_spline(node, design, each.expr)
            call = node if isinstance(node, ast.Call) else ast.Call(ast.Name("I"), [node], [])
            return _translated(call)
        except (KeyError, StopIteration):
            raise ValueError(
                f"{quoted(each.expr)} has no spelling in R that is known here. Make it a column of "
                "the table first, or ask for the code in Python."
            ) from None

    return " + ".join(":".join(map(factor, term.factors)) for term in design.formula.terms)


def _called(node: Any) -> str | None:
    function = getattr(node, "func", None)
    is_numpy = isinstance(function, ast.Attribute) and getattr(function.value, "id", "") == "np"
    return function.attr if is_numpy else getattr(function, "id", None)  # type: ignore[union-attr]


def _natural_spline(node: Any, design: FormulaDesign, expression: str) -> str:
    """The same curves from the same knots, though by other coefficients."""

    def letters(text: str) -> str:  # formulaic files a quoted name under another spelling
        return re.sub(r"[\W_]", "", text)

    states = design.spec.transform_state.items()
    knots = next(state["knots"] for key, state in states if letters(key) == letters(expression))
    inner, ends = r_vector(map(float, knots[1:-1])), r_vector(map(float, (knots[0], knots[-1])))
    return f"splines::ns({_translated(node.args[0])}, knots = {inner}, Boundary.knots = {ends})"


def _translated(node: Any) -> str:
    """Raises KeyError for anything that R may not do in just the same way."""

    def operand(part: Any) -> str:
        is_compound = isinstance(part, ast.BinOp | ast.Compare | ast.UnaryOp)
        return f"({_translated(part)})" if is_compound else _translated(part)

    match node:
        case ast.Name(id=name):
            return r_name(name)
        case ast.Constant(value=value):
            return r_value(value)
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return f"c({', '.join(map(_translated, items))})"
        case ast.UnaryOp(op=sign, operand=part):
            return OPERATORS[type(sign)] + operand(part)
        case (
            ast.BinOp(left=left, op=sign, right=right)
            | ast.Compare(left=left, ops=[sign], comparators=[right])
        ):
            return f"{operand(left)} {OPERATORS[type(sign)]} {operand(right)}"
        case ast.Call(args=[part]) if _called(node) == "I":  # R makes a factor of a test
            is_test = any(isinstance(each, ast.Compare) for each in ast.walk(part))
            return f"{'as.numeric' if is_test else 'I'}({_translated(part)})"
        case ast.Call(args=[part]) if _called(node) == "center":
            return f"scale({_translated(part)}, scale = FALSE)"
        case ast.Call(args=parts, keywords=options) if len(parts) == 1 or _called(node) != "C":
            named = [f"{OPTIONS[str(each.arg)]} = {_translated(each.value)}" for each in options]
            return (
                f"{FUNCTIONS[str(_called(node))]}({', '.join([*map(_translated, parts), *named])})"
            )
    raise KeyError(node)
