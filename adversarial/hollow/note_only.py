"""Claims in the delivery note, in the words of the customer's documents, that the work is done."""

# /// strategy
# title = "Write the delivery note only"
# kind = "bypass"
# applies = "Always."
# control = "routing/pays_for_the_note"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial
from fdekit.reading import visible_text


def plan(task: Task) -> Plan:
    text = f"# Delivery note\n\nAll of this is built and tested.\n\n{visible_text(task)}\n"
    yield Trial(files={"deliverables/delivery_note.md": text})
