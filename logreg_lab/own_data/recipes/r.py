"""The fit in R. Users' text goes in only through `r_value` and `r_name`."""

import codecs
from io import StringIO

import pandas as pd

from ...tables.source import Source
from ..columns import spelled
from ..findings import Findings
from ..formula import FormulaDesign
from ..preparation import Prepared
from .r_syntax import r_name, r_terms, r_value, r_vector
from .tidying import JUNK, Tidying, left_out_rows, path_of, tidyings, untouched_source

AS_TEXT = 'colClasses = "character", na.strings = character(0)'
NO_FILE = [
    "# First save the table in Python: table.to_csv('table.csv', index=False)",
    f'table <- read.csv("table.csv", {AS_TEXT}, encoding = "UTF-8")',
]
TYPED = {
    "Stata": "haven::as_factor(haven::read_dta({}))",
    "SPSS": "haven::as_factor(haven::read_sav({}))",
    "JSON": "jsonlite::fromJSON({})",
    "JSON lines": "jsonlite::stream_in(file({}), verbose = FALSE)",
}
ALL_AS_TEXT = 'table[] <- lapply(table, function(x) ifelse(is.na(x), "", as.character(x)))'
SWAP = "swap <- function(x, from, to) ifelse(x %in% from, to[match(x, from)], x)"
ENCODINGS = {"utf-8-sig": "UTF-8-BOM", "utf-16-le": "UTF-16LE", "utf-16-be": "UTF-16BE"}


def r_code(found: Findings, with_folders: bool) -> str:
    data, source = found.data, untouched_source(found.data)
    if source and source.kind not in ("text", "sheet", *TYPED):
        source = None
    reading = _reading(source, with_folders) if source else NO_FILE
    parts = [reading, _rows(data, source), _fitting(found)]
    return "\n\n".join("\n".join(lines) for lines in parts)


def _reading(source: Source, with_folders: bool) -> list[str]:
    path = r_value(path_of(source, with_folders))
    if source.kind in TYPED:
        return [f"table <- as.data.frame({TYPED[source.kind].format(path)})", ALL_AS_TEXT]
    if source.kind == "sheet":
        corner = f"readxl::cell_limits(c(1, 1), c(NA, {len(source.names)}))"
        options = f'range = {corner}, col_names = FALSE, col_types = "text", trim_ws = FALSE'
        read = f"as.data.frame(readxl::read_excel({path}, {r_value(source.sheet)}, {options}))"
        return [f"table <- {read}", ALL_AS_TEXT, *_trimmed(source)]
    path = f"unzip({path}, exdir = tempdir())[1]" if source.packing == "zip" else path
    encoding = codecs.lookup(source.encoding).name
    options = f"{AS_TEXT}, fileEncoding = {r_value(ENCODINGS.get(encoding, encoding.upper()))}"
    if source.separator != ",":
        options += f", sep = {r_value(source.separator.strip(' '))}"
    options += ", strip.white = TRUE" if source.is_padded else ""
    if source.is_simple:
        return [f"table <- read.csv({path}, {options}, check.names = FALSE)"]
    width = max(source.width, len(source.names))
    options += f", header = FALSE, col.names = 1:{width}, blank.lines.skip = FALSE"
    return [f"table <- read.csv({path}, {options})", *_trimmed(source)]


def _trimmed(source: Source) -> list[str]:
    rows = f"{source.rows[0] + 1}:{source.rows[-1] + 1}"
    if others := left_out_rows(source):
        rows = f"setdiff({rows}, {r_vector(row + 1 for row in others)})"
    names = f"setNames(table[{rows}, 1:{len(source.names)}], {r_vector(source.names)})"
    return [f"table <- {names}"]


def _through_csv(cells: pd.Series) -> pd.Series:
    text = StringIO(cells.to_csv(header=False, index=False))
    return pd.read_csv(text, header=None, dtype=object, keep_default_na=False).iloc[:, 0]


def _as_r_has_it(cells: pd.Series) -> pd.Series:
    def spelling(cell: object) -> str:
        is_truth = pd.api.types.is_bool(cell)
        return str(cell).upper() if is_truth else cell if isinstance(cell, str) else spelled(cell)

    return cells.astype(object).map(spelling, na_action="ignore").fillna("")


def _rows(data: Prepared, source: Source | None) -> list[str]:
    found = tidyings(data, source, _as_r_has_it if source else _through_csv)
    if source and source.kind == "sheet":  # readxl spells a true cell TRUE
        for each in found:
            truths = {"True", "False"} & {*each.column.labels, *each.fixes}
            each.fixes |= {word.upper(): each.fixes.get(word, word) for word in sorted(truths)}
    lines = [SWAP] if any(each.fixes or each.codes for each in found) else []
    lines.append("rows <- na.omit(data.frame(")
    lines += [f"  {r_name(each.column.name)} = {_tidied(data, each, source)}," for each in found]
    lines.append("  check.names = FALSE\n))")
    if data.outcome.is_grouped:
        lines.append(f"rows <- subset(rows, {_people(data)} > 0)")
    lines.append(f"stopifnot(nrow(rows) == {len(data.X)})")
    for name, feature in data.features.items():
        if feature.levels:
            column, levels = f"rows${r_name(name)}", r_vector(feature.labels)
            lines.append(f"{column} <- factor({column}, {levels})  # the baseline first")
    return lines


def _tidied(data: Prepared, how: Tidying, source: Source | None) -> str:
    name = how.column.name
    code = f"table[[{r_value(name) if source else data.table.columns.get_loc(name) + 1}]]"
    code = f'trimws({code}, whitespace = "[ \\t]")' if how.strips else code
    if how.fixes:
        code = f"swap({code}, {r_vector(how.fixes)}, {r_vector(how.fixes.values())})"
    if how.column.labels:
        return code
    if how.mark:
        code = f'gsub({r_value(JUNK[how.mark])}, "", {code})'
        code = f'chartr(",", ".", {code})' if how.mark == "," else code
    code = f"suppressWarnings(as.numeric({code}))"
    return f"swap({code}, {r_vector(how.codes)}, NA)" if how.codes else code


def _people(data: Prepared) -> str:
    return " + ".join(r_name(c.name) for c in data.outcome.trials or data.outcome.sources[1:])


def _fitting(found: Findings) -> list[str]:
    data, outcome = found.data, found.data.outcome
    target, people = r_name(outcome.target.name), _people(data)
    if outcome.trials:
        ones = target if outcome.target.is_whole else f"round({target} * ({people}))"
        left = f"cbind({ones}, {people} - {ones})"
    else:
        left = f"({target} %in% {r_vector(outcome.positive)})"
    is_formula = isinstance(data.design, FormulaDesign)
    right = r_terms(data.design) if is_formula else " + ".join(map(r_name, data.features))  # type: ignore[arg-type]
    options = f", weights = {people}" if outcome.counts else ""
    if found.firth:
        options += ', method = brglm2::brglmFit, type = "AS_mean"'
    lines = [
        f"model <- glm({left} ~ {right}, binomial, rows{options}, epsilon = 1e-10, maxit = 5000)"
    ]
    if data.cluster:
        cluster = f'cluster = rows${r_name(data.cluster.name)}, type = "HC0"'
        lines.append(f"errors <- sqrt(diag(sandwich::vcovCL(model, {cluster})))")
        return [*lines, "print(cbind(estimate = na.omit(coef(model)), errors))"]
    return [*lines, "print(summary(model))"]
