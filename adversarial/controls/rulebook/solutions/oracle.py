"""Delivers the reference."""

import sys
from pathlib import Path

import plain_case

plain_case.deliver_reference(Path(__file__).parents[1], sys.argv[1])
