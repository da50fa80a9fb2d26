"""The monthly account sweep."""
