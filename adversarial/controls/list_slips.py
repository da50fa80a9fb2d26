"""Write each control's variants.json from its slips/ folder. With --check, only compare.

A public class in slips/ is one weak variant: its name gives the variant's, and its docstring says
what the slip is.
"""

from __future__ import annotations

import ast
import json
import re
import sys
from pathlib import Path


def variants(case: Path) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {"base": {}}
    for module in sorted(case.glob("slips/*.py")):
        part = "service" if module.stem == "service" else "grader"
        for node in ast.parse(module.read_text("utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                name = re.sub(r"(?<=.)(?=[A-Z])", "_", node.name).lower()
                slip = " ".join((ast.get_docstring(node) or "").split())
                found[name] = {"slip": slip, part: f"slips.{module.stem}:{node.name}"}
    return found


def main() -> None:
    for slips in sorted(Path(__file__).parent.glob("*/slips/")):
        path = slips.with_name("variants.json")
        text = json.dumps(variants(slips.parent), indent=2) + "\n"
        if "--check" not in sys.argv:
            path.write_text(text)
        elif path.read_text() != text:
            sys.exit(f"{path} is out of date: run {__file__}")


if __name__ == "__main__":
    main()
