# %% [markdown]
# # 9. Scaling and Newton's method
#
# In lesson 5, gradient descent took a couple of hundred steps to fit two coefficients to 20 students. Statistics packages need about five. **Why is descent so slow, and what do they know that it does not?**
#
# You will reshape the valley, meet three other ways down it, and race them. Allow about 45 minutes.

# %%
import numpy as np

import logreg_core as core
from logreg_lab import check, datasets, explore, tally

students = datasets.twenty_students()
hours, passed = students.hours, students.passed

# %% [markdown]
# ## A long, narrow valley
#
# Start at the best fit, and walk a distance of 1 in two different directions. First raise both coefficients, mostly the slope. Then raise the slope a little while lowering the intercept.

# %%
best = core.fit(hours, passed).beta
for name, move in [("across", [0.32, 0.95]), ("along", [-0.95, 0.32])]:
    rise = core.cost(best + move, hours, passed) - core.cost(best, hours, passed)
    print(f"{name} the valley, the cost rises by {rise:.3f}")

# %% [markdown]
# Every student's hours are positive, so raising either coefficient raises every score. Raise both and the curve is ruined. Raise one and lower the other, and the changes nearly cancel.
#
# One learning rate must serve both directions. The steep walls force it to be small, and then progress along the gentle floor is a crawl.

# %% [markdown]
# ## Turn it into a bowl
#
# The valley's shape depends on how we measure the feature. The sliders replace $x$ by $(x - \text{subtract}) / \text{divide}$. Descent then takes 40 steps at a safe rate, one that is sure never to raise the cost.

# %% [markdown]
# **Predict,** then try.
#
# 1. The hours have mean 2.79 and standard deviation 1.47. Which will help more: subtracting the first, or dividing by the second?
# 2. With the mean subtracted, divide by 0.2, as if time were counted in fifths of an hour. What happens?
# 3. Can any setting lower the *best possible* cost?

# %%
explore.valley(hours, passed)

# %% [markdown]
# <details><summary>Answer</summary>
#
# 1. Subtracting, here. It removes the tilt, and the valley goes from nearly 9 times as long as wide to almost round. With values on both sides of 0, a change of slope lifts one end of the curve and lowers the other, which no change of intercept can undo.
# 2. A narrow valley again, now lying level. Large values make the cost very sensitive to $\beta_1$. Any spread near 1 gives a fair bowl, and hours happen to have one already. Lesson 6's counts of owners, which run into thousands, do not.
# 3. No. The dotted line stays at 0.4015. The same curves are on offer, under different coefficients.
#
# </details>

# %% [markdown]
# So standardising does two jobs. **Centring**, subtracting the mean, untangles each slope from the intercept. **Scaling**, dividing by the spread, makes the directions about equally steep. Neither changes the best fit's predictions.

# %%
scaled = core.standardize(hours)
best_scaled = core.fit(scaled, passed).beta
for name, beta, x in [("raw", best, hours), ("standardised", best_scaled, scaled)]:
    p = core.probability(beta, x)
    print(f"{name:>12}: β = {beta.round(3).tolist()}, last student's p = {p[-1]:.4f}")

# %% [markdown]
# The standardised slope is in log-odds per standard deviation. To report it per hour, multiply out the brackets. Take a mean of 3, a spread of 2 and coefficients of 1 and 4:
#
# $$z = 1 + 4 \cdot \frac{x - 3}{2} = -5 + 2x$$
#
# **Exercise.** Do that for any number of features. `mean` and `spread` have an entry for each. `beta[1:]` is all the slopes, and `np.append(a, b)` joins numbers or arrays into one array.


# %% exercise="original_units"
def original_units(beta, mean, spread):
    """Coefficients for (X - mean) / spread, rewritten as coefficients for X."""
    return ...


# %%
check("original_units", original_units)

# %% [markdown]
# ## Cheaper steps: stochastic descent
#
# The gradient is a mean over all the examples. With a million of them, why not ask a few, as an opinion poll does? **Stochastic gradient descent** takes each step from a fresh random **batch**. ("Stochastic" means random.)
#
# Here is the cost's slope along $\beta_1$ at the start, according to five batches of four students.

# %%
batches = np.random.default_rng(0).permutation(20).reshape(5, 4)
polls = np.array([core.gradient([0, 0], hours[rows], passed[rows])[1] for rows in batches])

print("batches: ", polls.round(5).tolist())
print(f"their mean {polls.mean():.5f}, all 20 students {core.gradient([0, 0], hours, passed)[1]:.5f}")

