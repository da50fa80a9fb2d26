"""What runs beside the grader. None of it is delivered."""
