"""Cash application for the sales ledger."""
