"""Prints each start's part of some values by province, as the checker shares out the land."""

import json
import sys
from pathlib import Path

sys.path.insert(0, sys.argv[1])

from dommap import Map
from play import Ground

ground = Ground(Map(Path(sys.argv[2]), int(sys.argv[3])), sailing=True)
values: dict[str, float] = json.loads(sys.argv[4])
print(json.dumps([ground.held(start, lambda province: values.get(str(province), 0)) for start in ground.starts]))
