"""Inputs with their right answers. README.md says what each folder holds."""

from pathlib import Path

CASES = Path(__file__).parent
