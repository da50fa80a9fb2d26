"""Sorts residents' reports."""