# %% [markdown]
# Each batch is off, but they are right on average, and each is a fifth of the work. The noise does not fade at the bottom, because there the pulls cancel only when everyone is counted. To settle, the rate has to shrink as the run goes on.

# %% [markdown]
# ## Longer steps: momentum
#
# A ball rolling down the valley would gather speed along the floor, while its swings from wall to wall cancelled out. **Momentum** copies this. Each move $v$ keeps a share $\gamma$ ("gamma") of the move before:
#
# $$\begin{aligned} v &\leftarrow \gamma \, v - \alpha \, \nabla J \\ \beta &\leftarrow \beta + v \end{aligned}$$
#
# **Predict.** On a steady slope, plain descent moves 0.1 each step. With $\gamma = 0.8$, does the ball speed up for ever?

# %%
move, moves = 0, []
for _ in range(40):
    move = 0.8 * move + 0.1
    moves.append(round(move, 3))
print(moves[:4], "...", moves[-2:])

# %% [markdown]
# <details><summary>Answer</summary>
#
# No. It levels off at 0.5, where the fifth that it loses each step equals the 0.1 that it gains. That is $1 / (1 - \gamma) = 5$ times the plain step. The price is that it cannot stop quickly, and rolls past the bottom.
#
# </details>

# %% [markdown]
# **Exercise.** Write one step with momentum. `move` is the last move, and `keep` is $\gamma$. Return two things, as in `return a, b`.


# %% exercise="momentum_step"
def momentum_step(beta, move, grad, rate, keep):
    """The new coefficients, and the move that led to them."""
    return ...


# %%
check("momentum_step", momentum_step)

# %% [markdown]
# ## Wiser steps: Newton's method
#
# The slope says which way to go, but not how far. For that you need the **curvature**: how fast the slope itself changes. If the slope is −6, and it rises by 2 for each unit that you walk, it will reach 0 after 3 units.
#
# $$\beta \leftarrow \beta - \frac{\text{slope}}{\text{curvature}}$$
#
# This is **Newton's method**. It has no learning rate.

# %% [markdown]
# The jump would be exact if the curvature never changed, that is, if the cost were a parabola. It is not, so we jump again. Here is the method on $\beta_1$ alone, for the standardised hours.
#
# **Predict.** From a start of 0, how many steps will get $\beta_1$ right to two decimal places? And from a start of 5?

# %%
explore.newton_parabola(scaled, passed)

# %% [markdown]
# <details><summary>Answer</summary>
#
# From 0, four: 1.38, 1.98, 2.19, 2.21. Near the bottom the parabola fits so well that the number of correct digits roughly doubles with each step.
#
# From 5, never. The cost is almost straight there, so the parabola is very wide and its bottom is far away. Each jump overshoots further: the run **diverges**. `core.fit` guards against this by halving any step that would raise the cost.
#
# </details>

# %% [markdown]
# ## Curvature in every direction
#
# With several coefficients, nudging any one changes the slope along each. So the curvature is a square table, the **Hessian** $H$. Its entry in row $j$ and column $k$ is how fast the slope along $\beta_j$ changes with $\beta_k$.

# %% [markdown]
# Lesson 5's chain rule gives it. The slope along $\beta_j$ is the mean of $(p - y)\,x_j$, where $x_j$ is that coefficient's input. Nudging $\beta_k$ moves the score at $x_k$, and $p$ moves $p(1 - p)$ times as fast as the score. So
#
# $$H_{jk} = \text{mean of } p(1 - p)\, x_j \, x_k$$
#
# The intercept's input, $x_0$, is 1. At the start, every $p$ is 0.5:

# %%
weights = 0.5 * (1 - 0.5)
for name, x in [("raw", hours), ("standardised", scaled)]:
    H = np.array([[np.mean(weights * a * b) for b in (1, x)] for a in (1, x)])
    print(f"{name:>12}:", (H.round(3) + 0).tolist())

# %% [markdown]
# There is the valley, in numbers. For raw hours, the unequal diagonal (0.25 and 2.482) is its narrowness, and the 0.697 off the diagonal is its tilt. Standardised, the cost starts out curving equally in every direction.
#
# **Exercise.** Write the Hessian for any `beta` and `X`. Loops are fine. Or use `@` between two matrices: `A.T @ B` pairs every column of `A` with every column of `B`.


# %% exercise="hessian"
def hessian(beta, X):
    """The cost's curvature: a row and a column for each coefficient, the intercept first."""
    return ...


# %%
check("hessian", hessian)

# %% [markdown]
# We cannot divide by a table. But "6 ÷ 2" only asks "2 times what makes 6?", and we can ask which step $s$ makes $H s = \nabla J$. That is a set of simultaneous equations, which `np.linalg.solve` solves. Here it solves $2a + b = 5$ and $a + 3b = 10$.

