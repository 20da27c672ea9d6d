# %% [markdown]
# # 5. Gradient ascent and descent
#
# In lesson 4 you hunted for the lowest cost by eye, on a map. A computer has no eyes, and with 30 features nobody could draw the map. **How do you find the bottom of a valley that you cannot see?**
#
# You feel which way the ground slopes, take a step down, and repeat. No calculus is assumed: we build the little that we need. Allow about 45 minutes.

# %%
import numpy as np

import logreg_core as core
from logreg_lab import check, datasets, explore, tally

students = datasets.twenty_students()
hours, passed = students.hours, students.passed

# %% [markdown]
# ## Which way is down?
#
# Here are the 20 made-up students again. Stand at $\beta_0 = -4$ and $\beta_1 = 1$. To learn which way is down, nudge $\beta_1$ a little, and divide the rise in the cost by the size of the nudge.

# %%
for nudge in [0.5, 0.1, 0.001, 0.00001]:
    rise = core.cost([-4, 1 + nudge], hours, passed) - core.cost([-4, 1], hours, passed)
    print(f"nudge {nudge:.5f}: rise ÷ nudge = {rise / nudge:.3f}")

# %% [markdown]
# As the nudge shrinks, the answer settles at −0.700. That is the slope of the cost here, also called its **derivative**. It is negative, so raising $\beta_1$ lowers the cost.
#
# **Predict,** then try. What is the cost's slope at the very bottom? What is its sign at $\beta_1 = 3$, and which way should you move from there?

# %%
explore.cost_slope(hours, passed, intercept=-4)

# %% [markdown]
# <details><summary>Answer</summary>
#
# At the bottom, near $\beta_1 = 1.48$, the green line is level and the slope is 0. At 3 it is positive, so you should lower $\beta_1$. On both sides the rule is the same: *move against the sign of the slope*. Shrink the nudge, and the title comes to agree with the slope in the caption.
#
# </details>

# %% [markdown]
# We write this slope $\partial J / \partial \beta_1$, and read it as "how fast the cost $J$ changes as $\beta_1$ alone changes". The intercept has one too. The list of them, one for each coefficient, is the **gradient**, $\nabla J$ ("grad J").

# %% [markdown]
# ## Every example pulls
#
# Nudging works, but it means working out the whole cost again for every coefficient. There is a short cut, which we will look at first and then earn.
#
# Picture each student tugging the curve towards their own label, with a force of $y - p$. That is their pull on $\beta_0$. Their pull on $\beta_1$ is $(y - p)\,x$, since a large $x$ is a long lever.

# %% [markdown]
# **Predict.** At the best fit, does every student stop pulling? To find out, keep moving each slider the way that its mean pull points: up for plus, down for minus.

# %%
explore.pulls(hours, passed)

# %% [markdown]
# <details><summary>Answer</summary>
#
# No. Near $\beta_0 = -4.1$ and $\beta_1 = 1.51$, the student who failed after 3.5 hours still pulls hard. But the pulls *cancel*, and both means are about 0. The best fit is a tug of war that has come to a standstill. If you found it slow to get there, so will the computer.
#
# </details>

# %% [markdown]
# ## Why the pull is the slope
#
# Take one student, who studied $x = 3$ hours and failed. A nudge to $\beta_1$ reaches her cost, which we call $c$, along a chain of three links:
#
# $$\beta_1 \;\longrightarrow\; \text{score } z \;\longrightarrow\; \text{probability } p \;\longrightarrow\; \text{cost } c$$
#
# If one gear turns a second 3 times as fast, and that turns a third 2 times as fast, the third turns 6 times as fast as the first. *Along a chain, slopes multiply.* This is the **chain rule**.


# %%
def chain(beta1):
    z = -4 + beta1 * 3
    p = core.sigmoid(z)
    return np.array([z, p, -np.log(1 - p)])


nudge = 0.000001
z, p, c = chain(1.5)
rise_z, rise_p, rise_c = chain(1.5 + nudge) - chain(1.5)

print(f"The three links: {rise_z / nudge:.3f} × {rise_p / rise_z:.3f} × {rise_c / rise_p:.3f}")
print(f"The whole chain: {rise_c / nudge:.3f}, where p = {p:.3f}")

