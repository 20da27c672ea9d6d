"""Lesson 3's numbers, and its explorers against independent references."""

import numpy as np
import pytest
from scipy.special import expit
from scipy.stats import bernoulli

import logreg_core as core
from logreg_lab import check, datasets, explore
from logreg_lab.course.lesson_03._likelihood_plot import from_log
from tests.lessons.prose import Prose

prose = Prose(3)
APPLICANTS = datasets.applicants()
GPA, Y = APPLICANTS.gpa, APPLICANTS.admitted
X = GPA - prose.number("is the GPA minus {}.")
CAUTIOUS = [0, prose.number("cautious, with a slope of {}.")]
BOLD = [0, prose.number("bold, with a slope of {}.")]
PEAK = r"near $\beta_0 = {}$ and $\beta_1 = {}$"


def bars(beta):
    return bernoulli.pmf(Y, expit(beta[0] + beta[1] * X))


def test_the_bold_curve_has_taller_bars_and_a_lower_likelihood():
    for beta in (CAUTIOUS, BOLD):
        prose.says("calls {} of the {} correctly", (core.predict(beta, X) == Y).sum(), len(Y))
    prose.says("{} bars are taller", (bars(BOLD) > bars(CAUTIOUS)).sum())
    shortest = prose.number("Amara and Mateo were each given only {},")
    assert APPLICANTS.name[bars(BOLD).round(3) == shortest].tolist() == ["Amara", "Mateo"]
    gap = core.log_likelihood(CAUTIOUS, X, Y) - core.log_likelihood(BOLD, X, Y)
    prose.says("one is {} times the other", np.exp(gap))
    prose.says("can come out in {} ways", 2 ** len(Y))
    john, bob = bars(CAUTIOUS)[:2]
    prose.says("Bob has a GPA of {}, and was admitted. John has {},", GPA[1], GPA[0])
    prose.says("gives {} × {} = {} to", bob, john, bob * john)


def test_the_peak():
    best, guessing = core.fit(X, Y), 0.5 ** len(Y)
    prose.says(PEAK, *best.beta)
    prose.says("Yes, at {}. A larger", best.beta[1])
    likelihood = np.exp(best.log_likelihood)
    prose.says("The best curve has a likelihood of {}.", likelihood)
    prose.says("everyone gives {}, which is {} times less", guessing, likelihood / guessing)
    prose.says("{} were admitted and {} refused", Y.sum(), (1 - Y).sum())


@pytest.mark.parametrize("curve", ["cautious", "bold", "best"])
def test_the_bars_and_their_product(curve):
    cautious, bold = prose.numbers("the product falls from {} to {}.")
    beta, product = {
        "cautious": (CAUTIOUS, cautious),
        "bold": (BOLD, bold),
        "best": (prose.numbers(PEAK), prose.number("{}, near")),
    }[curve]
    figure = explore.likelihood_bars(GPA, Y, names=APPLICANTS.name, rival=CAUTIOUS)
    figure.set(beta0=beta[0], beta1=beta[1])
    ax = figure.figure.axes[1]
    assert ax.get_title("left") == f"product {np.format_float_positional(product)}"
    assert product == pytest.approx(bars(beta).prod(), rel=3e-3)
    names = [label.get_text() for label in ax.get_xticklabels()]
    tops = np.vstack([line.get_xydata()[1::3] for line in ax.lines[:2]])
    drawn = {names[int(place)]: height for place, height in tops}
    assert drawn == pytest.approx(dict(zip(APPLICANTS.name, bars(beta), strict=True)))


def test_too_few_names_are_refused():
    with pytest.raises(ValueError, match="names has 2 values"):
        explore.likelihood_bars(GPA, Y, names=["John", "Bob"])


def test_copies_underflow_the_likelihood_and_not_its_log():
    figure, best = explore.likelihood_peak(GPA, Y), core.fit(X, Y).beta
    for copies in (1, prose.number("With {} copies of"), prose.number("happens with {} copies")):
        figure.set(beta1=2, copies=copies)
        expected = copies * np.log(bars([best[0], 2])).sum()
        assert (
            f"ln L = −{-expected:.2f}. The peak is at β1 = {prose.numbers(PEAK)[1]}"
            in figure.caption
        )
        assert figure.figure.axes[0].lines[0].get_ydata().any() == (copies < 100)


def test_separable_data_have_no_peak():
    students = datasets.study_hours()
    assert "no peak" in explore.likelihood_peak(students.hours, students.passed).caption


@pytest.mark.parametrize(
    ("power", "text"),
    [(0, "1"), (-3.5, "0.000316"), (-1000.5, "3.2 × 10⁻¹⁰⁰¹"), (-8.001, "1.0 × 10⁻⁸")],
)
def test_a_number_is_written_from_its_log(power, text):
    assert from_log(power * np.log(10)) == text


def test_other_right_answers_pass():
    assert check("chances", lambda y, p: y * p + (1 - y) * (1 - p)).passed
    assert check("likelihood", lambda y, p: bernoulli.pmf(y, p).prod()).passed
    assert check("log_likelihood", lambda y, p: bernoulli.logpmf(y, p).sum()).passed
    assert check("best_single_p", 0.47).passed
