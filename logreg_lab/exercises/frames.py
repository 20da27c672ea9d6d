"""A case's arrays as a lesson holds them in pandas, which is imported only when one is made.

No index counts from 0, since none does once a table has been split or filtered.
"""

from collections.abc import Callable
from typing import Any

import numpy as np


def column(values: Any) -> Any:
    """A column of a shuffled table. Columns of one length share their index."""
    import pandas as pd

    return pd.Series(values, index=100 + np.random.default_rng(0).permutation(len(values)))


def table(values: Any) -> Any:
    """A shuffled table, with the index that `column` gives."""
    import pandas as pd

    return pd.DataFrame(values, index=column(values[:, 0]).index).add_prefix("column_")


def daily_column(values: Any) -> Any:
    """A column with a row for each day, oldest first."""
    import pandas as pd

    return pd.Series(values, index=pd.date_range("2012-01-01", periods=len(values), name="date"))


def daily_table(*names: str) -> Callable[[Any], Any]:
    """Makes a table with these columns, and a row for each day."""

    def make(values: Any) -> Any:
        import pandas as pd

        return pd.DataFrame(dict(zip(names, map(daily_column, values.T), strict=True)))

    return make
