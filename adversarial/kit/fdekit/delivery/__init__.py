"""What runs inside the delivered system."""
