"""Everything that the server sends to the editor."""

from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from uuid import uuid4

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from graders.languages.registry import language_of
from graders.lsp.buffer import Buffer
from graders.lsp.diagnostics import diagnostics_for
from graders.lsp.solution_file import SolutionFile
from graders.text import printable

# Without a message, Helix would clear its status line, and the verdict with it.
_END = types.WorkDoneProgressEnd(message="done")


class Editor:
    def __init__(self, server: LanguageServer) -> None:
        self.shows_results = False  # in its own way, so that it needs no messages about them
        self._server = server
        self._published: dict[str, list[types.Diagnostic]] = {}
        self._progress: str | None = None  # the token of the progress that is wanted
        self._is_progress_shown = False

    def is_open(self, file: SolutionFile) -> bool:
        return self._server.workspace.get_text_document(file.uri).version is not None

    def buffer(self, file: SolutionFile) -> Buffer:
        workspace = self._server.workspace
        text = workspace.get_text_document(file.uri).source if self.is_open(file) else ""
        return Buffer(text, workspace.position_codec, language_of(file.path).comment)

    def diagnostics(self, file: SolutionFile) -> list[types.Diagnostic]:
        if not self.is_open(file):
            return []
        buffer, fixed = self.buffer(file), file.fix.after if file.fix else ""
        name = buffer.name_range(file.kata.signature)
        return [
            diagnostic
            for marks in (file.graded, file.ran, file.hints)
            for diagnostic in diagnostics_for(marks, buffer, file.uri, name, fixed)
        ]

    def publish(self, file: SolutionFile, *, only_if_changed: bool = False) -> None:
        diagnostics = self.diagnostics(file)
        if only_if_changed and diagnostics == self._published.get(file.uri, []):
            return
        self._published[file.uri] = diagnostics
        params = types.PublishDiagnosticsParams(file.uri, diagnostics)
        self._server.text_document_publish_diagnostics(params)

    def edit_to(self, file: SolutionFile, text: str) -> types.WorkspaceEdit:
        """Return an edit with the file's version, so that the editor refuses it after a change."""
        edits = self.buffer(file).edits_to(text)
        if not self._supports("workspace.workspace_edit.document_changes"):
            return types.WorkspaceEdit(changes={file.uri: edits})
        version = self._server.workspace.get_text_document(file.uri).version
        document = types.OptionalVersionedTextDocumentIdentifier(file.uri, version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(document, edits)])

    def apply(self, edit: types.WorkspaceEdit) -> None:
        self._server.workspace_apply_edit(types.ApplyWorkspaceEditParams(edit, "Kata fix"))

    def announce(self, method: str, file: SolutionFile, summary: str, **facts: object) -> None:
        """Send the outcome of a run as a notification, and as a message if that is needed."""
        self.notify(method, {"uri": file.uri, "summary": summary, **facts})
        if not self.shows_results:
            self.say(f"{file.kata.name}: {summary}")

    def announce_hint(self, file: SolutionFile, text: str) -> None:
        self.notify("kata/hinted", {"uri": file.uri, "text": printable(text)})
        if not self.shows_results:
            self.say(text)

    def notify(self, method: str, params: dict[str, object]) -> None:
        self._server.protocol.notify(method, params)

    def say(self, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
        self._server.window_show_message(types.ShowMessageParams(kind, printable(message)))

    def warn(self, message: str) -> None:
        self.say(message, types.MessageType.Warning)

    def log(self, text: str) -> None:
        self._server.window_log_message(types.LogMessageParams(types.MessageType.Log, text))

    def show_page(self, path: Path) -> None:
        if self._supports("window.show_document.support"):
            params = types.ShowDocumentParams(path.as_uri(), external=True)
            self._server.window_show_document(params)
        if not self.shows_results:
            self.say(f"Report written to {path}")

    def refresh_lenses(self) -> None:
        if self._supports("workspace.code_lens.refresh_support"):
            self._server.workspace_code_lens_refresh(None)

    def begin_progress(self, title: str) -> None:
        self.end_progress()
        if not self._supports("window.work_done_progress"):
            return
        token = self._progress = str(uuid4())
        progress = self._server.work_done_progress

        def begin(*_: object) -> None:
            progress.begin(token, types.WorkDoneProgressBegin(title))
            if token == self._progress:
                self._is_progress_shown = True
            else:  # the work ended before the editor replied
                progress.end(token, _END)

        self._server.window_work_done_progress_create(
            types.WorkDoneProgressCreateParams(token), begin
        )

    def report_progress(self, stage: str) -> None:
        if self._progress and self._is_progress_shown:
            report = types.WorkDoneProgressReport(message=stage)
            self._server.work_done_progress.report(self._progress, report)

    def end_progress(self) -> None:
        if self._progress and self._is_progress_shown:
            self._server.work_done_progress.end(self._progress, _END)
        self._progress, self._is_progress_shown = None, False

    def _supports(self, capability: str) -> bool:
        with suppress(AttributeError):  # a section that the editor leaves out is None
            return bool(attrgetter(capability)(self._server.client_capabilities))
        return False
