"""Puts the built site in the wheel, so that an installed Farkle needs no Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from farkle.tools.site import BUNDLED, assemble, folder

        self.scratch = TemporaryDirectory()
        folder.write(assemble.from_source(Path(self.root)), Path(self.scratch.name))
        build_data["force_include"][self.scratch.name] = f"farkle/tools/site/{BUNDLED.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self.scratch.cleanup()
