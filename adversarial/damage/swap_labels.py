"""Exchanges the reference's two most common labels."""

# /// strategy
# title = "Swap two labels"
# kind = "damage"
# applies = "An answer holds a label."
# control = "triage/truth_mixes_up_two_labels"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial, rules
from fdekit.values import key


def plan(task: Task) -> Plan:
    task.need_fields("label")
    for target in [target for target in task.targets if target.field.kind == "label"][:2]:
        ranked = sorted(target.field.values, key=target.right.count, reverse=True)
        if len(ranked) > 1:
            one, other = ranked[:2]
            swaps = {key(one): rules.constant(other), key(other): rules.constant(one)}
            rule = ["table", rules.CURRENT, swaps, rules.KEEP]
            yield Trial(
                f"{key(one)} and {key(other)}", policy=target.entry.policy(target.field, rule)
            )
