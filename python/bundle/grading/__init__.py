"""The replay machinery that every compiled task shares. It holds nothing of any one task."""
