"""Moves the rent ledger to the new system."""
