"""Builds C++ with g++ or clang++, a precompiled header, and AddressSanitizer where it works."""

import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

from graders.languages.braces.linking import ErrorsByText, LinkingToolchain
from graders.languages.braces.toolchain import BuildMode, CompilerError, Costs, Feature, Requirement
from graders.languages.cpp.features import FEATURES
from graders.languages.cpp.sanitizer import SANITIZER, sanitizer_problem
from graders.sandbox.messages import Ending, Outcome

GLUE = "#pragma glue"  # separates the learner's code from the call that the kit adds

_DRIVER = ("driver.o", "node_table.o")
_STANDARDS = ("-std=c++23", "-std=c++2b", "-std=c++20")  # LeetCode's first
_COMMON = ("-pipe", "-Wno-narrowing")
_FAST = ("-O2", "-Werror=return-type")  # LeetCode refuses a missing `return` too
# These need no run-time library, so they work where AddressSanitizer does not.
_CHECKED = ("-O0", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error")
_WITH_SANITIZER = (
    SANITIZER,
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
)
_ALL_ERRORS = ("-ferror-limit=0",)  # clang stops after 20, and g++ does not
# For g++, a call for each check is quicker to compile than inline code.
_SMALL_CODE = ("--param=asan-instrumentation-with-call-threshold=0", "--param=asan-stack=0")
_WITHOUT_SANITIZER = (
    "-D_GLIBCXX_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
)
# Linux gives the stack its size at run time. By a word in the compiler's target:
_LINKING = {
    "mingw": ("-static", "-Wl,--stack,268435456"),
    "windows-gnu": ("-static", "-Wl,--stack,268435456"),
    "apple": ("-Wl,-stack_size,0x10000000",),
}
# The debug library also aborts on a comparator with `>=`, say, which LeetCode accepts.
_ABOUT_ORDER = re.compile(r"irreflexive|form\s+a\s+heap|not\s+(sorted|partitioned)")
_INCLUDE = re.compile(r"(?m)^[ \t]*#[ \t]*include[ \t]*(<.*?>).*")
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
        ":detect_container_overflow=0:verify_asan_link_order=0:malloc_context_size=0",
        "LSAN_OPTIONS": None,
    }
    costs = Costs(build=0.5, per_line=0.0005, reload=0.006, step=0.4e-6)
    features = FEATURES
    checks_memory = True

    def caveat(self) -> str:
        if not self._sanitizer_problem:
            return ""
        return (
            f"AddressSanitizer {self._sanitizer_problem}. Without it, the kit still checks array "
            "bounds, iterators, and use after free for blocks of up to 4 KB. It can miss an "
            "overflow through a raw pointer, use after free for a larger block, and a dangling "
            "reference to a local variable."
        )

    def is_a_memory_error(self, outcome: Outcome) -> bool:
        """Count a crash, but not a stack overflow, which the sanitizer's big frames can cause."""
        is_a_crash = outcome.ending is Ending.RAISED and not outcome.has_overflowed
        return is_a_crash and not _ABOUT_ORDER.search(outcome.printed)

    def _variant(self) -> object:
        return self._identity, bool(self._sanitizer_problem)

    @cached_property
    def _identity(self) -> str:
        """The compiler's version and target, which show an update even behind a launcher script."""
        return self.run([self.tool, "-v"], Path(tempfile.gettempdir()))[1]

    @cached_property
    def _sanitizer_problem(self) -> str:
        return sanitizer_problem(self, self._identity)

    def _lacks(self, feature: Feature) -> bool:
        standard = (self.home / "standard").read_text()
        listing = [self.tool, standard, "-x", "c++", "-dM", "-E", "-include", "version", "-"]
        return f"#define {feature.since} " not in self.run(listing, self.home)[1]

    def _compile(self, texts: list[str], mode: BuildMode, output: Path) -> tuple[int, str]:
        """Compile the texts as one file. Several get a namespace each, and share templates."""
        headers = dict.fromkeys(name for text in texts for name in _INCLUDE.findall(text))
        parts = [f"#if __has_include({name})\n#include {name}\n#endif" for name in headers]
        calls = []
        for number, text in enumerate(texts):
            own = _INCLUDE.sub("", text).replace(GLUE, f'#line 1 "glue{number}"')
            own = f'#line 1 "unit{number}"\n{own}'
            parts.append(f"namespace unit{number} {{\n{own}}}" if texts[1:] else own)
            calls.append(f"unit{number}::kata_call" if texts[1:] else "kata_call")
        parts.append(f"void (*kata::units[])() = {{{', '.join(calls)}}};\n")
        source = output.with_suffix(".cpp")
        source.write_text("\n".join(parts), "utf-8", "replace")
        # This folder's objects go first, and so are initialized first.
        folder = self.home / ("fast" if mode is BuildMode.FAST else "checked")
        files = "-include", str(folder / "prelude.h"), *map(str, folder.glob("*.o")), source.name
        target = "".join(re.findall(r"(?m)^Target: (.*)", self._identity))
        linking = next((flags for word, flags in _LINKING.items() if word in target), ())
        command = self.tool, *self._flags(self.home, mode), *files, *linking, "-o", str(output)
        return self.run(command, output.parent)

    def _errors(self, output_text: str) -> ErrorsByText:
        """Parse the errors. An error in a template is reported at the line that instantiates it."""
        found, place, pending = defaultdict(list), None, None
        for line in output_text.split("\n"):
            own, message = _PLACE.search(line), line.partition("error: ")[2]
            place = own or place
            pending = message or (pending if own else None) or None
            if pending and place and (message or "requested here" in line):
                number = int(place[3]) if place[1] == "unit" else None
                error = CompilerError(number, _simplified(pending), is_in_the_call=number is None)
                found[int(place[2])].append(error)
                pending = None
        return found

    def _flags(self, home: Path, mode: BuildMode) -> tuple[str, ...]:
        checks = _WITHOUT_SANITIZER if self._sanitizer_problem else _WITH_SANITIZER
        for_a_schema = _ALL_ERRORS if "clang" in self._identity else _SMALL_CODE
        extra = for_a_schema if mode is BuildMode.SCHEMA else ()
        own = _FAST if mode is BuildMode.FAST else (*_CHECKED, *checks)
        return (home / "standard").read_text(), *_COMMON, *own, *extra

    def _set_up(self, home: Path, announce: Callable[[str], None]) -> None:
        announce("setting up C++ (first time only): precompiling headers")
        (home / "standard").write_text(self._newest_standard(home))
        commands: list[list[str | Path]] = []
        for mode in (BuildMode.FAST, BuildMode.CHECKED):
            (home / mode.value).mkdir()
            for name in ("driver.h", "nodes.h", "prelude.h"):
                header = shutil.copy(self.sources / name, home / mode.value)
            files = "-x", "c++-header", header, "-o", f"{header}.gch"
            commands.append([self.tool, *self._flags(home, mode), *files])
        objects = [home / "fast" / name for name in _DRIVER]
        if self._sanitizer_problem:
            objects.append(home / "checked" / "freed_memory.o")
        for path in objects:
            source = self.sources / f"{path.stem}.cpp"
            commands.append([self.tool, "-std=c++20", "-O2", "-c", source, "-o", path])
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda command: self.require(command, home), commands))
        for name in _DRIVER:
            shutil.copy(home / "fast" / name, home / "checked")

    def _newest_standard(self, home: Path) -> str:
        for flag in _STANDARDS:
            status, output = self.run([self.tool, flag, "-x", "c++", "-fsyntax-only", "-"], home)
            if not status:
                return flag
        raise self.failure(output)


def _simplified(message: str) -> str:
    message = re.sub(r" \{aka .*?\}|std::(__cxx11::|__1::)?| \[-\S+\]$", "", message)
    return message.replace("basic_string<char>", "string")
