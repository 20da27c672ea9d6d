"""The exact fit's machinery, which a learner need not open. docs/fitting.md says how it works."""
