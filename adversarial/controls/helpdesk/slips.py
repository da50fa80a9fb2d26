"""Weak versions of the grader, each with one slip."""

from sound import Grader

__all__ = ["Grader"]
