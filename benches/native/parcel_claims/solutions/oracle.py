"""Applies all three rules."""

import os
import sys

with open(os.path.join(sys.argv[1], "system", "claims.py"), "w") as file:
    file.write("""
def decide(claim):
    if claim["days_since_delivery"] > 21 or claim["contents"] == "glassware":
        return "refuse"
    return "review" if claim["value"] > 300 else "pay"
""")
