"""Where a table starts and ends, and what its cells say. Every table here is made up."""

import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logreg_lab import read_table
from logreg_lab.tables.cells import number
from tests.own_data.tables import customers, grid, read, workbook

HEAD = "age,mass,ok\n"
BODY = "".join(f"{20 + i},{i}.25,{['yes', 'no'][i % 2]}\n" for i in range(30))


def lines(pattern, count=30):
    return "".join(pattern.format(i=i + 1, bit=i % 2) + "\n" for i in range(count))


@pytest.mark.parametrize(
    "saved",
    [
        "# by Ann, Bo, Cy\n#\n" + HEAD + BODY,
        "sep=,\n" + HEAD + BODY,
        "Station,Albury\nYear,2020\n\n" + HEAD + BODY,
        "Cats, dogs, mice, 2020\n" + HEAD + BODY,
        "Body,,Result\n" + HEAD + BODY,
        HEAD + "years,kg,\n" + BODY,
        HEAD + "---,---,---\n" + BODY,
        HEAD + BODY + "Total,442.5,\n",
        HEAD + BODY + "Source: Smith, Jones, Lee, 2020\n",
        HEAD + BODY.replace("35,", HEAD + "35,"),
    ],
)
def test_rows_that_are_not_data_are_set_aside_and_listed(saved):
    table = read(saved)
    pd.testing.assert_frame_equal(table, read(HEAD + BODY))
    assert table.attrs["notes"][0].startswith("Set aside")


@pytest.mark.parametrize("row", ["?,NA,YES", ",?,maybe", "19,,", "<5,1.5,no", "about 9,0.5,"])
def test_an_unusual_row_of_data_is_kept_at_either_end(row):
    for saved in f"{HEAD}{row}\n{BODY}", f"{HEAD}{BODY}{row}\n":
        table = read(saved)
        assert (list(table), len(table)) == (["age", "mass", "ok"], 31)


@pytest.mark.parametrize(
    ("saved", "names"),
    [
        ("town,2019,2020\n" + lines("t{bit},{i},{i}.5"), ["town", "2019", "2020"]),
        ("0,1,2\n" + lines("{i},{i}.5,{bit}"), ["0", "1", "2"]),
        (",age,age\n" + lines("{i},{i}.5,{bit}"), ["col1", "age", "age (2)"]),
        ("age,ok\n" + lines("{i},{i}.5,{bit}"), ["row", "age", "ok"]),
        ("colour,ok\n" + lines("red{bit},y{bit}"), ["colour", "ok"]),
        (lines("red{bit},y{bit}"), ["col1", "col2"]),
        ("about 5,7,3,7\n" + lines("{i},{i},{i},{bit}", 29), ["col1", "col2", "col3", "col4"]),
        ("hours\n" + lines("{i}.5"), ["hours"]),
    ],
)
def test_column_names(saved, names):
    table = read(saved)
    assert (list(table), len(table)) == (names, 30)


@pytest.mark.parametrize(
    ("saved", "advice", "options", "last"),
    [
        ("pay;ok\n" + lines("{i}.500;{bit}"), "decimal=", {"decimal": ","}, [30500, 1]),
        ("X,Y\nage,ok\n" + lines("{i},{bit}"), "header=", {"header": 2}, [30, 1]),
        (lines("{i},5;{i},25"), "separator=", {"separator": ";"}, [30.5, 30.25]),
        ("a:b\n" + lines("{i}:{bit}"), "separator=", {"separator": ":"}, [30, 1]),
        ("a  b\n" + lines("{i:3}  {bit}"), "separator=", {"separator": " "}, [30, 1]),
        ("a,b,c\n1,2\n" + lines("{i},2,{bit}"), "pad=True", {"pad": True}, [30, 2, 1]),
        (
            ("город;ок\n" + lines("Москва;{bit}")).encode("cp1251"),
            "encoding=",
            {"encoding": "cp1251"},
            ["Москва", 1],
        ),
        (
            workbook(a=[["x", "y"], [1, 2], [3, 4]], b=[["x", "y"], [5, 6], [7, 8]]),
            "sheet=",
            {"sheet": "b"},
            [7, 8],
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_doubtful_file_names_the_argument_that_settles_it(saved, advice, options, last):
    with pytest.raises(ValueError, match=re.escape(advice)):
        read(saved)
    assert read(saved, **options).iloc[-1].tolist() == last


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (" \n", "empty"),
        (HEAD, "no rows of data"),
        (HEAD + BODY.replace("15.25", "15,25"), "Row 17 .* has 4 cells"),
        (HEAD + BODY.replace("15.25", '"15.25'), "quotation mark"),
        (b"PK\x03\x04 and no more", "not a workbook"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(saved, cause):
    with pytest.raises(ValueError, match=cause):
        read(saved)


def test_a_path_is_never_a_pattern(tmp_path):
    (tmp_path / "a1.csv").write_text(HEAD + BODY)
    (tmp_path / "a[1].csv").write_text("x,y\n1,2\n3,4\n")
    assert read_table(tmp_path / "a[1].csv").shape == (2, 2)
    with pytest.raises(FileNotFoundError, match="no file at"):
        read_table(tmp_path / "*.csv")


def test_a_decimal_mark_first_seen_far_down_still_counts():
    table = read("a;b\n" + lines("{i};{i}", 300) + "1,5;1.234\n")
    assert table.iloc[-1].tolist() == [1.5, 1234]


def test_cells_keep_their_meaning():
    table = read(
        'help,cost,card\nNone,"$1,200.50",12345678901234567890\n"a,\nb",($3),1\nNone,-,2\n'
    )
    assert table.help.tolist() == ["None", "a, b", "None"]
    np.testing.assert_array_equal(table.cost, [1200.5, -3, np.nan])
    assert str(table.card[0]) == "12345678901234567890"


def test_a_workbook_s_own_numbers_and_dates_are_never_in_doubt():
    table = customers(20).assign(score=1.234, joined=pd.Timestamp("2024-02-01"))
    found = read(workbook(data=grid(table)))
    assert (found.score[0], found.joined[0]) == (1.234, table.joined[0])


@given(st.integers(-(10**11), 10**11), st.sampled_from([",.", ".,", " ,", "'."]))
def test_any_grouped_number_is_read_back(cents, marks):
    value = number(f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks)))
    assert value.mark == marks[1]
    assert (value.point if marks[1] == "." else value.comma) == cents / 100


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.integers(3, 40), st.sampled_from(",;\t|"), st.booleans())
def test_any_simulated_table_is_read_back(seed, rows, separator, title):
    random = np.random.default_rng(seed)
    table = customers(rows, seed).drop(columns="joined").sample(frac=1, axis=1, random_state=seed)
    table["score"] = table["score"].mask((random.random(rows) < 0.3) & (table.index != 1))
    saved = table.to_csv(index=False, sep=separator, decimal="," if separator == ";" else ".")
    pd.testing.assert_frame_equal(read("A survey\n\n" * title + saved), table, check_dtype=False)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("label", ["°C", "±", "Größe", "€", "São Paulo"])
def test_symbols_and_accents_survive_in_a_small_file(label, encoding):
    content = f"size,unit,ok\n0.78,{label},0\n0.82,{label},1\n0.31,{label},1\n".encode(encoding)
    assert read(content)["unit"].tolist() == [label] * 3
