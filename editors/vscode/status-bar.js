// The two items in the status bar: the countdown, and the verdict on the file in view.

const vscode = require("vscode");

const TICK_MS = 250;
const WARNING_SHARE = 0.2; // of the time that is left, as on the terminal

class StatusBar {
  #countdown = vscode.window.createStatusBarItem("countdown", vscode.StatusBarAlignment.Left, 2);
  #verdict = vscode.window.createStatusBarItem("verdict", vscode.StatusBarAlignment.Left, 1);
  #summaries = new Map(); // by file
  #listener = vscode.window.onDidChangeActiveTextEditor(() => this.#drawVerdict());
  #timer;

  constructor() {
    this.#countdown.name = "Kata countdown";
    this.#verdict.name = "Kata verdict";
    this.#verdict.tooltip = "Show the grader's output";
    this.#verdict.command = "kata.showOutput";
  }

  showVerdict({ uri, summary }) {
    this.#summaries.set(uri, summary);
    this.#drawVerdict();
  }

  /** Counts down the running attempt, or hides the countdown if it is null. */
  showAttempt(attempt) {
    clearInterval(this.#timer);
    if (!attempt) {
      this.#countdown.hide();
      return;
    }
    const uri = vscode.Uri.parse(attempt.uri);
    if (!attempt.submissions) this.showVerdict({ uri: uri.toString(), summary: undefined });
    const receivedAt = Date.now();
    const draw = () => {
      const elapsed = attempt.isPaused ? 0 : (Date.now() - receivedAt) / 1000;
      this.#drawCountdown(attempt, Math.ceil(attempt.secondsLeft - elapsed));
    };
    this.#countdown.tooltip = `Timed attempt at ${attempt.kata}`;
    this.#countdown.command = { title: "Open the file", command: "vscode.open", arguments: [uri] };
    this.#timer = setInterval(draw, TICK_MS);
    draw();
    this.#countdown.show();
  }

  dispose() {
    clearInterval(this.#timer);
    for (const item of [this.#countdown, this.#verdict, this.#listener]) item.dispose();
  }

  #drawCountdown(attempt, left) {
    const seconds = Math.abs(left);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const note = attempt.isPaused ? " (paused)" : attempt.isExam ? " (exam)" : "";
    const color = left < 0 ? "error" : left < WARNING_SHARE * attempt.seconds ? "warning" : undefined;
    this.#countdown.text = `$(watch) ${time} ${left < 0 ? "over" : "left"}${note}`;
    this.#countdown.backgroundColor = color && new vscode.ThemeColor(`statusBarItem.${color}Background`);
  }

  #drawVerdict() {
    const summary = this.#summaries.get(vscode.window.activeTextEditor?.document.uri.toString());
    this.#verdict.text = summary ?? "";
    if (summary) this.#verdict.show();
    else this.#verdict.hide();
  }
}

module.exports = { StatusBar };
