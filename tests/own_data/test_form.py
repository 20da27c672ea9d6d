"""The form, worked from Python. tests/browser works it with a mouse. Tables are simulated."""

import pytest

from logreg_lab.own_data import upload_form
from tests.own_data.tables import customers
from tests.own_data.test_doubts import DOUBTFUL, PRESSURE, SCALE, people, spoilt


@pytest.fixture
def form():
    yield (made := upload_form())
    made.close()


def answer(form, number, choice):
    form.questions.children[number].children[1].children[choice].click()


def test_questions_have_buttons_and_the_last_answer_starts_the_analysis(form):
    form.offer("mine", people(a=spoilt(PRESSURE, 0), b=spoilt(SCALE, 9)))
    form.button.click()
    answer(form, 1, 1)
    assert form.report is None
    answer(form, 0, 0)
    assert form.report.rows_left_out == {"a": 16}
    assert form.choices.fields["amounts"].value == ("b",)


@pytest.mark.parametrize("kind", ["failures", "counts with any name", "visits with any name"])
def test_each_kind_of_answer_reaches_the_fit(form, kind):
    table, right = DOUBTFUL[kind]
    form.offer("mine", table)
    form.choices.target.value = "ill"
    form.button.click()
    buttons = form.questions.children[0].children[1].children
    answer(form, 0, next((i for i, b in enumerate(buttons) if "“m” counts" in b.description), 0))
    ((option, value),) = right.items()
    assert getattr(form.report.data.request, option) == value


def test_enter_reads_a_mended_file_and_a_changed_one_is_never_stale(form, tmp_path):
    (file := tmp_path / "t.csv").write_text("")
    form.path.value = str(file)
    assert "no rows" in form.preview.value
    customers().to_csv(file, index=False)
    form.path._handle_custom_msg({"event": "submit"}, [])
    assert "150 rows" in form.preview.value
    customers(90).to_csv(file, index=False)
    form.button.click()
    assert len(form.report.table) == 90 and "90 rows" in form.preview.value


def test_a_new_target_takes_the_report_away_and_messages_name_controls(form):
    form.offer("mine", customers())
    form.choices.formula.value = "city * income"
    form.button.click()
    assert "city:income" in form.report.tests.index
    form.choices.target.value, form.choices.formula.value = "city", ""
    assert (form.report, form.result.value) == (None, "")
    form.button.click()
    assert "for “Positive”" in form.result.value and "positive=" not in form.result.value


def test_any_code_can_be_a_category_and_any_gap_a_label(form):
    rows = "".join(f"{i % 9 + 1},{['NA', 'north'][i % 2]},{i % 5 > 1}\n" for i in range(200))
    form.load("t.csv", f"job,area,y\n{rows}".encode())
    form.reading.fields["missing"].value = "none"
    form.choices.fields["categories"].value = ("job",)
    form.button.click()
    assert (form.report.rows_used, len(form.report.coefficients)) == (200, 1 + 8 + 1)
