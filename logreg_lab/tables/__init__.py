"""From a user's file to a DataFrame."""

from .reading import read_table

__all__ = ["read_table"]
