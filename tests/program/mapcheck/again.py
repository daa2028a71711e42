"""Runs a Python program once for each line of input, a JSON list of arguments. It starts and reads its tables only once."""

import json
import runpy
import sys

program: str = sys.argv[1]
sys.path.insert(0, program)
for line in sys.stdin:
    sys.argv = [program, *json.loads(line)]
    try:
        runpy.run_path(program, run_name="__main__")
    except SystemExit as end:
        if end.code not in (0, 1):
            raise
    sys.stdout.flush()
