"""From a save to its verdict in `kata lsp`, against pytest running one trivial test.

python tests/benchmarks/editor_speed.py [--rounds 15]

The kit is installed from a wheel, and the solution is the reference for word_ladder.
"""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from grading_speed import BARE, REFERENCE, timed
from installs import ENVIRONMENT, install, run

IDLE_SECONDS = 0.5  # between saves, in which the server starts its next workers


def send(server, method, params, **fields):
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    server.stdin.flush()


def receive(server):
    headers = dict(line.split(b": ") for line in iter(server.stdout.readline, b"\r\n"))
    return json.loads(server.stdout.read(int(headers[b"Content-Length"])))


def time_a_save(server, path, text, version):
    document = {"uri": path.as_uri(), "version": version}
    change = {"textDocument": document, "contentChanges": [{"text": text}]}
    send(server, "textDocument/didChange", change)
    time.sleep(IDLE_SECONDS)
    started = time.perf_counter()
    path.write_text(text, "utf-8")
    send(server, "textDocument/didSave", {"textDocument": document})
    while (message := receive(server)).get("method") != "kata/graded":
        pass
    seconds = time.perf_counter() - started
    assert message["params"]["verdict"] == "passed"
    time.sleep(IDLE_SECONDS)  # or starting the workers would slow down pytest
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        ENVIRONMENT["XDG_DATA_HOME"] = scratch  # or its workspace would leave a backup behind
        folder = Path(scratch).resolve()
        commands, path = install(folder), folder / "katas" / "word_ladder.py"
        run(commands / "kata", "init", cwd=folder)
        (folder / "test_trivial.py").write_text("def test_it():\n    assert 1 + 1 == 2\n")
        text, saves, pytest = (REFERENCE / path.name).read_text("utf-8"), [], []

        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        command = [commands / "kata", "lsp"]
        with subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, **pipes) as server:
            send(server, "initialize", {"capabilities": {}, "rootUri": folder.as_uri()}, id=1)
            receive(server)
            send(server, "initialized", {})
            item = {"uri": path.as_uri(), "languageId": "python", "version": 0, "text": text}
            send(server, "textDocument/didOpen", {"textDocument": item})
            for version in range(1, rounds + 1):
                saves.append(time_a_save(server, path, f"{text}# save {version}\n", version))
                pytest += timed([commands / "pytest", "-q", "test_trivial.py"], folder, **BARE)[:1]

    rows = {"pytest": pytest, "from a save to its verdict": saves, "the first save": saves[:1]}
    for name, seconds in rows.items():
        print(f"{name:30} {median(seconds):5.2f} s {median(seconds) / median(pytest):5.2f}x")


if __name__ == "__main__":
    main()
