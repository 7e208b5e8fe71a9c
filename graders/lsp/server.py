"""Connects the protocol's messages to the controller."""

from typing import BinaryIO

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from graders import __version__
from graders.lsp import actions, commands
from graders.lsp.controller import Controller
from graders.lsp.editor import Editor
from graders.practice.clock import Clock


def serve(reader: BinaryIO, writer: BinaryIO) -> None:
    """Answer an editor until it exits or closes the stream."""
    # A solution is short, so the editor sends all of it, and the two copies cannot drift apart.
    server = LanguageServer("kata", __version__, types.TextDocumentSyncKind.Full)
    controller = Controller(Editor(server), Clock())
    _handle_lifecycle(server, controller)
    _handle_documents(server, controller)
    _handle_requests(server, controller)
    for name in commands.COMMANDS:
        _handle_command(server, controller, name)
    try:
        server.start_io(reader, writer)
    finally:
        controller.stop()


def _handle_lifecycle(server: LanguageServer, controller: Controller) -> None:
    @server.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        options = params.initialization_options
        if isinstance(options, dict):
            controller.editor.shows_results = bool(options.get("showsResults"))

    @server.feature(types.INITIALIZED)
    def initialized(_: types.InitializedParams) -> None:
        controller.start(server.workspace.root_path)

    @server.feature(types.SHUTDOWN)
    def shutdown(_: None) -> None:
        controller.stop()


def _handle_documents(server: LanguageServer, controller: Controller) -> None:
    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def did_open(params: types.DidOpenTextDocumentParams) -> None:
        with controller.reporting_errors():
            controller.open(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def did_change(params: types.DidChangeTextDocumentParams) -> None:
        if file := controller.files.get(params.text_document.uri):
            controller.editor.publish(file, only_if_changed=True)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def did_save(params: types.DidSaveTextDocumentParams) -> None:
        with controller.reporting_errors():
            controller.save(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def did_close(params: types.DidCloseTextDocumentParams) -> None:
        controller.close(params.text_document.uri)


def _handle_requests(server: LanguageServer, controller: Controller) -> None:
    @server.feature(types.TEXT_DOCUMENT_CODE_LENS)
    def code_lens(params: types.CodeLensParams) -> list[types.CodeLens]:
        controller.refresh_attempts()
        file = controller.files.get(params.text_document.uri)
        return actions.lenses(controller.editor, file) if file else []

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(actions.ACTION_KINDS))
    def code_action(params: types.CodeActionParams) -> list[types.CodeAction]:
        controller.refresh_attempts()
        file, kinds = controller.files.get(params.text_document.uri), params.context.only
        offered = actions.code_actions(controller.editor, file, params.range) if file else []
        return [action for action in offered if not kinds or action.kind in kinds]


def _handle_command(server: LanguageServer, controller: Controller, name: str) -> None:
    @server.command(name)
    async def execute(*arguments: str) -> None:
        with controller.reporting_errors():
            await commands.execute(controller, name, str(arguments[0]) if arguments else None)
