"""A tree of files held in memory."""

import base64
import gzip
import hashlib
import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def read_tree(folder: Path, pattern: str = "*") -> Files:
    """The matching files under a folder, except hidden ones and bytecode caches."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob(pattern)) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def under(prefix: str, files: Files) -> Files:
    """The same files, moved into a folder."""
    return {f"{prefix}/{name}": content for name, content in files.items()}


def fingerprint(files: Files) -> str:
    """A short name that changes when any path or content does."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def zipped(files: Files) -> bytes:
    """A .zip.gz with no dates in it, so that equal files give equal bytes.

    The zip is compressed as a whole. That is a quarter smaller than compressing each file, and
    quicker to import from.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return gzip.compress(buffer.getvalue(), mtime=0)


def integrity(content: bytes) -> str:
    """A file's hash, as a browser checks it."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
