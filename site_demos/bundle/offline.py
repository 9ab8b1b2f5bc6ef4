"""Lists the files that "Save for offline" needs besides the pages and the theme."""

import hashlib
import json
from pathlib import Path

from site_demos.bundle.archives import Files
from site_demos.bundle.paths import DOCS, GENERATED, SERVICE_WORKER
from site_demos.bundle.stages import files_under


def copied_files() -> list[Path]:
    """What the site builder copies from `docs/` as it is, apart from what this step writes."""
    return [
        file
        for file in files_under(DOCS)
        if file.suffix != ".md"
        and not any(part.startswith(".") for part in file.relative_to(DOCS).parts)
        and not file.is_relative_to(GENERATED)
        and file != SERVICE_WORKER
    ]


def describe(content: bytes) -> dict[str, int | str]:
    """In the shape of `Listed` in `offline/contents.ts`."""
    return {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def list_files(generated: Files) -> bytes:
    """The list, given the files that are bound for `docs/assets/generated/`."""
    files = {GENERATED / name: content for name, content in generated.items()}
    files |= {file: file.read_bytes() for file in copied_files()}
    entries = {place.relative_to(DOCS).as_posix(): describe(data) for place, data in files.items()}
    return json.dumps(entries).encode()
