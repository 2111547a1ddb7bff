"""Layerweld groups the loose layers that make one picture."""

__version__ = "0.2.0"