# %% [markdown]
# Each link has a formula. **The first link** is the score, $z = \beta_0 + \beta_1 x$. Add 1 to $\beta_1$ and the score gains $x$, so the slope is $x$. For her, that is 3.
#
# **The second link** is the sigmoid. Its slope is $p(1 - p)$: steepest in the middle, and nearly flat at both ends. For her, $0.622 \times 0.378 = 0.235$.
#
# <details><summary>Where does that come from?</summary>
#
# Lesson 2 showed that the score is the log-odds: $z = \ln p - \ln(1 - p)$.
#
# Now one fact about logs. Raise a number by 1%, and its natural log rises by very nearly 0.01. So nudging any $u$ raises $\ln u$ by the nudge divided by $u$: *the slope of $\ln u$ is $1/u$*.
#
# Nudge $p$ up. Then $\ln p$ rises at $1/p$. And $1 - p$ goes down, so $-\ln(1 - p)$ rises at $1/(1 - p)$. Together, $z$ rises at
#
# $$\frac{1}{p} + \frac{1}{1 - p} = \frac{1}{p(1 - p)}$$
#
# If $z$ moves that many times as fast as $p$, then $p$ moves $p(1 - p)$ times as fast as $z$.
#
# </details>

# %% [markdown]
# **The third link** is the cost. The slope of $\ln u$ is $1/u$, so a fail's cost, $-\ln(1 - p)$, has slope $1/(1 - p)$. For her, that is 2.649. A pass's cost, $-\ln p$, has slope $-1/p$.
#
# Multiply the three links, and nearly everything cancels:
#
# $$\begin{aligned} \text{a fail } (y = 0): \quad & x \cdot p(1 - p) \cdot \frac{1}{1 - p} = (p - 0)\,x \\ \text{a pass } (y = 1): \quad & x \cdot p(1 - p) \cdot \frac{-1}{p} = (p - 1)\,x \end{aligned}$$

# %% [markdown]
# Both say $(p - y)\,x$. We call $p - y$ the example's **error**. For $\beta_0$ the first link is 1 in place of $x$. And since $J$ is the mean of the students' costs, its slopes are the means of theirs:
#
# $$\frac{\partial J}{\partial \beta_0} = \text{mean of } (p - y) \qquad \frac{\partial J}{\partial \beta_1} = \text{mean of } (p - y)\,x$$
#
# These are the mean pulls with the sign reversed: the gradient points uphill, and the examples pull downhill.

# %% [markdown]
# Does the formula give the −0.700 that we found by nudging? Comparing the two is called a **gradient check**, and it catches most slips.

# %%
errors = core.probability([-4, 1], hours) - passed
print(f"Along β0: {np.mean(errors):.3f}. Along β1: {np.mean(errors * hours):.3f}.")

# %% [markdown]
# **Exercise.** A student studied 2 hours and passed, though the curve gave him only $p = 0.3$. What is the slope of his cost along $\beta_1$?

# %% exercise="slope_of_his_cost"
slope_of_his_cost = ...

# %%
check("slope_of_his_cost", slope_of_his_cost)

# %% [markdown]
# ## All the coefficients at once
#
# Twice now we have multiplied in pairs and added up: coefficients with inputs to get a score, and errors with inputs to get a slope. numpy writes "multiply in pairs and add" as `@`.

# %%
beta = np.array([-4, 1.5])
print(f"{beta @ [1, 3]} is the same as {-4 * 1 + 1.5 * 3}")

# %% [markdown]
# That was her score. The 1 is a trick: give the intercept an input that is always 1, and it needs no special treatment.
#
# A table of numbers is a **matrix**. With a matrix on its left, `@` does the same for each row. Here are three students, with a column of ones stuck on the front.

# %%
X1 = np.column_stack([np.ones(3), [1, 3, 4]])
print("rows:  ", X1.tolist())
print("scores:", (X1 @ beta).tolist())

# %% [markdown]
# For the gradient we need to pair the errors with each *column*. The **transpose**, `X1.T`, turns columns into rows, so `@` can do that too. Suppose the three errors are 0.1, 0.6 and −0.1.

# %%
print("columns:", X1.T.tolist())
print("totals: ", (X1.T @ [0.1, 0.6, -0.1]).round(2).tolist())

# %% [markdown]
# Check the second by hand: $1 \times 0.1 + 3 \times 0.6 - 4 \times 0.1 = 1.5$. Divide the totals by the number of examples, $n$, and you have the gradient. With $X_1$ for the matrix and $\top$ for the transpose:
#
# $$\nabla J = \frac{1}{n} X_1^\top (p - y)$$
#
# More features only add more columns, so this one line serves for any number of them.

# %% [markdown]
# **Exercise.** Put the pieces together. `X` has a row for each example and a column for each feature, but no column of ones. You may use `core.sigmoid`.


# %% exercise="gradient"
def gradient(beta, X, y):
    """The cost's slope along each coefficient, the intercept first."""
    return ...


# %%
check("gradient", gradient)

# %% [markdown]
# Here are the pulls again. The gradient is minus the mean pull, so the dotted lines draw minus your gradient. If it is right, they lie on the green lines wherever you put the sliders. Run the cell again whenever you change your code.

# %% tags=["uses-your-code"]
explore.pulls(hours, passed, gradient)

