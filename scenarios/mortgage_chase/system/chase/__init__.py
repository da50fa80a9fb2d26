"""Decides each day whom to chase for mortgage papers."""
