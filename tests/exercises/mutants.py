"""Small changes to a solution's source: the slips that a hand can make."""

import ast
from copy import deepcopy
from itertools import combinations

OTHER_TIE = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
ORDERINGS = list(OTHER_TIE)
OPERATORS = {
    **{ordering: [other for other in ORDERINGS if other is not ordering] for ordering in ORDERINGS},
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add, ast.Div],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
LOOKALIKES = [
    {"min", "max"},
    {"argmin", "argmax"},
    {"minimum", "maximum"},
    {"any", "all"},
    {"mean", "sum", "prod"},
    {"mean", "median"},
    {"std", "var"},
    {"zeros", "ones"},
    {"log", "log10", "exp"},
    {"int", "round"},
]


def mutants(source):
    """Each distinct mutant, as (the changed line, the whole source)."""
    tree = ast.parse(source)
    lines = ast.unparse(tree).splitlines()
    found = {}
    for edit in [*single_edits(tree), *pairs_of_ties(tree)]:
        # deepcopy takes whatever its memo holds for an object as that object's copy.
        mutant = ast.unparse(deepcopy(tree, {id(node): new for node, new in edit}))
        pairs = zip(lines, mutant.splitlines(), strict=True)
        if changed := [new.strip() for old, new in pairs if old != new]:
            found[mutant] = "; ".join(changed)
    return [(line, mutant) for mutant, line in found.items()]


def single_edits(tree):
    for node in ast.walk(tree):
        yield from ([(node, new)] for new in changes(node, arguments_in_scope(tree, node)))


def pairs_of_ties(tree):
    """Two comparisons that both put a tie on the wrong side, since the errors can cancel."""
    edits = [
        (node, but(node, ops=[OTHER_TIE[type(node.ops[0])]()]))
        for node in ast.walk(tree)
        if isinstance(node, ast.Compare) and type(node.ops[0]) in OTHER_TIE
    ]
    return combinations(edits, 2)


def arguments_in_scope(tree, node):
    if not isinstance(node, ast.Name):
        return []
    functions = [each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef)]
    around = [each for each in functions if each.lineno <= node.lineno <= each.end_lineno]
    return [
        argument.arg for each in around for argument in each.args.args if argument.arg != "self"
    ]


def but(node, **fields):
    return type(node)(**(vars(node) | fields))


def off_by_one(node):
    return [ast.BinOp(node, operator(), ast.Constant(1)) for operator in (ast.Add, ast.Sub)]


def lookalikes(name):
    return sorted({other for group in LOOKALIKES if name in group for other in group} - {name})


def changes(node, arguments):
    """Whatever might have been written in place of `node`."""
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (but(node, op=other()) for other in OPERATORS.get(type(node.op), []))
    match node:
        case ast.BinOp(left, _, right):
            yield from (left, right, but(node, left=right, right=left))
        case ast.BoolOp(_, values):
            yield from values
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Compare(_, [operator], _):
            yield from (but(node, ops=[other()]) for other in OPERATORS.get(type(operator), []))
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield from (ast.Constant(other) for other in (value + 1, value - 1, -value))
        case ast.Name(name, ast.Load()):
            others = arguments if name in arguments else lookalikes(name)
            yield from (but(node, id=other) for other in others)
        case ast.Attribute(value, "T"):
            yield value
        case ast.Attribute(_, name):
            yield from (but(node, attr=other) for other in lookalikes(name))
        case ast.Slice(lower, upper):
            for end, bound in (("lower", lower), ("upper", upper)):
                if bound:
                    yield from (but(node, **{end: new}) for new in [None, *off_by_one(bound)])
        case ast.Tuple(items) | ast.List(items):
            yield from (but(node, elts=swapped) for swapped in swaps(items))
        case ast.Return(value) if value:
            yield but(node, value=ast.UnaryOp(ast.USub(), value))
        case ast.Call():
            yield from changed_calls(node)


def changed_calls(call):
    yield from (but(call, args=swapped) for swapped in swaps(call.args))
    for dropped in call.keywords:
        yield but(call, keywords=[each for each in call.keywords if each is not dropped])
    yield from call.args[:1]  # the function is forgotten
    match call:
        case ast.Call(ast.Name("len" | "int")):
            yield from off_by_one(call)
        case ast.Call(ast.Name("range"), [stop]):
            yield from (but(call, args=[new]) for new in off_by_one(stop))


def swaps(items):
    for i in range(len(items) - 1):
        yield [*items[:i], items[i + 1], items[i], *items[i + 2 :]]
