"""g++ or clang++, with a precompiled prelude, and AddressSanitizer where it works."""

import re
import shutil
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from graders.languages.braces.linking import LinkingToolchain
from graders.languages.braces.program import in_background
from graders.languages.braces.toolchain import Complaint, Requirement, Style

GLUE = "#pragma glue"  # parts the learner's text from the call that the kit adds

_FLAGS = {
    Style.FAST: ["-O2"],
    Style.CHECKED: [
        "-O0",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    ],
}
_COMMON = ["-std=c++20", "-pipe", "-Wno-narrowing"]
_SANITIZER = "-fsanitize=address"
_INCLUDE = re.compile(r"(?m)^[ \t]*#[ \t]*include.*")
_PLACE = re.compile(r"(?:^|from )(unit|glue)(\d+):(\d+)")


class CppCompiler(LinkingToolchain):
    requirement = Requirement(
        "a C++20 compiler",
        ["g++", "clang++", "c++"],
        "-dumpversion",
        (10,),
        "Install one: `apt install g++`, `xcode-select --install`, or from msys2.org.",
    )
    sources = Path(__file__).parent
    settings = {  # noqa: RUF012
        "LC_ALL": "C",
        "ASAN_OPTIONS": "detect_leaks=0:handle_segv=0:handle_sigfpe=0:handle_sigbus=0"
        ":quarantine_size_mb=16:allocator_may_return_null=1:alloc_dealloc_mismatch=0"
        ":detect_container_overflow=0",
    }
    checks_memory = True

    def caveat(self) -> str:
        is_whole = (self.home / "sanitizes").exists()
        return "" if is_whole else "It has no AddressSanitizer, so a dangling reference may pass."

    def _compile(self, texts: list[str], style: Style, output: Path) -> tuple[int, str]:
        """Several go into a namespace each, and share the templates that they need."""
        includes = dict.fromkeys(it for text in texts for it in _INCLUDE.findall(text))
        parts, calls = [*includes], []
        for number, text in enumerate(texts):
            own = _INCLUDE.sub("", text).replace(GLUE, f'#line 1 "glue{number}"')
            own = f'#line 1 "unit{number}"\n{own}'
            parts.append(f"namespace unit{number} {{\n{own}}}" if texts[1:] else own)
            calls.append(f"unit{number}::kata_call" if texts[1:] else "kata_call")
        parts.append(f"void (*kata::units[])() = {{{', '.join(calls)}}};\n")
        source = output.with_suffix(".cpp")
        source.write_text("\n".join(parts), "utf-8", "replace")
        prelude, driver = self.home / style.value / "prelude.h", self.home / "driver.o"
        files = "-include", prelude, source.name, driver, "-o", output
        return self.run([self.tool, *self._flags(self.home, style), *files], output.parent)

    def _complaints(self, said: str) -> dict[int, list[Complaint]]:
        """An error inside a template belongs to the line that asked for it."""
        found, place, waiting = defaultdict(list), None, None
        for line in said.split("\n"):
            own, message = _PLACE.search(line), line.partition("error: ")[2]
            place = own or place
            waiting = message or (waiting if own else None) or None
            if waiting and place and (message or "requested here" in line):
                number = int(place[3]) if place[1] == "unit" else None
                found[int(place[2])].append(Complaint(number, _in_brief(waiting)))
                waiting = None
        return found

    def _flags(self, home: Path, style: Style) -> list[str]:
        is_sanitized = style is Style.CHECKED and (home / "sanitizes").exists()
        return [*_COMMON, *_FLAGS[style], *[_SANITIZER] * is_sanitized]

    def _set_up(self, home: Path, announce: Callable[[str], None]) -> None:
        announce("setting up C++, just this once: trying the sanitizer")
        (home / "probe.cpp").write_text("int main() {}\n")
        is_built = not self.run([self.tool, _SANITIZER, "probe.cpp", "-o", "probe.exe"], home)[0]
        if is_built and not self.run([home / "probe.exe"], home)[0]:
            (home / "sanitizes").touch()
        announce("setting up C++, just this once: precompiling its headers")
        commands: list[list[str | Path]] = [
            [self.tool, *_COMMON, "-O2", "-c", self.sources / "driver.cpp"]
        ]
        for style in Style:
            (home / style.value).mkdir()
            for name in ("driver.h", "prelude.h"):
                header = shutil.copy(self.sources / name, home / style.value)
            files = "-x", "c++-header", header, "-o", f"{header}.gch"
            commands.append([self.tool, *self._flags(home, style), *files])
        for job in [in_background(partial(self.require, it, home)) for it in commands]:
            job.result()


def _in_brief(message: str) -> str:
    message = re.sub(r" \{aka .*?\}|std::(__cxx11::|__1::)?| \[-\S+\]$", "", message)
    return message.replace("basic_string<char>", "string")
