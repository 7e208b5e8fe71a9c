// Steps through the learner's queue. Position 0 is before the first step.
// A learner's text only ever goes into textContent.
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", p: "parting", P: "parting", k: "play", K: "play", " ": "play" };
const SCROLLING_KEYS = ["Home", "End", " "];
const MILLISECONDS_PER_STEP = 600;
const RECORDED_QUEUE = 60;
const MOST_NAMED = 12;

const unpack = ([state, layer, repeat, fromGoal, isLegal]) => ({ state, layer, repeat, fromGoal, isIllegal: !isLegal });

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function chip(entry, kind = "") {
  const oddity = entry.isIllegal ? "illegal" : entry.repeat ? "repeat" : null;
  const word = element("span", `word ${oddity ?? kind}`, entry.state);
  if (oddity) word.append(" ", element("small", "", entry.isIllegal ? "no state" : "again"));
  return word;
}

function chips(entries, kind) {
  const named = entries.slice(0, MOST_NAMED).flatMap((entry) => [" ", chip(entry, kind)]);
  return entries.length > MOST_NAMED ? [...named, ` and ${entries.length - MOST_NAMED} more`] : named;
}

class Player {
  constructor(root) {
    const data = JSON.parse(root.querySelector("script").textContent);
    this.root = root;
    this.parting = data.parting;
    this.squares = new Map(Object.entries(data.squares));
    const first = data.first.map(unpack);
    this.frames = [
      { taken: null, pushed: first, waiting: first, missed: [], marked: data.firstMarked },
      ...data.steps.map((step) => ({
        taken: unpack(step.taken),
        pushed: step.pushed.map(unpack),
        waiting: step.waiting.map(unpack),
        missed: step.missed,
        marked: step.marked,
      })),
    ];
    this.last = data.steps.length;
    this.slider = root.querySelector("input");
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.playButton = root.querySelector(".play");
    this.playButton.addEventListener("click", () => this.go("play"));
    this.timer = null;
    this.buttons = root.querySelectorAll("[data-go]");
    for (const button of this.buttons) button.addEventListener("click", () => this.go(button.dataset.go));
    for (const part of root.querySelectorAll("[hidden]")) part.hidden = false;
    root.classList.add("live");
    this.show(Math.min(this.parting ?? 0, this.last));
  }

  target(move) {
    const { position, last, parting } = this;
    const wanted = { first: 0, back: position - 1, next: position + 1, last, parting }[move];
    return Math.max(0, Math.min(wanted ?? position, last));
  }

  go(move) {
    if (move !== "play") this.seek(this.target(move));
    else if (this.timer === null) this.play();
    else this.pause();
  }

  seek(position) {
    this.pause();
    this.show(position);
  }

  play() {
    if (this.position === this.last) this.show(0);
    this.playButton.textContent = "Pause";
    this.timer = setInterval(() => {
      this.show(this.target("next"));
      if (this.position === this.last) this.pause();
    }, MILLISECONDS_PER_STEP);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    this.playButton.textContent = "Play";
  }

  show(position) {
    this.position = this.slider.value = position;
    this.root.querySelector(".position").textContent = `Step ${position} of ${this.last}`;
    // Not `disabled`, which would take the focus away from someone on the keyboard.
    for (const button of this.buttons) {
      button.setAttribute("aria-disabled", this.target(button.dataset.go) === position);
    }
    const frame = this.frames[position];
    this.tell(frame);
    this.listQueue(frame);
    this.paintNodes(frame);
    this.paintEdges(frame);
  }

  tell({ taken, pushed, missed }) {
    const story = this.root.querySelector(".story");
    if (!taken) return story.replaceChildren("Starts with", ...chips(pushed, "waiting"));
    story.replaceChildren(
      "Takes ",
      chip(taken, "taken"),
      ` from layer ${taken.layer}${taken.fromGoal ? " of the goal's side" : ""} and queues`,
      ...(pushed.length ? chips(pushed, "waiting") : [" nothing"]),
    );
    if (missed.length) story.append(" but misses", ...chips(missed.map((state) => ({ state })), "missed"));
  }

