"""Maths and controls that the explorers of several lessons use."""
