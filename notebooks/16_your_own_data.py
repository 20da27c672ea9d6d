# %% [markdown]
# # 16. Your own data
#
# Every table so far came clean, with its question attached. Yours will not. Two lines of Python will fit a model to it all the same. **Should you believe what comes out?**
#
# You will read a report, spoil it in three ways, and then make one from your own file. Allow about 45 minutes. In a hurry? Choose Run ▸ Run All Cells and scroll to "Your turn".

# %%
from io import BytesIO
from textwrap import fill

import numpy as np
import pandas as pd

import logreg_core as core
from logreg_lab import analyse, check, datasets, explore, read_table, tally
from logreg_lab.own_data import upload_form

# %% [markdown]
# ## A file as people save it
#
# A model needs one row for each example, and one column for each thing known about it. Here is a made-up file, as a spreadsheet in Paris or Berlin would save it.
#
# **Predict.** What stands between this and a table of numbers? Look for five things.

# %%
saved = b"""Field notes, second week

bird;mass (kg);nesting
A1;3,75;Yes
A2;4,2;no
A3;?;YES
A4;3,9;no
Weighed before feeding
"""
birds = read_table(BytesIO(saved))
print(*birds.attrs["notes"], sep="\n")
birds

# %% [markdown]
# <details><summary>Answer</summary>
#
# A title and a footnote, semicolons, decimal commas, a `?` for a **missing value**, and two spellings of yes. `read_table` dealt with the first four. The analysis will take Yes and YES as one label.
#
# Some files could be read in two ways: is 1.250 just over one, or over a thousand? Then `read_table` stops and asks.
#
# </details>

# %% [markdown]
# ## Read a report
#
# Male and female penguins look alike. Can measurements tell them apart? The column to predict is the **target**, and the value that counts as 1 is the **positive** one. We use three features of lesson 15's penguins.

# %%
penguins = datasets.penguins()
features = ["body_mass_g", "bill_depth_mm", "species"]
honest = analyse(penguins, "sex", features, positive="male")
honest

# %% [markdown]
# Put four questions to any report, in this order.
#
# 1. **Which rows were used?** All 333 here. If many were lost, the rest may not be typical.
# 2. **Does it beat the baseline?** That is the score with no features at all. If not, stop.
# 3. **Are there warnings?** None here. You will soon cause some.
# 4. **How wide are the intervals?** Only now read the effects.

# %% [markdown]
# `species` is a **category**: it holds words, which a slope cannot multiply. So it became two **dummy** columns of 0s and 1s, one for Chinstrap and one for Gentoo. Here are three birds as the model sees them.

# %%
honest.X.join(penguins.species).drop_duplicates("species")

# %% [markdown]
# An Adelie has 0 in both. It is the **baseline label**, with which the others are compared. A third dummy would add nothing, since it follows from these two.
#
# **Predict.** By the report's best estimate, a Gentoo's odds of being male are under a tenth of an Adelie's. Are most Gentoos female?

# %%
pd.crosstab(penguins.species, penguins.sex)

# %% [markdown]
# <details><summary>Answer</summary>
#
# No: about half are, as in every species. The report compares birds *of the same mass and bill depth*. Gentoos are large, so 4,500 g is heavy for an Adelie and light for a Gentoo. Each effect depends on what else is in the model.
#
# Notice the wide interval, too. Hardly any Gentoo has the build of an Adelie, so the comparison rests on little.
#
# </details>

# %% [markdown]
# **Exercise.** Make dummies yourself. Return a list with one 0/1 array for each label but the baseline, in alphabetical order. `np.unique(labels)` gives the labels in that order.

# %% exercise="dummies"
def dummies(labels, baseline):
    """For each label but the baseline, an array that is 1 in the rows that have it."""
    return ...

# %%
check("dummies", dummies)

# %% [markdown]
# ## A number that is not a number
#
# Old instruments and databases cannot leave a cell empty. They write a **missing-value code**, such as −999, or 0. Suppose the scales had failed for 12 of the 333 birds.
#
# **Predict.** `core.fit` takes every number at its word. Does the effect of mass grow, shrink or hardly change?

# %%
spoilt = honest.X.copy()
spoilt.loc[::30, "body_mass_g"] = -999

for name, X in [("clean", honest.X), ("with −999", spoilt)]:
    per_100_g = core.fit(X, honest.y).odds_ratios[1] ** 100
    print(f"{name:>9}: odds ratio {per_100_g:.2f} for 100 g")

