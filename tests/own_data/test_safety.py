"""A user's text stays text, no file is replaced, and too much is refused. Tables are simulated."""

import csv
import re
from html.parser import HTMLParser
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pandas as pd
import pytest
from openpyxl import Workbook

from logreg_lab import analyse, read_table
from logreg_lab.own_data import page, upload_form
from logreg_lab.own_data.statements import statements
from logreg_lab.tables.limits import LIMITS
from tests.conftest import ROOT
from tests.own_data.tables import customers, grid, read, workbook

MARKUP, FORMULA = '"><script>alert(1)</script>', r"$\no_such_{$"
TABLE = customers()
AWKWARD = TABLE.replace({"Leeds": "=1+1", "Zürich": "<img src=x>", "yes": "<i>$_$", "no": "@no"})
AWKWARD.columns = ["=A1", "city", FORMULA, "a$b_c$", MARKUP]


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.sources, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def pictures(report):
    return page.pictures(report, statements(report)[0])


@pytest.fixture(scope="module")
def report():
    return analyse(AWKWARD, MARKUP, positive="<i>$_$")


def test_names_and_values_stay_text_in_the_saved_page(report, tmp_path):
    saved = Parsed(report.save(tmp_path / "report.html").read_text(encoding="utf-8"))
    assert not saved.tags & {"script", "i"}
    assert [source[:15] for source in saved.sources] == ["data:image/png;"] * 4
    assert all(words in saved.text for words in [MARKUP, FORMULA, "<img src=x>"])


def test_names_and_values_stay_text_in_the_form():
    form = upload_form(AWKWARD)
    form.button.click()
    shown = Parsed(form.preview.value + form.result.value)
    form.load("<script>.csv")
    assert "There is no file" in form.preview.value
    assert not (shown.tags | Parsed(form.preview.value).tags) & {"script", "i"}
    assert form.report is None and "a$b_c$" in shown.text and "What predicts" in shown.text
    form.close()


def test_dollars_are_not_formulas_in_the_pictures(report):
    labels = [label.get_text() for label in pictures(report)["effects"].axes[0].texts]
    assert any(label.startswith(r"a\$b_c\$") for label in labels)


def test_long_names_are_not_cut_off_at_the_edge_of_a_picture():
    table = TABLE.rename(columns=lambda name: name.upper() * 9).replace(
        "Leeds", "Woolloomooloo " * 5
    )
    for figure in pictures(analyse(table, table.columns[-1])).values():
        drawn = figure.get_tightbbox()
        assert (drawn.min >= 0).all() and (drawn.max <= figure.get_size_inches()).all()


def test_a_spreadsheet_finds_no_formula_in_the_predictions(report, tmp_path):
    with report.save_predictions(tmp_path / "p.csv").open(encoding="utf-8-sig", newline="") as file:
        names, *rows = csv.reader(file)
    cells = {cell for row in [names, *rows] for cell in row}
    assert {"'=A1", "'=1+1", "'@no"} <= cells
    assert not [cell for cell in cells if re.match(r"[=+@]|-\D", cell)]
    saved = pd.DataFrame(rows, columns=names)
    np.testing.assert_array_equal(pd.to_numeric(saved["a$b_c$"]), TABLE.score)
    np.testing.assert_allclose(pd.to_numeric(saved.held_out_probability).dropna(), report.held_out)


def test_no_file_or_table_is_changed(tmp_path):
    TABLE.to_csv(file := tmp_path / "mine.csv", index=False)
    (link := tmp_path / "link").symlink_to(file)
    content, table = file.read_bytes(), read_table(file)
    report = analyse(table, "bought", missing={"income": table.income[0]})
    for save, path in (report.save, file), (report.save_predictions, link):
        with pytest.raises(FileExistsError, match="Choose another name"):
            save(path)
    assert file.read_bytes() == content
    pd.testing.assert_frame_equal(table, read_table(file))


def test_the_stated_limits_are_the_real_ones():
    guide = (ROOT / "docs/own-data.md").read_text(encoding="utf-8")
    assert [name for name, most in LIMITS.items() if f"| {most:,} |" not in guide] == []
    assert LIMITS["rows"] >= 1_000_000 and LIMITS["model columns"] >= 500


