"""The upload form in real JupyterLab. The tables are simulated."""

import pytest
from playwright.sync_api import expect

from logreg_lab import analyse
from tests.own_data.tables import customers
from tests.own_data.test_doubts import PRESSURE, people, spoilt

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)
FORM = "from logreg_lab.own_data import upload_form\nform = upload_form()\nform"


@pytest.fixture
def form(tab, lab, request):
    tab.open(lab, lab.write(request.node.name[:40], FORM))
    tab.run_all()
    return tab.cell("upload_form").locator(".jp-OutputArea")


def upload(form, path):
    form.get_by_label("Upload a CSV, text or Excel file").set_input_files(path)


def test_upload_a_file_pick_a_target_and_see_the_report(tab, form, tmp_path):
    table = customers().assign(member=["yes", "no"] * 75).rename(columns={"score": "<b>$a_b$"})
    table.to_csv(file := tmp_path / "shop.csv", index=False, sep=";", decimal=",")
    upload(form, file)
    expect(form).to_contain_text("shop.csv: 150 rows and 6 columns.")
    form.get_by_label("Target").select_option("bought")
    expect(form.get_by_label("Features")).to_contain_text("member")
    form.get_by_role("button", name="Analyse").click()
    expect(form).to_contain_text("What predicts bought = yes?")
    expect(form).to_contain_text("“<b>$a_b$” goes with")
    expect(form.get_by_role("img", name="Odds ratios")).to_be_visible()
    fitted = float(tab.evaluate("print(form.report.log_likelihood)"))
    assert fitted == pytest.approx(analyse(table, "bought").log_likelihood)
    assert tab.errors == []


def test_a_file_larger_than_a_websocket_message_arrives_whole(form, tmp_path):
    header, rows = customers(1000).to_csv(index=False).split("\n", 1)
    (file := tmp_path / "large.csv").write_text(f"{header}\n{rows * 320}", encoding="utf-8")
    assert file.stat().st_size > 10 * 2**20
    upload(form, file)
    expect(form).to_contain_text("large.csv: 320,000 rows")


def test_an_oversize_upload_is_told_what_to_do_and_that_works(form, tmp_path):
    with (huge := tmp_path / "huge.csv").open("wb") as file:
        file.truncate(200_000_001)
    upload(form, huge)
    expect(form.get_by_role("status")).to_contain_text("the limit is 200 MB. Type its path")
    customers().to_csv(small := tmp_path / "small.csv", index=False)
    form.get_by_label("or a path").fill(str(small))
    form.get_by_label("or a path").press("Enter")
    expect(form).to_contain_text("small.csv: 150 rows")


def test_a_mended_file_is_read_again_and_its_question_has_buttons(tab, form, tmp_path):
    (file := tmp_path / "clinic.csv").write_text("age,ill\n")
    form.get_by_label("or a path").fill(str(file))
    form.get_by_label("or a path").press("Enter")
    expect(form).to_contain_text("no rows of data")
    people(pressure=spoilt(PRESSURE, 0)).to_csv(file, index=False)
    form.get_by_label("or a path").press("Enter")
    expect(form).to_contain_text("400 rows and 3 columns")
    form.get_by_role("button", name="Analyse").click()
    form.get_by_role("button", name="It means missing").click()
    expect(form).to_contain_text("384 of 400 rows were used")
    form.get_by_label("Target").select_option("age")
    expect(form).not_to_contain_text("What predicts")
    assert tab.errors == []