# %% [markdown]
# ## Walk downhill
#
# Start with every coefficient at 0. Move a little way against the gradient, work out the gradient at the new spot, and repeat. This is **gradient descent**. The arrow means "is replaced by":
#
# $$\beta \leftarrow \beta - \alpha \, \nabla J$$
#
# The **learning rate** $\alpha$ ("alpha") is ours to choose. If $\beta_1$ is 1, its slope is −0.7 and $\alpha$ is 0.1, the new $\beta_1$ is $1 + 0.07$.

# %% [markdown]
# Press **Play**, or go one step at a time with **+1**. The curve on the left follows the dot on the map.
#
# **Predict.** Which rate has the lowest cost after 200 steps: 0.01, 1 or 10? Put the step at 200 and sweep the rate. At the highest rate, do the coefficients fly off to infinity?

# %%
explore.descent(hours, passed)

# %% [markdown]
# <details><summary>Answer</summary>
#
# - **0.01 crawls.** Every step helps, but after 200 the cost is still 0.61.
# - **1 converges,** which means that it settles at the bottom, 0.40. It overshoots a few times first.
# - **10 bounces.** Each step leaps the valley and lands on the far wall. That begins at a rate a little below 2, and the higher the rate, the wider the bounce.
#
# Nothing reaches infinity. An error is never more than 1 in size, so the gradient has a limit, and so has the length of a step.
#
# </details>

# %% [markdown]
# A rising cost is how you spot a rate that is too high. So is a cost of `nan` in code of your own: a wild step makes $p$ round to exactly 1, as in lesson 4. Lower the rate before you doubt your formula.

# %% [markdown]
# **Exercise.** Write one step. `beta` and `grad` are arrays of the same length.


# %% exercise="descent_step"
def descent_step(beta, grad, rate):
    """The coefficients after one step downhill."""
    return ...


# %%
check("descent_step", descent_step)

# %% [markdown]
# Your function takes every step in the next figure. Run its cell again whenever you change your code, and press play.
#
# **Predict.** Once it is right, swap its sign on purpose. Where does the dot go, and will it ever stop?

# %% tags=["uses-your-code"]
explore.descent(hours, passed, descent_step)

# %% [markdown]
# <details><summary>Answer</summary>
#
# It climbs straight off the map, and the cost rises on every step. The curve sinks until it is certain that everyone fails. It never stops, because the cost has a bottom but no top. If your cost rises steadily even at a tiny rate, look for a wrong sign.
#
# </details>

# %% [markdown]
# ## Ascent is the same walk
#
# Many texts climb lesson 3's log-likelihood $\ell$ instead, *adding* the mean pull at each step. That is **gradient ascent**. But the cost is $-\ell / n$, so their hill is our valley upside down, and adding $y - p$ is subtracting $p - y$.

# %%
beta = np.zeros(2)
for _ in range(200):
    gaps = passed - core.probability(beta, hours)
    beta = beta + 1.0 * np.array([np.mean(gaps), np.mean(gaps * hours)])

print("ascent: ", beta.round(4).tolist())
print("descent:", core.gradient_descent(hours, passed, rate=1.0, steps=200).beta.round(4).tolist())

# %% [markdown]
# One path, with two names. In the first descent figure, choose **ascent**: the chart on the right turns over, and nothing else moves. A text that climbs the *total* log-likelihood takes the same steps too, with a rate $n$ times smaller.

# %% [markdown]
# ## Two features
#
# Lesson 3's 17 made-up applicants each have a GPA (grade point average) *and* an exam mark. To use both, give each its own slope:
#
# $$z = \beta_0 + \beta_1 \cdot \text{gpa} + \beta_2 \cdot \text{exam}$$
#
# The sigmoid, the cost and the gradient stay as they are. `X` now has two columns, and `beta` has three entries.

# %%
applicants = datasets.applicants()
X, admitted = applicants[["gpa", "exam"]], applicants.admitted
applicants.head(3)

# %% [markdown]
# The picture changes, though. Each feature takes an axis, and only the marker shows the label. The boundary, where $z = 0$, is now a line. Lesson 6 is all about that line.
#
# **Predict.** Will some rate do as well here as 1 did for the students? Try all four, leaving the tick box alone.

# %%
explore.descent_on_plane(X, admitted)

# %% [markdown]
# <details><summary>Answer</summary>
#
# None does. At 0.001 the cost creeps from 0.693 to 0.690 in 200 steps, when 0.172 is possible. At 0.01 and above it bounces. Exam marks near 90 are such long levers that any rate gentle enough for $\beta_2$ barely moves the other two coefficients.
#
# </details>

# %% [markdown]
# The cure is to **standardise** each feature: subtract its mean, then divide by its **standard deviation**, which measures how far values typically lie from their mean. Every feature then sits around 0, with a spread of 1. Lesson 9 shows why that helps so much.