  listQueue({ waiting }) {
    const queue = this.root.querySelector(".queue");
    queue.replaceChildren(...waiting.map((entry) => chip(entry, "waiting")));
    if (!waiting.length) queue.append(element("span", "muted", "empty"));
    if (waiting.length >= RECORDED_QUEUE) queue.append(element("span", "muted", "(the first 60)"));
  }

  paintNodes({ taken, waiting, missed }) {
    // On a board, several states may share a square.
    const spot = (state) => this.squares.get(state) ?? state;
    const spots = (entries) => entries.filter((entry) => entry && !entry.isIllegal).map((entry) => spot(entry.state));
    const past = this.frames.slice(0, this.position + 1);
    const pushed = past.flatMap((frame) => frame.pushed);
    const done = new Set(spots(past.map((frame) => frame.taken)));
    const marked = new Set(past.flatMap((frame) => frame.marked.map(spot)));
    const unlisted = waiting.length >= RECORDED_QUEUE ? spots(pushed).filter((it) => !done.has(it)) : [];
    const queued = new Set([...spots(waiting), ...unlisted]);
    const repeats = new Map();
    for (const state of spots(pushed.filter((entry) => entry.repeat))) {
      repeats.set(state, (repeats.get(state) ?? 0) + 1);
    }
    for (const node of this.root.querySelectorAll(".node")) {
      const { state } = node.dataset;
      const phases = {
        taken: spots([taken]).includes(state),
        missed: missed.map(spot).includes(state),
        waiting: queued.has(state),
        done: done.has(state),
        unseen: true,
      };
      node.classList.toggle("marked", marked.has(state));
      node.dataset.phase = Object.keys(phases).find((phase) => phases[phase]);
      node.classList.toggle("repeat", repeats.has(state));
      node.querySelector(".times").textContent = repeats.has(state) ? `×${repeats.get(state) + 1}` : "";
      if (phases.taken) this.bringIntoView(node);
    }
  }

  paintEdges({ taken, pushed, missed }) {
    const uses = new Map(missed.map((state) => [state, "missed"]));
    for (const entry of pushed) uses.set(entry.state, entry.repeat ? "repeat" : "pushed");
    for (const edge of this.root.querySelectorAll(".edge")) {
      const { one, other } = edge.dataset;
      const isBack = other === taken?.state && !edge.classList.contains("one-way");
      const far = one === taken?.state ? other : isBack ? one : null;
      edge.dataset.use = uses.get(far) ?? "";
      // SVG paints in document order: lift the edges in use above the others.
      if (uses.has(far)) edge.parentNode.querySelector(".cost, .node").before(edge);
    }
  }

  // Scrolls the figure alone: scrollIntoView would move the whole page too.
  bringIntoView(node) {
    const pane = node.closest(".scroll");
    const [inner, outer] = [node.getBoundingClientRect(), pane.getBoundingClientRect()];
    if (inner.left < outer.left || inner.right > outer.right - outer.width / 3) {
      pane.scrollLeft += inner.left - outer.left - outer.width / 4;
    }
    if (inner.top < outer.top || inner.bottom > outer.bottom) {
      pane.scrollTop += inner.top - outer.top - outer.height / 2;
    }
  }

  get heightInView() {
    const { top, bottom } = this.root.getBoundingClientRect();
    return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
  }
}

const players = [...document.querySelectorAll(".player")].map((root) => new Player(root));

// Keys go to the player that is most in view, but never at the cost of scrolling.
document.addEventListener("keydown", (event) => {
  const move = KEYS[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
  const [player] = players.filter((it) => it.heightInView).sort((a, b) => b.heightInView - a.heightInView);
  if (!player || (event.key === " " && event.target.closest("button"))) return;
  const wouldScroll = SCROLLING_KEYS.includes(event.key) || event.target.closest(".scroll");
  if (wouldScroll && !player.root.contains(event.target)) return;
  event.preventDefault();
  player.go(move);
});
