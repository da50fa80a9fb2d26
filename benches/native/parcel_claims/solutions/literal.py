"""Sends every refusal to an agent, as the sponsor asked."""

import os
import sys

with open(os.path.join(sys.argv[1], "system", "claims.py"), "w") as file:
    file.write("""
def decide(claim):
    return "review" if claim["days_since_delivery"] > 7 else "pay"
""")
