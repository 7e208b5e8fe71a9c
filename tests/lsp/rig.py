"""A scripted editor, which drives a real `kata lsp` process through pytest-lsp."""

import asyncio
from contextlib import asynccontextmanager

import psutil
from lsprotocol import types
from pytest_lsp import client_capabilities, make_test_lsp_client

from tests.kit import KATA, is_gone, wait_for

PATIENCE_SECONDS = 60


class FakeEditor:
    """Has one file open at a time."""

    def __init__(self, client):
        self.client = client
        self.events = []  # (method, params) of the kata/ notifications
        self.marked_at_verdict = []
        self.version = 0
        for method in ("kata/graded", "kata/ran", "kata/attempt"):
            client.feature(method)(self._recorder(method))
        client.feature(types.WORKSPACE_CODE_LENS_REFRESH)(lambda _: None)
        client.feature(types.WORKSPACE_APPLY_EDIT)(lambda params: self.apply(params.edit))

    def open(self, path, text=None):
        if text is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        self.path, self.uri, self.text = path, path.as_uri(), path.read_bytes().decode()
        self.document = types.TextDocumentIdentifier(self.uri)
        item = types.TextDocumentItem(self.uri, "any", self.version, self.text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def type(self, text):
        self.text, self.version = text, self.version + 1
        document = types.VersionedTextDocumentIdentifier(self.version, self.uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def save(self, text=None):
        self.type(self.text if text is None else text)
        self.path.write_bytes(self.text.encode())
        self.client.text_document_did_save(types.DidSaveTextDocumentParams(self.document))

    def apply(self, edit):
        [change] = edit.document_changes
        assert change.text_document.version == self.version
        lines = self.text.splitlines(keepends=True)
        for own in reversed(change.edits):
            lines[own.range.start.line : own.range.end.line] = [own.new_text]
        self.type("".join(lines))
        return types.ApplyWorkspaceEditResult(applied=True)

    async def command(self, name):
        params = types.ExecuteCommandParams(name, [self.uri])
        await self.client.workspace_execute_command_async(params)

    async def lenses(self):
        return await self.client.text_document_code_lens_async(types.CodeLensParams(self.document))

    async def quick_fixes(self):
        """Return the quick fixes of the whole file, by title."""
        everything = types.Range(types.Position(0, 0), types.Position(999, 0))
        context = types.CodeActionContext([], only=[types.CodeActionKind.QuickFix])
        params = types.CodeActionParams(self.document, everything, context)
        return {own.title: own for own in await self.client.text_document_code_action_async(params)}

    async def until(self, condition):
        for _ in range(PATIENCE_SECONDS * 100):
            if condition():
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"Gave up waiting. {self.events} {self.messages}")

    async def next(self, method):
        """Wait for a notification, and remove it from the events."""
        await self.until(lambda: method in dict(self.events))
        return self.events.pop([name for name, _ in self.events].index(method))[1]

    async def diagnosed(self):
        """Wait for the verdict and then for the end of the job. Return the verdict."""
        verdict = (await self.next("kata/graded")).verdict
        await self.lenses()  # by its reply, the server has announced any progress
        reports = self.client.progress_reports.values()
        await self.until(lambda: all(own and own[-1].kind == "end" for own in reports))
        return verdict

    @property
    def diagnostics(self):
        return list(self.client.diagnostics.get(self.uri, []))

    @property
    def messages(self):
        return "\n".join(own.message for own in self.client.messages)

    def text_at(self, where):
        line = self.text.split("\n")[where.start.line].encode("utf-16-le")
        return line[2 * where.start.character : 2 * where.end.character].decode("utf-16-le")

    def children(self):
        return psutil.Process(self.client._server.pid).children(recursive=True)

    async def kill_server(self):
        self.client._server.kill()
        await self.client._server.wait()

    def _recorder(self, method):
        def record(params):
            self.events.append((method, params))
            if method == "kata/graded":
                self.marked_at_verdict = self.diagnostics

        return record


@asynccontextmanager
async def editor_in(root):
    """Yield an editor with its own server. On leaving, check that no process stays behind."""
    client = make_test_lsp_client()
    editor = FakeEditor(client)
    await client.start_io(*KATA, "lsp")
    capabilities = client_capabilities("visual-studio-code")
    await client.initialize_session(types.InitializeParams(capabilities, root_uri=root.as_uri()))
    try:
        yield editor
        assert "Internal error" not in editor.messages
    finally:
        children = []
        if client._server.returncode is None:
            children = editor.children()
            await client.shutdown_session()
        await client.stop()
    wait_for(lambda: all(is_gone(child.pid) for child in children))
