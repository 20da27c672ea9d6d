"""Time a CSV file's way to a saved report, beside the same steps in other libraries.

The table is simulated: 16 numbers, 3 categories and a yes/no target. The peer reads with pandas,
fits with statsmodels, and cross-validates and scores with scikit-learn. Runs take turns, the
quickest counts, and imports are not timed. Memory is a fresh process's peak, less its imports.
"""

import base64
import io
import multiprocessing
import resource
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
from matplotlib.figure import Figure
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from logreg_core import sigmoid
from logreg_lab.own_data.analysis import analyse
from logreg_lab.tables.reading import read_table

from .report import quickest, table

ROWS = 100_000


def write_table(path: Path, rows: int) -> None:
    random = np.random.default_rng(0)
    X = 0.8 * random.normal(size=(rows, 16)) + 0.6 * random.normal(size=(rows, 1))
    z = X @ random.normal(0, 0.3, 16)
    frame = pd.DataFrame(((X + 5) * 10 ** random.uniform(0, 3, 16)).round(2)).add_prefix("x")
    for name in "region", "plan", "channel":
        codes = random.integers(0, 4, rows)
        frame[name], z = np.array(["north", "south", "east", "west"])[codes], z + 0.2 * codes - 0.3
    frame["x0"] = frame["x0"].mask(random.random(rows) < 0.01)
    frame["bought"] = np.where(random.random(rows) < sigmoid(z), "yes", "no")
    frame.to_csv(path, index=False)


def quiet(step: str, done: float) -> None:
    """Progress that is reported, and not printed into the results."""


def ours(path: Path, page: bool) -> Any:
    report = analyse(read_table(path, progress=quiet), "bought", progress=quiet)
    if page:
        report.save(path.with_suffix(".html")).unlink()
    return report.log_likelihood


def peer(path: Path, page: bool, encode_once: bool) -> Any:
    frame = pd.read_csv(path).dropna()
    y = (frame.pop("bought") == "yes").astype(int)
    X = pd.get_dummies(frame, drop_first=True, dtype=float)
    fit = sm.Logit(y, sm.add_constant(X)).fit(disp=False)
    ratios = np.exp(fit.conf_int().assign(ratio=fit.params)).assign(p=fit.pvalues)
    numbers = list(frame.select_dtypes("number"))
    by_kind = make_column_transformer(
        (StandardScaler(), numbers), remainder=OneHotEncoder(drop="first")
    )
    model = make_pipeline(
        StandardScaler() if encode_once else by_kind, LogisticRegression(C=np.inf)
    )
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    p = cross_val_predict(model, X if encode_once else frame, y, cv=folds, method="predict_proba")
    p = p[:, 1]
    scores = (
        metrics.accuracy_score(y, p >= 0.5),
        metrics.roc_auc_score(y, p),
        metrics.log_loss(y, p),
    )
    counts, curve = metrics.confusion_matrix(y, p >= 0.5), calibration_curve(y, p, n_bins=10)
    if page:
        html = f"{ratios.to_html()}{scores}{peer_pictures(ratios[1:16], curve, counts)}"
        path.with_suffix(".peer").write_text(html)
    return fit.llf


def peer_pictures(ratios: pd.DataFrame, curve: Any, counts: Any) -> str:
    """The same two pictures, at the same size and compression."""
    effects, testing = (Figure((9, height), layout="constrained") for height in (6.5, 3.8))
    reach = [ratios["ratio"] - ratios[0], ratios[1] - ratios["ratio"]]
    effects.subplots().errorbar(ratios["ratio"], ratios.index, xerr=reach, fmt="o")
    left, right = testing.subplots(1, 2)
    left.plot(curve[1], curve[0], "o", [0, 1], [0, 1], "--")
    metrics.ConfusionMatrixDisplay(counts).plot(ax=right, colorbar=False)
    files = io.BytesIO(), io.BytesIO()
    for figure, file in zip((effects, testing), files, strict=True):
        figure.savefig(file, dpi=150, pil_kwargs={"compress_level": 1})
    return "".join(base64.b64encode(file.getvalue()).decode() for file in files)


def races(path: Path, page: bool, end: str) -> list[tuple[Any, ...]]:
    peers = {"in each fold": False, "once": True}
    jobs = [partial(peer, path, page, once) for once in peers.values()]
    mine, *theirs = quickest(partial(ours, path, page), *jobs, seconds=10)
    return [(end, how, mine, time, time / mine) for how, time in zip(peers, theirs, strict=True)]


def peak_growth(path: Path) -> int:
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    ours(path, page=False)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before


def main() -> None:
    # Started first, because a child inherits the peak memory of its parent.
    spawn = multiprocessing.get_context("spawn")
    with (
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool,
    ):
        small, large = Path(folder, "small.csv"), Path(folder, "large.csv")
        for path, rows in (small, ROWS), (large, 10 * ROWS):
            pool.submit(write_table, path, rows).result()
        memory = [pool.submit(peak_growth, path).result() for path in (small, large)]
        np.testing.assert_allclose(ours(small, False), peer(small, False, True), rtol=1e-9)
        table(
            f"{ROWS:,} × 20, file to | peer's dummies made | ours, s | peer, s | speed-up (aim 2)",
            [*races(small, True, "saved page"), *races(small, False, "numbers only")],
        )
        times = quickest(*(partial(ours, path, False) for path in (small, large)))
        costs = {"time, s": times, "memory, MB": [size / 1024 for size in memory]}
        table(
            f"Rows | {ROWS:,} | {10 * ROWS:,} | growth (at most 12)",
            [(name, less, more, more / less) for name, (less, more) in costs.items()],
        )


if __name__ == "__main__":
    main()