def test_too_many_rows_or_columns_are_refused():
    with pytest.raises(ValueError, match="2,000,001 rows; the limit is 2,000,000"):
        read("a,b\n" + "1,0\n" * 2_000_001)
    with pytest.raises(ValueError, match="5,001 columns; the limit is 5,000"):
        read(("1," * 5000 + "1\n") * 3, separator=",")
    labels = pd.DataFrame({"shop": np.arange(4008) // 4, "bought": np.arange(4008) % 2})
    with pytest.raises(ValueError, match="1,001 model columns; the limit is 1,000"):
        analyse(labels, "bought", categories="shop")


def test_five_hundred_columns_are_fitted():
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(2500, 500))).assign(y=random.integers(2, size=2500))
    assert len(analyse(table, "y").coefficients) == 501


@pytest.mark.parametrize("honest", [True, False])
def test_a_zip_bomb_is_refused_whatever_size_it_states(honest):
    file = BytesIO(workbook(data=grid(TABLE[:5])))
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", b" " * 50_000_000)
        if not honest:
            archive.infolist()[-1].file_size = 100
    with pytest.raises(ValueError, match="zip bomb"):
        read(file.getvalue())


def test_a_far_stray_cell_is_refused_before_the_sheet_is_built():
    book, file = Workbook(), BytesIO()
    book.active["A1"] = book.active["CZ500000"] = 1
    book.save(file)
    with pytest.raises(ValueError, match="stray cells"):
        read(file.getvalue())


def test_long_names_that_start_alike_stay_apart_in_the_chart():
    start = "How satisfied are you with our "
    table = TABLE.rename(columns={"income": f"{start}prices?", "score": f"{start}staff?"})
    texts = pictures(analyse(table, "bought"))["effects"].axes[0].texts
    assert all(any(end in text.get_text() for text in texts) for end in ("prices?", "staff?"))


@pytest.mark.parametrize("part", [slice(None), slice(None, None, -2)])
def test_saved_predictions_keep_the_users_own_cells(part, tmp_path):
    rows = [
        [
            f"{i:06}",
            "02140",
            f"+4420{i}",
            f"{i % 7}.10",
            ["57", "NA"][i % 2],
            " a\r\nb ",
            "-1,5",
            i % 3 > 0,
        ]
        for i in range(40)
    ]
    with (file := tmp_path / "mine.csv").open("w", newline="") as stream:
        csv.writer(stream).writerows([["id", "zip", "phone", "x", "age", "note", "t", "y"], *rows])
    analyse(read_table(file)[part], "y", "x").save_predictions(tmp_path / "p.csv")
    with (tmp_path / "p.csv").open(encoding="utf-8-sig", newline="") as stream:
        saved = [row[:8] for row in csv.reader(stream)][1:]
    assert saved == [[*row[:2], f"'{row[2]}", *row[3:7], str(row[7])] for row in rows[part]]


def test_a_changed_cell_is_saved_as_it_now_is(tmp_path):
    table = read(TABLE.to_csv(index=False))
    table.loc[0, "income"] = 57
    saved = analyse(table, "bought").save_predictions(tmp_path / "p.csv").read_text("utf-8")
    assert saved.splitlines()[1].split(",")[2] == "57"


def test_a_saved_page_names_the_file_but_not_its_folders(tmp_path):
    TABLE.to_csv(file := tmp_path / "mine.csv", index=False)
    saved = analyse(read_table(file), "bought").save(tmp_path / "r.html").read_text("utf-8")
    assert "mine.csv" in saved and tmp_path.name not in saved


def test_a_name_in_the_table_is_never_run_by_a_formula(tmp_path):
    name = f"open({str(tmp_path / 'ran')!r}, 'w')"
    table = TABLE[["income", "score", "bought"]].rename(columns={"score": name})
    assert name in analyse(table, "bought ~ .").X
    assert not (tmp_path / "ran").exists()
