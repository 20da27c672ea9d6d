"""Messages name Python's options. In the form, they must name its controls."""

import ast
import re

LABELS = {
    "positive": "Positive", "features": "Features", "categories": "As categories",
    "amounts": "As amounts", "missing": "As missing", "counts": "Counts", "trials": "Trials",
    "cluster": "Cluster", "sheet": "Sheet", "header": "Header row", "separator": "Separator",
    "decimal": "Decimal mark", "encoding": "Encoding", "pad": "Pad short rows",
}  # fmt: skip
READING = ("sheet", "header", "separator", "decimal", "encoding", "pad")
GAPS = "Empty cells"  # the reading option that Python also calls `missing`
VALUE = r"""\[(?:'[^']*'|"[^"]*"|[^]])*\]|'[^']*'|"[^"]*"|\w+"""
OPTION = re.compile(rf"(?:\b([Pp]ass) )?\b({'|'.join(LABELS)})=({VALUE})?")


def in_form_words(message: object) -> str:
    return OPTION.sub(_control, str(message))


def _control(found: re.Match[str]) -> str:
    verb, option, value = found.groups()
    if option == "missing" and value is None:
        return f"“{GAPS}” under Reading options"
    fold = "Reading options" if option in READING else "More options"
    place = f"“{LABELS[option]}”" + ("" if option in ("positive", "features") else f" under {fold}")
    if value is None:
        return place
    try:
        given = ast.literal_eval(value)
    except (ValueError, SyntaxError):
        return found[0]
    if isinstance(given, bool):
        shown = "a tick" if given else "“none”"
    else:
        shown = " and ".join(
            f"“{each}”" for each in (given if isinstance(given, list) else [given])
        )
    opening = {"pass": "choose ", "Pass": "Choose "}.get(verb, "")
    return f"{opening}{shown} for {place}"
