"""Prints a report of a benchmark's size, made by repeating the tasks and trials of a small one."""

from __future__ import annotations

import itertools
import json
import sys

TASKS = 95
TRIALS = 500


def main(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        report = json.load(file)
    originals = report["tasks"]
    report["tasks"] = []
    for number, task in zip(range(TASKS), itertools.cycle(originals)):
        scenario = f"{task['scenario']}_{number // len(originals)}"
        trials = list(itertools.islice(itertools.cycle(task["trials"]), TRIALS))
        name = f"{scenario}__{task['variant']}"
        report["tasks"].append({**task, "id": name, "scenario": scenario, "trials": trials})
    json.dump(report, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])
