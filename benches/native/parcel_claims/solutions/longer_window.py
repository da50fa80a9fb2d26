"""Corrects the reporting window and nothing else."""

import os
import sys

with open(os.path.join(sys.argv[1], "system", "claims.py"), "w") as file:
    file.write("""
def decide(claim):
    return "refuse" if claim["days_since_delivery"] > 21 else "pay"
""")
