"""The script that PyScript runs."""

from sitecustomize import import_from  # Made from farkle/tools/site/startup.py.

# Importing from the zip is much quicker than unpacking it.
import_from("/tmp/farkle.zip")

from farkle.web.main import start  # noqa: E402

# PyScript allows this outside a function.
await start()  # type: ignore[top-level-await]  # noqa: F704, PLE1142
