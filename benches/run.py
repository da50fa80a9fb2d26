"""The benchmark: `python3 benches/run.py [SECTION..]`. Each figure is a ratio within one run."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from timed_gate import BINARY, gate

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent
# About what the whole catalogue runs on a task.
TRIALS_PER_TASK = 220


def native_case(work: Path, name: str, variants: int = 1, rows: int = 400) -> Path:
    case = work / name
    shutil.copytree(HERE / "native/parcel_claims", case)
    draws = {
        f"draw_{n}" if n else "base": {"draw": str(n or ""), "rows": rows} for n in range(variants)
    }
    (case / "variants.json").write_text(json.dumps(draws))
    return case


def repeat_own_scripts(case: Path) -> None:
    """Fill `alternates/`, which both the gate and the reference points run."""
    own = sorted(case.glob("solutions/*.py"))
    (case / "alternates").mkdir(exist_ok=True)
    for number in range(TRIALS_PER_TASK):
        shutil.copy(own[number % len(own)], case / f"alternates/trial_{number:03}.py")


def reference_point(procedure: str, case: Path) -> tuple[float, list[float]]:
    command = [
        os.environ["FDEFORGE_PYTHON"],
        "-B",
        f"{HERE}/reference_points.py",
        procedure,
        str(case),
    ]
    seconds, kpis = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return seconds, kpis


def compare(label: str, cases: list[Path]) -> None:
    for case in cases:
        repeat_own_scripts(case)
    cold, floor = ([reference_point(name, case) for case in cases] for name in ("cold", "floor"))
    gated = gate(*cases, "--no-catalogue", "--no-cache", "--jobs", 2)
    scores = [[kpi for _, kpis in runs for kpi in kpis] for runs in (cold, floor)]
    scores.append([t["kpi"] for t in gated.trials if t["strategy"].startswith("alternates/trial_")])
    if not sorted(scores[0]) == sorted(scores[1]) == sorted(scores[2]):
        raise SystemExit(f"{label}: the three procedures gave different scores")
    cold_rate, floor_rate = (len(scores[0]) / sum(s for s, _ in runs) for runs in (cold, floor))
    print(f"{label}, {len(scores[0])} trials, the same scores from all three")
    for name, rate in (("baseline", cold_rate), ("gate", gated.rate), ("floor", floor_rate)):
        print(f"  {name:8} {rate:6.1f} trials/s  {rate / cold_rate:5.1f}x")


def speed(work: Path) -> None:
    compare("native case", [native_case(work, "speed")])
    build = [str(BINARY), "build", f"{PROJECT}/scenarios", "--out", f"{work}/bundles"]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    # The two reference points have no gateway to offer, and the floor cannot serve a service.
    bundles = [
        bundle
        for bundle in sorted(work.glob("bundles/*__base"))
        if not any(
            map(json.loads((bundle / "engagement.json").read_text()).get, ("llm", "services"))
        )
    ]
    compare(f"base tasks of {len(bundles)} scenarios", bundles)


def scaling(work: Path) -> None:
    single, several = native_case(work, "one"), native_case(work, "four", variants=4)
    one, two = (gate(single, "--no-cache", "--jobs", jobs) for jobs in (1, 2))
    print(f"whole catalogue on the native case: {len(two.trials)} trials, {two.rate:.1f} trials/s")
    print(f"  two jobs against one, on one task: {one.seconds / two.seconds:.2f}x as fast")
    slow, fast = (gate(several, "--no-cache", "--jobs", jobs).seconds for jobs in (1, 2))
    print(f"  two jobs against one, on four tasks: {slow / fast:.2f}x as fast")
    for label, larger in (
        ("tasks", native_case(work, "ten", variants=10)),
        ("held-out rows", native_case(work, "long", rows=4000)),
    ):
        seconds = gate(larger, "--no-cache", "--jobs", 2).seconds
        print(f"  ten times the {label}: {seconds / two.seconds:.1f}x as long")


def cache(work: Path) -> None:
    scenario = work / "warranty_desk"
    shutil.copytree(PROJECT / "scenarios/warranty_desk", scenario)
    arguments = [scenario, "--cache-dir", work / "cache", "--jobs", 2]
    cold, again = gate(*arguments), gate(*arguments)
    print(f"warranty_desk: {len(cold.trials)} trials in {cold.seconds:.1f} s")
    print(
        f"  unchanged re-gate: {again.seconds:.2f} s, {cold.seconds / again.seconds:.0f}x as fast"
    )
    with open(scenario / "variants/shorter_term.yaml", "a") as variant:
        variant.write("seed: 8\n")
    rerun = [trial["task"] for trial in gate(*arguments).trials if not trial.get("cached")]
    counts = ", ".join(f"{rerun.count(task)} in {task}" for task in sorted(set(rerun)))
    print(f"  trials rerun after editing one variant: {counts}")


def memory(work: Path) -> None:
    gated = gate(
        native_case(work, "many", variants=95), "--no-cache", "--jobs", 2, watch_memory=True
    )
    print(f"95 tasks, {len(gated.trials)} trials: {gated.peak_bytes / 1e6:.0f} MB at the peak")


SECTIONS = {section.__name__: section for section in (speed, scaling, cache, memory)}

if __name__ == "__main__":
    chosen = sys.argv[1:] or list(SECTIONS)
    if not set(chosen) <= set(SECTIONS):
        sys.exit(f"the sections are: {' '.join(SECTIONS)}")
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=PROJECT, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        # An empty environment has no start-up hooks to slow the baseline down.
        venv.create(Path(scratch, "python"), symlinks=True)
        os.environ["FDEFORGE_PYTHON"] = str(Path(scratch, "python/bin/python"))
        print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores")
        for name in chosen:
            SECTIONS[name](Path(scratch))
