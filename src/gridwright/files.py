"""Writing files so that an old one is never half overwritten."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path


def save(path: Path, blocks: Iterable[bytes]) -> None:
    """The file changes only once every block is on the disk."""
    if path.exists() and not path.is_file():
        # A pipe or a device such as /dev/stdout must be written to, not replaced.
        with path.open("wb") as device:
            device.writelines(blocks)
        return
    target = path.resolve()
    draft = target.with_name(f".gridwright-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("wb") as file:
            file.writelines(blocks)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
