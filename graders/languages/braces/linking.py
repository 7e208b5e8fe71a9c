"""A toolchain that makes executables. Many texts share one, since each costs a link."""

import os
import tempfile
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path

from graders.languages.braces.toolchain import Built, Complaint, Style, Toolchain, Unit


class LinkingToolchain(Toolchain):
    reloads_itself = False

    def build(self, texts: Sequence[str], style: Style) -> list[Built]:
        """Those that the compiler refuses are left out, and the rest are tried again."""
        built: dict[str, Built] = {}
        while left := [it for it in dict.fromkeys(texts) if it not in built]:
            output = self.output_for(left, style).with_suffix(".exe" * (os.name == "nt"))
            complaints = {} if output.exists() else self._link_to(output, left, style)
            if not complaints:
                built |= {it: Unit((str(output),), str(n)) for n, it in enumerate(left)}
            built |= {left[n]: own for n, own in complaints.items()}
        return [built[it] for it in texts]

    def _link_to(self, output: Path, texts: list[str], style: Style) -> dict[int, list[Complaint]]:
        with tempfile.TemporaryDirectory(dir=output.parent, prefix="b") as folder:
            draft = Path(folder, "solution.exe")
            status, said = self._compile(texts, style, draft)
            if not status:
                draft.replace(output)
                return {}
        unplaced = [Complaint(None, " ".join(said.split("\n")[:3]).strip())]
        return self._complaints(said) or dict.fromkeys(range(len(texts)), unplaced)

    @abstractmethod
    def _compile(self, texts: list[str], style: Style, output: Path) -> tuple[int, str]:
        """The folder of `output` is its own to work in."""

    @abstractmethod
    def _complaints(self, said: str) -> dict[int, list[Complaint]]:
        """By the index of the text."""
