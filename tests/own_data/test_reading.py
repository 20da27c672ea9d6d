"""Where a table starts and ends, and what its cells say. Every table here is made up."""

import bz2
import gzip
import json
import lzma
import pickle
import re
from io import BytesIO
from zipfile import ZipFile

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logreg_lab import analyse, read_table
from logreg_lab.tables.cells import number
from logreg_lab.tables.limits import LIMITS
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
        ("a:b\n" + lines("{i}:{bit}"), "separator=", {"separator": ":"}, [30, 1]),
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
        (gzip.compress(BODY.encode())[:-20], "not a workbook or an archive"),
        (b"%PDF-1.7\n1 0 obj\n", "a PDF document"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        ("<html><table><tr><td>1", "a web page"),
        ('{"rows": [{"a": 1}, {"a": 2}]}', "not a list of records"),
        ('[{"a": 1}, {"a"', "not JSON data"),
        (b"$FL2@(#) SPSS and no more", "not SPSS data"),
        (("πόλη;ναι\n" + lines("Αθήνα;{bit}")).encode("cp1253"), "Greek cp1253"),
        (HEAD + BODY.replace("22,", '"22,'), "Row 4 has a quotation mark"),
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
@pytest.mark.parametrize("label", ["°C", "±", "µg/m³", "é", "–", "½", "Größe", "€", "São Paulo"])
def test_symbols_and_accents_survive_in_a_small_file(label, encoding):
    content = f"size,unit,ok\n0.78,{label},0\n0.82,{label},1\n0.31,{label},1\n".encode(encoding)
    assert read(content)["unit"].tolist() == [label] * 3


@pytest.mark.parametrize(
    ("saved", "names", "last"),
    [
        (lines("{i},5;{i},25"), ["col1", "col2"], [30.5, 30.25]),
        ("a  b\n" + lines("{i:3}  {bit}"), ["a", "b"], [30, 1]),
        ("a b\n" + lines("{i},5 {bit},25"), ["a", "b"], [30.5, 1.25]),
        ("a\t b\n" + lines("{i} \t\t{bit}", 15) + lines("{i}  {bit}", 15), ["a", "b"], [15, 0]),
        ('"a" "b"\n' + lines('"{i}7" {i} "x y"'), ["row", "a", "b"], [307, 30, "x y"]),
        ("town      n\n" + "Oslo      1\nNew York  2\nRome       \n" * 9 + "San Jose  4\n",
         ["town", "n"], ["San Jose", 4]),
        ("q1,q2\nHow old are you?,Were you ill?\n" + lines("{i},{bit}"), ["q1", "q2"], [30, 1]),
        ("How old are you?,Were you ill?\nq1,q2\n" + lines("{i},{bit}"), ["q1", "q2"], [30, 1]),
        ("sex,class\nmale,first\nfemale,second\nmale,first\n", ["sex", "class"], ["male", "first"]),
        ("x,y\n" + lines("{i},y", 15) + lines("{i},n", 15), ["x", "y"], [15, "n"]),
        (
            "town     n\n" + "".join(f"San {c}    {i}\n" for i, c in enumerate("ABCD")),
            ["town", "n"],
            ["San D", 3],
        ),
        ("owed,n\n" + lines("{i}.5-,{i}"), ["owed", "n"], [-30.5, 30]),
        ("grade,n\n" + lines("{bit}-,{i}"), ["grade", "n"], ["1-", 30]),
        ("area,n\n" + "EU,1\nAPAC,2\nNA,3\n" * 9, ["area", "n"], ["NA", 3]),
        ("ticked;x\n" + "3;0.5\n1,2;1.467\n2,3;2.125\n" * 9, ["ticked", "x"], ["2,3", 2.125]),
        ("film,n\n" + lines("f{i},{i}") + "Total Recall,3\n", ["film", "n"], ["Total Recall", 3]),
    ],
)  # fmt: skip
def test_a_file_that_shows_its_own_shape_needs_no_option(saved, names, last):
    table = read(saved)
    assert (list(table), table.iloc[-1].tolist()) == (names, last)


def zipped(content):
    with ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("data/table.csv", content)
        archive.writestr("__MACOSX/._table.csv", b"")
    return file.getvalue()


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress, zipped])
def test_a_compressed_file_is_the_same_table_within_the_limit(pack, monkeypatch):
    packed = pack((HEAD + BODY).encode())
    pd.testing.assert_frame_equal(read(packed), read(HEAD + BODY))
    monkeypatch.setitem(LIMITS, "unpacked bytes", 100)
    with pytest.raises(ValueError, match="the limit is 100"):
        read(packed)


WRITERS = {
    "json": lambda table, path: table.to_json(path, orient="records", indent=1),
    "jsonl": lambda table, path: table.to_json(path, orient="records", lines=True),
    "dta": lambda table, path: table.to_stata(path, write_index=False, version=118),
    "old.dta": lambda table, path: table.to_stata(path, write_index=False),
    "sav": pyreadstat.write_sav,
}


@pytest.mark.parametrize("kind", WRITERS)
def test_a_typed_file_gives_the_same_fit_within_the_limits(kind, tmp_path, monkeypatch):
    WRITERS[kind](table := customers(), path := tmp_path / "no-extension")
    right = analyse(table, "bought").log_likelihood
    assert analyse(read_table(path), "bought").log_likelihood == pytest.approx(right)
    monkeypatch.setitem(LIMITS, "rows", 99)
    with pytest.raises(ValueError, match="the limit is 99"):
        read_table(path)


@pytest.mark.parametrize("write", [pyreadstat.write_sav, pyreadstat.write_dta])
def test_an_amount_with_one_labelled_code_stays_an_amount(write, tmp_path):
    table = customers().assign(age=np.resize([*range(20, 60), 150], 150))
    write(table, tmp_path / "t", variable_value_labels={"age": {150: "Refused"}})
    report = analyse(read_table(tmp_path / "t"), "bought", ["age"])
    assert (list(report.X), report.rows_left_out) == (["age"], {"age": 3})


def test_a_table_can_be_copied_joined_and_pickled_without_its_file():
    table = read(HEAD + BODY)
    assert len(pd.concat([table, table.copy()]).dropna()) == 60
    assert len(pickle.dumps(table[:1])) < 2000
    json.dumps(table.attrs)


def test_a_declared_gap_with_a_label_leaves_an_amount(tmp_path):
    table = customers().assign(age=np.resize([*range(20, 60), 98], 150))
    about = {"variable_value_labels": {"age": {98: "Don't know"}}, "missing_ranges": {"age": [98]}}
    pyreadstat.write_sav(table, tmp_path / "t", **about)
    assert list(analyse(read_table(tmp_path / "t"), "bought", ["age"]).X) == ["age"]
