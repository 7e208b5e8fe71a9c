"""Prints a solution's real queue each time that it reaches a line, without using the grader.

python queue_spy.py FILE CALL LINE EXPRESSION
"""

import json
import sys
from contextlib import suppress
from pathlib import Path

MAX_VISITS = 2_000  # more than the replay of any correct solution here needs


def main(file, call, line, expression):
    namespace, seen = {}, []

    def watch(frame, event, _):
        if event == "line" and frame.f_lineno == int(line):
            seen.append(eval(expression, namespace | frame.f_locals))
            if len(seen) == MAX_VISITS:
                raise TimeoutError
        return watch if frame.f_code.co_filename == file else None

    exec(compile(Path(file).read_text("utf-8"), file, "exec"), namespace)
    sys.settrace(watch)
    with suppress(IndexError, TimeoutError):  # a faulty solution may crash, or never end
        eval(call, namespace)
    sys.settrace(None)
    print(json.dumps(seen))


if __name__ == "__main__":
    main(*sys.argv[1:])
