# %% [markdown]
# # Start here
#
# Logistic regression turns what you know about something into the probability of a yes: will this student pass, will it rain, is this tumour benign? In each of these lessons you move a picture, work out the maths behind it, write that in Python and have it checked.
#
# You need a little Python and school algebra. Nothing else is assumed.

# %% [markdown]
# ## Check that it works
#
# Choose **Run ▸ Run All Cells** from the menu, then drag the β0 slider below.

# %%
from logreg_lab import datasets, explore, tally

students = datasets.twenty_students()
explore.cost_landscape(students.hours, students.passed)

# %% [markdown]
# If the curve and the dot move, you are ready. These are 20 made-up students, and the curve is a guess at their chance of passing. Can you make the circles, which measure its mistakes, as small as possible? By lesson 5 you will have written the program that does it.
#
# <details><summary>Nothing moves</summary>
#
# A notebook opens with still pictures, and comes alive when you run it. If you ran it and there are no sliders, reload the page and run it again. If Python cannot find `logreg_lab`, start Jupyter with `logreg-lab` or `make lab`, so that it uses the Python that the course is installed in.
#
# </details>

# %% [markdown]
# ## How a lesson works
#
# - **Predict** asks you to commit to a guess before you move anything. The answer is folded just below.
# - **Exercise** cells hold a `...` for you to replace. The check underneath names your mistake, if you made one, and has hints and a solution. You can skip any of them.
# - Every figure works from the keyboard. Tab to a slider, or to a figure that can be dragged, and use the arrow keys. **Reset** puts it back.
# - **Ctrl+S** (⌘S on a Mac) saves your work. When you come back, your answers are still there, but Python has forgotten them. Choose **Run ▸ Run All Cells**, and carry on.
# - These notebooks are your own copy, so change anything. To get a fresh lesson, rename yours and start `logreg-lab` again.

# %% [markdown]
# ## The lessons
#
# Each runs on its own, and takes 40 to 45 minutes. Lesson 13 takes an hour.
#
# <!-- lessons: written by `make notebooks` -->
#
# | Part I: the model | The question |
# |---|---|
# | [1. The S-curve](01_the_s_curve.ipynb) | How do hours of study become a chance of passing? |
# | [2. Odds and log-odds](02_odds_and_log_odds.ipynb) | What does a coefficient mean? |
# | [3. Likelihood](03_likelihood.ipynb) | Which of two curves fits better? |
# | [4. The cost](04_the_cost.ipynb) | How much should a mistake cost? |
# | [5. Gradient ascent and descent](05_gradient_descent.ipynb) | How does a computer find the best curve? |
# | [6. The decision boundary](06_the_decision_boundary.ipynb) | What changes with two features? |
# | [7. Will it rain tomorrow?](07_will_it_rain.ipynb) | Is the forecast any good? |
# | [8. Build a classifier](08_build_a_classifier.ipynb) | Can you write the whole thing? |
#
# | Part II: using it well | The question |
# |---|---|
# | [9. Scaling and Newton's method](09_scaling_and_newton.ipynb) | Why is descent slow, and what is faster? |
# | [10. Separation and regularisation](10_separation_and_regularisation.ipynb) | What if there is no best fit? |
# | [11. Thresholds, ROC and F1](11_thresholds_roc_f1.ipynb) | Where should you draw the line? |
# | [12. Can you trust the probability?](12_calibration.ipynb) | Does 70% mean 70%? |
# | [13. How sure are we?](13_how_sure_are_we.ipynb) | What would other data have said? |
# | [14. Curved boundaries and neural networks](14_curved_boundaries.ipynb) | What if no line will do? |
# | [15. More than two classes](15_more_than_two_classes.ipynb) | Which of three species is it? |
# | [16. Your own data](16_your_own_data.ipynb) | What does your table say? |
#
# <!-- end -->

# %% [markdown] tags=["progress"]
# ## How far you have got
#
# Each check remembers your latest answer, even after you close Jupyter. Choose **Run ▸ Run All Cells** to bring this up to date.

# %%
tally()

# %% [markdown]
# ## Three routes
#
# - **One hour.** Lesson 1, then the figures and Predict questions of lesson 4. You will know what the model is, and what fitting it means.
# - **One day.** Lessons 1 to 6, then 11 and 16. You will have written the fit yourself, and used it on a table of your own.
# - **All of it.** In order, four lessons a week for four weeks.
