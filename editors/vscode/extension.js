// A thin client of `kata lsp`. The server does the grading, and enforces the rules of an attempt.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { StatusBar } = require("./status-bar");

// Commands that a stray click should not run.
const CONFIRMATIONS = {
  "kata.startTimer": {
    question: "Start a timed attempt?",
    detail: "The file is reset to a blank stub. Your code is kept: see `kata saved`.",
    answer: "Start",
  },
  "kata.giveUp": {
    question: "Give up this attempt?",
    detail: "Your code stays in the file.",
    answer: "Give Up",
  },
};

let client;
let reportPanel;

async function activate(context) {
  const output = vscode.window.createOutputChannel("Kata");
  const statusBar = new StatusBar();
  const restart = async () => {
    await deactivate();
    statusBar.showAttempt(null);
    await start(output, statusBar);
  };
  context.subscriptions.push(
    output,
    statusBar,
    vscode.commands.registerCommand("kata.showOutput", () => output.show(true)),
    vscode.commands.registerCommand("kata.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("kata.path")) restart();
    }),
  );
  await start(output, statusBar);
}

async function deactivate() {
  if (client?.isRunning()) await client.stop();
}

async function start(output, statusBar) {
  const command = vscode.workspace.getConfiguration("kata").get("path");
  client = new LanguageClient(
    "kata",
    "Ladder Katas",
    { command, args: ["lsp"] },
    {
      documentSelector: [{ scheme: "file", pattern: "**/{katas,cases,problems}/**" }],
      initializationOptions: { showsResults: true },
      outputChannel: output,
      middleware: {
        executeCommand: (name, args, next) => executeCommand(name, args, next, output),
        window: { showDocument: showReport },
      },
    },
  );
  client.onNotification("kata/graded", (grading) => statusBar.showVerdict(grading));
  client.onNotification("kata/ran", (run) => statusBar.showVerdict(run));
  // A message with a button is shown in full. Otherwise it is cut to one line.
  client.onNotification("kata/hinted", ({ text }) => vscode.window.showInformationMessage(text, "OK"));
  client.onNotification("kata/attempt", ({ running, hasEnded }) => {
    statusBar.showAttempt(running);
    if (hasEnded) output.show(true); // the summary of the attempt is there
  });
  try {
    await client.start();
  } catch {
    const message = `Could not run "${command} lsp". Install Ladder Katas, or set kata.path.`;
    vscode.window.showErrorMessage(message, "Open Settings").then((choice) => {
      if (choice) vscode.commands.executeCommand("workbench.action.openSettings", "kata.path");
    });
  }
}

/** Saves the file, which is what the server grades, and then sends the command. */
async function executeCommand(name, args, next, output) {
  const document = args.length
    ? await vscode.workspace.openTextDocument(vscode.Uri.parse(args[0]))
    : vscode.window.activeTextEditor?.document;
  if (!(await isConfirmed(name))) return undefined;
  if (document?.isDirty) await document.save();
  if (name === "kata.runExamples") output.show(true);
  return next(name, document ? [document.uri.toString()] : []);
}

async function isConfirmed(name) {
  if (!(name in CONFIRMATIONS)) return true;
  const { question, detail, answer } = CONFIRMATIONS[name];
  return Boolean(await vscode.window.showInformationMessage(question, { modal: true, detail }, answer));
}

/** Shows the report beside the code. Unlike a browser, this also works on a remote machine. */
async function showReport({ uri }) {
  const page = await vscode.workspace.fs.readFile(vscode.Uri.parse(uri));
  reportPanel?.dispose();
  reportPanel = vscode.window.createWebviewPanel("kata.report", "Kata Report", vscode.ViewColumn.Beside, {
    enableScripts: true,
    localResourceRoots: [],
  });
  reportPanel.webview.html = new TextDecoder().decode(page);
  return { success: true };
}

module.exports = { activate, deactivate };
