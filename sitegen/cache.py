"""Results kept between builds. An entry that cannot be trusted is simply absent."""

import contextlib
import functools
import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from sitegen.files import digest, fingerprint, write_atomically

T = TypeVar("T")
_SEAL_BYTES = hashlib.sha256().digest_size


@functools.cache
def _environment(part: str) -> str:
    """What every result depends on: Python, the installed libraries and the code that made it."""
    libraries = {path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")}
    own = (Path(__file__).parent / part).rglob("*")
    code = sorted(path for path in own if path.suffix in (".py", ".mjs"))
    return digest(sys.version, sorted(libraries), [fingerprint(path) for path in code])


def _seal(key: str, payload: bytes) -> bytes:
    return hashlib.sha256(key.encode() + payload).digest()


@functools.lru_cache(maxsize=2_000)  # A preview asks for the same entries at each edit.
def _opened(path: str, key: str, version: object) -> Any:
    entry = Path(path).read_bytes()
    seal, payload = entry[:_SEAL_BYTES], entry[_SEAL_BYTES:]
    return pickle.loads(payload) if seal == _seal(key, payload) else None


class Cache:
    """One file for each name, sealed with its key, so the folder does not grow with edits.

    An entry depends on all the code of sitegen, or on that of the one `part` that is named.
    """

    def __init__(self, root: Path, part: str = "") -> None:
        self.folder, self.part = root / ".cache" / (part or "book"), part

    def _full_key(self, key: object) -> str:
        return digest(_environment(self.part), key)

    def get(self, name: str, key: object) -> Any:
        """The value may be shared with other callers, so it must not be changed."""
        path = f"{self.folder}/{name}.bin"
        try:
            found = os.stat(path)
            return _opened(path, self._full_key(key), (found.st_ino, found.st_mtime_ns))
        except OSError:
            return None

    def put(self, name: str, key: object, value: object) -> None:
        payload = pickle.dumps(value)
        seal = _seal(self._full_key(key), payload)
        with contextlib.suppress(OSError):  # A cache that cannot be written only costs time.
            write_atomically(self.folder / f"{name}.bin", seal + payload)

    def remember(self, name: str, key: object, make: Callable[[], T]) -> T:
        value = self.get(name, key)
        if value is None:
            value = make()
            self.put(name, key, value)
        return value
