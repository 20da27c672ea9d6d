"""The two tables that we may not ship, read from the learner's own copy."""

from pathlib import Path

import pandas as pd

from .columns import as_dates, as_flags, as_numbers, named_columns, plain_name, refuse

ALBURY_READINGS = {
    "MinTemp": "min_temp",
    "MaxTemp": "max_temp",
    "Rainfall": "rainfall",
    "Humidity9am": "humidity_9am",
    "Humidity3pm": "humidity_3pm",
    "Pressure9am": "pressure_9am",
    "Pressure3pm": "pressure_3pm",
}
ALBURY_FLAGS = {"RainToday": "rain_today", "RainTomorrow": "rain_tomorrow"}


def _read(path: str | Path, names: list[str], original: str, optional: str = "") -> pd.DataFrame:
    from ..tables.reading import read_table

    return named_columns(read_table(path), names, original, optional)


def _complete(table: pd.DataFrame, path: str | Path) -> pd.DataFrame:
    complete = table.dropna()
    if complete.empty:
        raise ValueError(
            f"No row of {Path(path).name} has all of {', '.join(table.columns)}. "
            "Download the file again, or give no path to use the bundled table."
        )
    return complete


def ranked_games(path: str | Path) -> pd.DataFrame:
    """Kaggle's board games, in the file's order. A weight of 0 means unrated: it gets the mean."""
    table = _read(path, ["rank", "owned", "weight"], "bgg_db_1806.csv")
    games = _complete(table.apply(as_numbers), path).reset_index(drop=True)
    weight = games["weight"]
    refuse(weight, ~weight.between(0, 5), "a complexity from 1 to 5, or 0 for unrated")
    refuse(games["owned"], games["owned"] % 1 != 0, "a whole number of copies")
    return pd.DataFrame(
        {
            "owned": games["owned"].astype(int),
            "weight": weight.mask(weight == 0, weight[weight > 0].mean()),
            "top": (games["rank"] < 1000).astype(int),
        }
    )


def albury_weather(path: str | Path) -> pd.DataFrame:
    """Albury's complete days, oldest first."""
    names = ["Date", *ALBURY_READINGS, *ALBURY_FLAGS]
    table = _read(path, names, "weatherAlbury.csv or weatherAUS.csv", optional="Location")
    if "Location" in table:
        table = table[table["Location"].map(plain_name) == "albury"]
        if table.empty:
            raise ValueError(
                f"{Path(path).name} has no row whose `Location` is Albury. To use another place, "
                "keep only its rows and delete the `Location` column."
            )
    days = pd.DataFrame(
        {"date": as_dates(table["Date"])}
        | {ours: as_numbers(table[theirs]) for theirs, ours in ALBURY_READINGS.items()}
        | {ours: as_flags(table[theirs]) for theirs, ours in ALBURY_FLAGS.items()}
    )
    days = _complete(days, path).astype(dict.fromkeys(ALBURY_FLAGS.values(), int))
    refuse(table["Date"][days.index], days["date"].duplicated(), "each day only once")
    return days.set_index("date").sort_index()
