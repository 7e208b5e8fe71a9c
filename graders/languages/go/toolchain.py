"""Builds Go. Each text becomes a package in the same module as the harness."""

import re
import shutil
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path

from graders.languages.braces.linking import ErrorsByText, LinkingToolchain
from graders.languages.braces.toolchain import BuildMode, CompilerError, Costs, Feature, Requirement
from graders.sandbox.messages import OVERFLOW, Ending, Outcome

GLUE = "//line glue.go:1"  # separates the learner's code from the call that the kit adds

_ERROR = re.compile(r"(?m)^.*?unit(\d+)[/\\](solution|glue)\.go:(\d+)(?::\d+)?: (.*)")


class GoToolchain(LinkingToolchain):
    requirement = Requirement(
        "Go, 1.22 or newer",  # in which a loop variable is new in each iteration
        ["go"],
        "version",
        (1, 22),
        "Install it from go.dev/dl, or with `brew install go`.",
    )
    sources = Path(__file__).parent
    settings: Mapping[str, str | None] = {
        "CGO_ENABLED": "0", "GOFLAGS": "", "GOTOOLCHAIN": "local", "GOWORK": "off",
        "GOPROXY": "off", "GO111MODULE": "on", "GOGC": "400", "GOMEMLIMIT": "700MiB",
        "GOENV": "off",  # the file of `go env -w`, which an empty variable does not override
        **dict.fromkeys(("GOOS", "GOARCH", "GOAMD64", "GOEXPERIMENT", "GODEBUG", "GOTRACEBACK")),
    }  # fmt: skip
    costs = Costs(build=0.12, per_line=0.00015, reload=0.002, step=0.05e-6)
    features = (
        Feature(
            "iterators",
            "Go 1.23",
            (1, 23),
            r"undefined: (slices\.(All|Values|Backward|Collect|AppendSeq|Sorted\w*|Chunk)"
            r"|maps\.(All|Keys|Values|Collect|Insert)|iter)\b"
            r"|cannot range over .*func|\biter\b is not",
        ),
        Feature("`slices.Repeat`", "Go 1.23", (1, 23), r"undefined: slices\.Repeat\b"),
        Feature("a string iterator", "Go 1.24", (1, 24), r"undefined: \w+\.(Lines|\w+Seq)\b"),
    )

    def explain_crash(self, stderr_tail: str, outcome: Outcome) -> tuple[Outcome, list[int]]:
        """Read a fatal error that the harness cannot `recover` from, such as a stack overflow."""
        fatal = re.search(r"(?:fatal error|panic): (.*)", stderr_tail)
        lines = [int(line) for line in re.findall(r"solution\.go:(\d+)", stderr_tail)]
        if "frames elided" in stderr_tail or (fatal and fatal[1] == "stack overflow"):
            return Outcome(Ending.RAISED, error=OVERFLOW), lines
        if fatal and "out of memory" in fatal[1]:
            return Outcome(Ending.OUT_OF_MEMORY), lines
        if fatal:
            return Outcome(Ending.RAISED, error="a fatal error", detail=fatal[1]), lines
        return outcome, lines

    def _compile(self, texts: list[str], mode: BuildMode, output: Path) -> tuple[int, str]:
        folder, names = output.parent, [f"unit{number}" for number in range(len(texts))]
        for name, text in zip(names, texts):
            (folder / name).mkdir()
            (folder / name / "solution.go").write_text(text, "utf-8", "replace")
        imports = "".join(f'import {name} "kata/builds/{folder.name}/{name}"\n' for name in names)
        calls = ", ".join(f"{name}.KataCall" for name in names)
        main = (
            f'package main\nimport "kata/watch"\n{imports}func main() {{ watch.Serve({calls}) }}\n'
        )
        (folder / "main.go").write_text(main)
        options: list[str | Path] = ["-buildvcs=false", "-ldflags=-s -w", "-o", output]
        if mode is BuildMode.SCHEMA:  # report every error, and do not inline or optimize
            options.append("-gcflags=./...=-e -l -N")
        return self.run([self.tool, "build", *options, "."], folder)

    def _errors(self, output_text: str) -> ErrorsByText:
        found = defaultdict(list)
        for number, file, line, message in _ERROR.findall(output_text):
            place = int(line) if file == "solution" else None
            error = CompilerError(place, message.replace("kata_", ""), is_in_the_call=not place)
            found[int(number)].append(error)
        return found

    def _variant(self) -> object:
        return self.version()  # go.mod names it, and it can change behind a launcher script

    def _set_up(self, home: Path, announce: Callable[[str], None]) -> None:
        announce("setting up Go (first time only): building the standard library")
        release = ".".join(self.version().split(".")[:2])
        (home / "go.mod").write_text(f"module kata\n\ngo {release}\n")
        (home / "watch").mkdir()
        for path in self.sources.glob("*.go"):
            shutil.copy(path, home / "watch")
        usual = ["fmt", "sort", "strings", "container/list", "container/heap", "slices"]
        self.require([self.tool, "build", "./watch", *usual], home)