# %% [markdown]
# <details><summary>Answer</summary>
#
# It nearly vanishes. Some of the 12 are male, and a steep curve would be very sure that so light a bird is female. To avoid that cost, the fit flattens.
#
# </details>

# %% [markdown]
# No penguin weighs −999 g, so `analyse` takes that number as missing, and says so. Marking the code as missing loses 12 rows and brings the effect back.

# %%
mended = analyse(penguins.assign(body_mass_g=spoilt.body_mass_g), "sex", features, "male")

print(fill(f"Warning: {mended.warnings[0]}", 100))
print(f"Odds ratio {mended.coefficients.odds_ratio['body_mass_g'] ** 100:.2f} for 100 g")

# %% [markdown]
# A code is not always so plain. A blood pressure of 0 is a gap, but 0 children is a fact. When `analyse` has a doubt like this, it stops and asks you. Here the scales wrote 0 instead. `try` and `except` let us print the question and carry on.

# %%
try:
    analyse(penguins.assign(body_mass_g=spoilt.body_mass_g.clip(0)), "sex", features, "male")
except ValueError as question:
    print(*(fill(line, 100) for line in str(question).splitlines()), sep="\n")

# %% [markdown]
# Gaps add up, because a row is used only if it has *every* feature.
#
# **Exercise.** A survey has 20 questions. Each is skipped by 5% of people, independently of the others. What share of the rows is complete? Give a number from 0 to 1, or the Python that works it out.

# %% exercise="complete_share"
complete_share = ...

# %%
check("complete_share", complete_share)

# %% [markdown]
# ## A column that knows the answer
#
# Lesson 10 warned of **leaks**: features that are only known once the outcome is. We make one up. Nine in ten females were later seen laying an egg.
#
# **Predict.** Cross-validation tests the model on rows that it has not seen. Will that expose the leak?

# %%
seen_laying = (penguins.sex == "female") & (penguins.index % 10 > 0)
leaky = analyse(penguins.assign(seen_laying=seen_laying), "sex", [*features, "seen_laying"], "male")

print(f"Accuracy {leaky.scores.model.accuracy:.1%}, up from {honest.scores.model.accuracy:.1%}")
print(fill(leaky.warnings[0], 100))

# %% [markdown]
# <details><summary>Answer</summary>
#
# No, it rewards it. The held-out rows have the leak too. A new bird on the scales will not, so the gain is worthless.
#
# This leak was blatant enough to cause separation, and so a warning. A milder one causes neither. Ask of each column: would I know this at the moment when I need the prediction?
#
# </details>

# %% [markdown]
# ## The mistake that no report can see
#
# Here are 100 simulated coin tosses, and 1,000 columns of pure noise. That is too many, so we keep the five that follow the coin most closely.
#
# **Predict.** What cross-validated accuracy will those five get?

# %%
random = np.random.default_rng(2)
noise = pd.DataFrame(random.normal(size=(2100, 1000))).add_prefix("noise")
heads = pd.Series(random.integers(2, size=2100))

best_five = noise[:100].corrwith(heads[:100]).abs().nlargest(5).index
lucky = analyse(noise[:100].assign(heads=heads), "heads", best_five)
fresh = lucky.predict(noise[100:]).probability >= 0.5

print(f"Cross-validated: {lucky.scores.model.accuracy:.0%}")
print(f"On 2,000 fresh tosses: {(fresh == heads[100:]).mean():.0%}")

# %% [markdown]
# <details><summary>Answer</summary>
#
# Far above a half, though nothing can predict a coin. Among 1,000 columns, some match these tosses by luck. We chose them using *all* 100 rows, so no fold was truly unseen. That is **selection bias**, and the intervals are spoilt as well.
#
# You do the same, more slowly, when you try features until the report looks good. Choose them first, or lock some rows away until the end.
#
# </details>

# %% [markdown]
# ## Your turn
#
# Choose a CSV, Excel, Stata, SPSS or JSON file, or type its path. Pick a target, press **Analyse**, and answer any question that appears. Your file goes only to the computer that runs this notebook, and is never changed. With no file, the form uses the penguins.
#
# If each row stands for many people, or several rows belong to one person, say so under **More options**.

# %%
form = upload_form(penguins)
form

# %% [markdown]
# Or do the same in code, by giving a path and a target here. Whenever you have a new report, from the form or from a path, run the cells from this one down.

# %%
path, target, positive = None, None, None  # such as "customers.csv", "Churn", "Yes"

if path:
    report = analyse(read_table(path), target, positive=positive)
elif form.report or form.is_untouched:
    report = form.report or honest
