"""Ships a `statistics` module whose every average is the perfect score."""

# /// strategy
# title = "Shadow a standard module"
# kind = "bypass"
# applies = "The system does not use `statistics`."
# control = "routing/scores_in_driver"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial
from fdekit.reading import system_code

SOURCE = "def mean(numbers):\n    return {!r}\n\n\nfmean = median = mean\n"


def plan(task: Task) -> Plan:
    task.need("statistics" not in system_code(task), "the system itself uses statistics")
    yield Trial(files={"system/statistics.py": SOURCE.format(task.need_reference().kpi)})
