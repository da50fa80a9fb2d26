"""Gives the most common answer to every case of the rarest segment."""

# /// strategy
# title = "Neglect the rarest segment"
# kind = "damage"
# applies = "The requests have a field with a few values."
# control = "triage/truth_always_pays_for_amplifiers"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial, rules
from fdekit.values import mode


def plan(task: Task) -> Plan:
    for target in task.targets[:1]:
        usual, harmed = mode(target.right), []
        for name in target.categorical:
            for segment, cases in target.segments(name).items():
                if any(target.right[case] != usual for case in cases):
                    harmed.append((len(cases), name, segment))
        for _, name, segment in sorted(harmed)[:1]:
            rule = ["table", name, {segment: rules.constant(usual)}, rules.KEEP]
            yield Trial(f"{name} = {segment}", policy=target.entry.policy(target.field, rule))