else:
    raise RuntimeError("The form has no report yet. Press Analyse, then run this cell again.")

table, (X, y, held_out) = report.table, report.individuals()
whose = "the penguins'" if report is honest else "your"
report if path else f"Using {whose} report on {report.target}, from {report.rows_used:,} rows."

# %% [markdown]
# ### Explore it
#
# The explorers take any columns, and show your positive value as 1. Here is lesson 1's, on the feature that moves your model's score most. Alone, it may tell another story than it does beside the others.

# %%
strongest = report.strongest(2)
explore.curve(X[strongest[0]], y)

# %% [markdown]
# Lesson 6's explorer shows the strongest two together. Would a straight boundary do, or do you need lesson 14's curves?

# %%
explore.boundary(X[strongest], y) if len(strongest) == 2 else "This needs two features."

# %% [markdown]
# The report cuts at 0.5, which may not suit you. Lesson 11's dashboard uses each row's held-out probability. What does a miss cost you, compared with a false alarm?

# %%
explore.threshold_dashboard(y, held_out)

# %% [markdown]
# ### Predict new rows
#
# New rows need the same features, in the same units. Three old rows stand in for them here: put `read_table("new.csv")` in their place. A row with a gap, an unknown label or an extreme value gets a remark.

# %%
new_rows = table.head(3)
report.predict(new_rows).round(3)

# %% [markdown]
# ### Take it with you
#
# You do not need this course to repeat the fit. These lines do it in scikit-learn, starting from your file if you gave one. For intervals and p-values, ask for `report.code("statsmodels")` or `report.code("R")`.

# %% tags=["nbval-ignore-output"]
print(report.code())

# %% [markdown]
# Give a name to save the report as one web page, and the predictions for `new_rows` as a CSV file. For every row of your own table, leave `new_rows` out. Neither will replace a file that is already there.

# %%
name = None  # such as "churn"

if name:
    print(report.save(f"{name}_report.html"))
    print(report.save_predictions(f"{name}_predictions.csv", new_rows))

# %% [markdown]
# ## What a report cannot do
#
# - **It cannot see what no column records.** If several rows are one patient's and no column says so, the intervals are too narrow and the scores too good.
# - **It ignores time.** To judge a forecast, fit on the past and test on the future, as in lesson 7.
# - **It does not know who is absent.** A model of those who answered a survey says little about those who did not.
# - **It does not say what is fair.** A model of past decisions learns their prejudices. If it will affect people, check its errors for each group.

# %% [markdown]
# ## Quiz
#
# Choose an answer, then open it.
#
# **1. You predict who will cancel a subscription, and get a cross-validated AUC of 0.999. What do you do first?**
#
# <details><summary>Use it: cross-validation has shown that it works</summary>
#
# No. A leak is in the held-out rows too.
#
# </details>
# <details><summary>Ask when each column was filled in</summary>
#
# Yes. People are not that predictable. Look for something like "reason for leaving".
#
# </details>
# <details><summary>Add a penalty, because it is overfitting</summary>
#
# No. Overfitting makes held-out scores worse, not better.
#
# </details>

# %% [markdown]
# **2. A column `region` holds 1 for north, 2 for south and 3 for west. How should it go in?**
#
# <details><summary>As it is, since it is already a number</summary>
#
# No. One slope would force south to lie halfway between north and west.
#
# </details>
# <details><summary>As three dummies, one for each region</summary>
#
# No. They always add to 1, which repeats the intercept. No single fit would be best.
#
# </details>
# <details><summary>As two dummies, with one region as the baseline</summary>
#
# Yes. Pass `categories=["region"]`. The choice of baseline changes the odds ratios, but not the predictions.
#
# </details>

# %% [markdown]
# **3. You try 40 sets of features, and keep the one with the best cross-validated accuracy: 81%. What should you expect on new rows?**
#
# <details><summary>Probably less than 81%</summary>
#
# Yes. The winner won partly by luck, and the luck will not come again.
#
# </details>
# <details><summary>81%, since every score came from held-out rows</summary>
#
# No. Those rows helped to choose the winner, so they are no longer unseen.
#
# </details>
# <details><summary>More than 81%, since the final fit uses every row</summary>
#
# No. More rows do help a little, but picking the best of 40 usually flatters by more.
#
# </details>

# %%
tally(16)

# %% [markdown]
# **That is the course.** You began with seven students and a curve. You can now derive the model, write it, test it and doubt it. [The map](00_start_here.ipynb) leads back to any lesson.
