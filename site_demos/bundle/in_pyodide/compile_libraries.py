"""Write to /output the bytecode of every library module that the imports in argv load.

Bytecode starts much faster than source but is larger, so only these modules get it.
"""

import sys

sys.path.append("/libraries")
for name in sys.argv[1:]:
    __import__(name)
# Taken before this script's own imports, which the browser does not need.
loaded = [module.__spec__ for module in sys.modules.values() if getattr(module, "__spec__", None)]

import marshal  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402

HEADER = MAGIC_NUMBER + bytes(12)  # No source is shipped beside it, so there is none to check.
(standard_library,) = (entry for entry in sys.path if entry.endswith(".zip"))

for folder, root in {"stdlib": standard_library, "libraries": "/libraries"}.items():
    for spec in loaded:
        if spec and spec.origin and spec.origin.startswith(root) and spec.origin.endswith(".py"):
            path = Path(spec.origin).relative_to(root)
            source = spec.loader.get_data(spec.origin)  # type: ignore[union-attr]
            target = Path("/output", folder, path).with_suffix(".pyc")
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(HEADER + marshal.dumps(compile(source, path, "exec")))
