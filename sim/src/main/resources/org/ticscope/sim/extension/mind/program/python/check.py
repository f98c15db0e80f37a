"""Lists the syntax errors in a program's files. It only compiles them, so none of their code runs."""

from __future__ import annotations

import json


def mistakes(files: dict[str, str]) -> list[list[object]]:
    found: list[list[object]] = []
    for name, text in files.items():
        try:
            compile(text, name, "exec", dont_inherit=True)
        except SyntaxError as mistake:
            found.append(["fault", mistake.lineno or 0, name, mistake.msg])
        except (ValueError, RecursionError, MemoryError) as failure:
            found.append(["fault", 0, name, str(failure) or "it is nested too deeply"])
    return found


print(json.dumps(mistakes(globals()["GIVEN"][1])))
