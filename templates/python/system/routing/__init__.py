"""Chooses a carrier for each parcel."""