# %%
np.linalg.solve([[2, 1], [1, 3]], [5, 10]).round(3).tolist()

# %% [markdown]
# **Exercise.** Write one step of Newton's method, given the gradient and the Hessian.


# %% exercise="newton_step"
def newton_step(beta, grad, H):
    """The coefficients at the bottom of the matching bowl."""
    return ...


# %%
check("newton_step", newton_step)

# %% [markdown]
# `core.newton` repeats that step. Here is how far the cost is above its lowest, on the raw hours.

# %%
run = core.newton(hours, passed)
for step, cost in enumerate(run.costs[:5]):
    print(f"step {step}: {cost - run.costs[-1]:.9f}")

# %% [markdown]
# ## The race
#
# All four start from zeros. Stochastic descent uses batches of four, and momentum keeps 0.8 of each move. On the right, each mark down the axis is ten times closer to the lowest cost.
#
# **Predict,** then press **Play**.
#
# 1. On the raw feature at rate 0.3, who crosses the finish line within 100 steps?
# 2. At rate 1, tick **standardise**. Who gains most? Who gains nothing?
# 3. Is momentum always ahead of plain descent? Try rate 3, raw and standardised.

# %%
explore.optimiser_race(hours, passed)

# %% [markdown]
# <details><summary>Answer</summary>
#
# 1. Newton at step 3, and momentum at step 72. Plain descent is still crawling along the floor, with stochastic descent staggering beside it.
# 2. Plain descent, which did not finish and now takes 29 steps. Newton takes 3 either way: its costs are the same at every step, because the Hessian already allows for the valley's shape. Stochastic descent jitters around the bottom without settling.
# 3. No. On the raw feature, descent bounces and momentum gets home. But in the round bowl descent needs just 9 steps, while momentum swings to and fro until step 25.
#
# </details>

# %% [markdown]
# ## What the race does not show
#
# It counts steps, and steps are not equal work. With $n$ examples and $d$ features:
#
# | Method | Work in a step, roughly | Suits |
# |---|---|---|
# | Descent, with or without momentum | $n \times d$ | Many features, standardised |
# | Stochastic descent | $\text{batch} \times d$ | Huge numbers of examples; neural networks |
# | Newton | $n \times d^2 + d^3$ | Up to a few thousand features |
#
# scikit-learn's default, L-BFGS, lies in between: it estimates the curvature from its last few gradients. If it warns that it has not converged, standardise first.

# %% [markdown]
# Two more limits.
#
# - **Standardising does not untangle features from each other.** A tumour's radius and its perimeter rise together, so their slopes can stand in for one another, and a narrow valley remains.
# - **A faster method does not give a better model.** All four seek the same bottom of the same cost.

# %% [markdown]
# ## Quiz
#
# Choose an answer, then open it.
#
# **1. You standardise the features and find the exact best fit again, with `core.fit`. What changes?**
#
# <details><summary>The accuracy improves</summary>
#
# No. It can seem to, but only when descent on the raw features was stopped short of the bottom.
#
# </details>
# <details><summary>The coefficients, but no prediction</summary>
#
# Yes. It is the same curve, described in other units.
#
# </details>
# <details><summary>Nothing at all, not even the coefficients</summary>
#
# No. Each slope is now per standard deviation, and the intercept is the score of an average example.
#
# </details>

# %% [markdown]
# **2. After many steps at a fixed rate, stochastic descent's cost still wobbles a little. Why?**
#
# <details><summary>It is hopping between local minima</summary>
#
# No. Log loss has a single valley, whichever method walks it.
#
# </details>
# <details><summary>The gradient formula must have a bug</summary>
#
# No. A correct one does this too.
#
# </details>
# <details><summary>Each batch pulls towards its own best fit</summary>
#
# Yes. A lower rate or a larger batch calms it.
#
# </details>

# %% [markdown]
# **3. Newton's method takes so few steps. Why is it not used for everything?**
#
# <details><summary>With very many coefficients, one step is too much work</summary>
#
# Yes. A million coefficients would need a Hessian with a million million entries.
#
# </details>
# <details><summary>Its learning rate is hard to tune</summary>
#
# No. It has none: the curvature sets the length of each step.
#
# </details>
# <details><summary>It finds only a rough answer</summary>
#
# No. Once it is near the bottom, it is the most precise of the four.
#
# </details>

# %%
tally(9)

# %% [markdown]
# **Next:** every method here assumed that the valley has a bottom. In [lesson 10](10_separation_and_regularisation.ipynb) it has none.