# %%
gpa = X.gpa.to_numpy()
print(f"GPA has mean {gpa.mean():.2f} and standard deviation {gpa.std():.2f}.")
print(f"John's {gpa[0]} becomes {(gpa[0] - gpa.mean()) / gpa.std():.2f}.")

# %% [markdown]
# Go back to the figure, tick **standardise**, choose a rate of 1 and play it. The cost falls smoothly to 0.181.
#
# **Exercise.** A new applicant must be measured with the same ruler as the **training** examples, the ones that the model was fitted to. Standardise `X_new` accordingly. For a matrix, `.mean(axis=0)` gives one mean for each column.


# %% exercise="standardize"
def standardize(X_train, X_new):
    """X_new, in standard deviations from the means of X_train's columns."""
    return ...


# %%
check("standardize", standardize)

# %% [markdown]
# ## Will Sarah get in?
#
# Sarah has a GPA of 4.3 and an exam mark of 79. Here is a model for the raw features whose coefficients were tuned by hand, and what it makes of her.

# %%
sarah = np.array([[4.3, 79]])
by_hand = [-109.99, 10.655, 0.821]
chance = core.probability(by_hand, sarah)[0]
print(f"Cost {core.cost(by_hand, X, admitted):.3f}. Sarah's chance: {chance:.3f}")

# %% [markdown]
# **Predict.** Can four lines of gradient descent beat it? Then make the fit your own: delete `core.` before `standardize` and `gradient`, and take the step with your `descent_step`. The numbers should not change.

# %%
X_train, y = X.to_numpy(), admitted.to_numpy()
scaled = core.standardize(X_train, X_train)

beta = np.zeros(3)
for _ in range(5000):
    grad = core.gradient(beta, scaled, y)
    beta = beta - 1.0 * grad

chance = core.probability(beta, core.standardize(X_train, sarah))[0]
print(f"Cost {core.cost(beta, scaled, y):.3f}. Sarah's chance: {chance:.3f}")

# %% [markdown]
# <details><summary>Answer</summary>
#
# Yes, narrowly: 0.172 against 0.176, with no tuning but the rate. Both models would admit Sarah. Yet two fits that are almost equally good give her 0.665 and 0.744, so 17 applicants do not pin her chance down. Lesson 13 measures that doubt.
#
# </details>

# %% [markdown]
# ## What descent cannot do
#
# - **It cannot choose its rate.** Standardise, try 1 or 0.1, and always look at the cost step by step.
# - **It does not know when it has arrived.** A cost that barely changes may only be crawling. At the bottom, the gradient is 0.
# - **It cannot find a bottom that is not there.** On lesson 1's seven students it would steepen the curve for ever.
#
# It cannot be trapped in the wrong valley, though. As lesson 4 showed, log loss has only one.

# %% [markdown]
# ## Quiz
#
# Choose an answer, then open it.
#
# **1. The cost goes 0.69, 1.42, 2.47, 1.10, 2.21, and keeps jumping about. What should you try first?**
#
# <details><summary>Another start, to escape a local minimum</summary>
#
# No. Log loss has one valley, and a run that was stuck would have a steady cost.
#
# </details>
# <details><summary>More steps, to give it time to settle</summary>
#
# No. A run that keeps leaping the valley can do so for ever.
#
# </details>
# <details><summary>A lower learning rate</summary>
#
# Yes. The steps are overshooting. With a wrong sign, the cost would rise every time.
#
# </details>

# %% [markdown]
# **2. One program climbs the mean log-likelihood, and another descends the cost, from the same start at the same rate. How do they compare?**
#
# <details><summary>They visit exactly the same coefficients</summary>
#
# Yes. One quantity is minus the other, and the step has the opposite sign too.
#
# </details>
# <details><summary>They reach the same answer by different routes</summary>
#
# No. Even the routes are the same, step for step.
#
# </details>
# <details><summary>Their coefficients have opposite signs</summary>
#
# No. The two changes of sign cancel.
#
# </details>

# %% [markdown]
# **3. The gradient is 0. What do you know?**
#
# <details><summary>Every example is predicted correctly</summary>
#
# No. At the students' best fit, several are still on the wrong side.
#
# </details>
# <details><summary>The examples' pulls cancel, and no other coefficients cost less</summary>
#
# Yes. The ground is level, and for log loss that happens only at the bottom.
#
# </details>
# <details><summary>The cost is 0</summary>
#
# No. The cost's *slope* is 0. Its height there is 0.40 for the students.
#
# </details>

# %%
tally(5)

# %% [markdown]
# **Next:** [lesson 6](06_the_decision_boundary.ipynb) steers that line through thousands of board games.
