"""Plans the servicing of pumps."""
