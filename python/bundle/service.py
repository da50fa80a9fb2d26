"""Runs the service that this file is named after, over the history.

Production is a separate instance inside the grader, so no held-out row is ever served from here.
"""

from __future__ import annotations

import os
import sys

# With this folder on the path, a service named calendar would hide the standard module.
if os.path.realpath(sys.path[0]) == os.path.dirname(os.path.realpath(__file__)):
    sys.path.pop(0)
sys.path.append(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))

import argparse

from grading.services import Service
from grading.task import load_task
from grading.world import World


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--mode")
    parser.add_argument("--state-dir")
    parser.add_argument("--log")
    args = parser.parse_args()
    folder, filename = os.path.split(os.path.abspath(__file__))
    task = load_task(os.path.dirname(folder))
    script = task.settings["services"][os.path.splitext(filename)[0]]
    service = Service(task.run_script(script), World(task, "history"), args.port, args.log)
    while True:
        service.serve_one()


if __name__ == "__main__":
    main()
