// Steps through the learner's queue. Position 0 is before the first step.
// A learner's text only ever goes into textContent.
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", p: "parting", P: "parting" };
const RECORDED_QUEUE = 60;
const MOST_NAMED = 12;

const unpack = ([state, layer, repeat, fromGoal]) => ({ state, layer, repeat, fromGoal });

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function chip(entry, kind = "") {
  const word = element("span", `word ${entry.repeat ? "repeat" : kind}`, entry.state);
  if (entry.repeat) word.append(" ", element("small", "", "again"));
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
    const roots = data.roots.map(unpack);
    this.frames = [
      { taken: null, pushed: roots, waiting: roots, missed: [] },
      ...data.steps.map((step) => ({
        taken: unpack(step.taken),
        pushed: step.pushed.map(unpack),
        waiting: step.waiting.map(unpack),
        missed: step.missed,
      })),
    ];
    this.last = data.steps.length;
    this.slider = root.querySelector("input");
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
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
    this.show(this.target(move));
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
    const past = this.frames.slice(0, this.position + 1);
    const done = new Set(past.map((frame) => frame.taken?.state));
    const queued = new Set(past.flatMap((frame) => frame.pushed.map((entry) => entry.state)));
    const repeats = new Map();
    for (const { state, repeat } of past.flatMap((frame) => frame.pushed)) {
      if (repeat) repeats.set(state, (repeats.get(state) ?? 0) + 1);
    }
    const isWaiting = (state) =>
      waiting.some((entry) => entry.state === state) || (queued.has(state) && !done.has(state));

    for (const node of this.root.querySelectorAll(".node")) {
      const { state } = node.dataset;
      const phases = {
        taken: state === taken?.state,
        missed: missed.includes(state),
        waiting: isWaiting(state),
        done: done.has(state),
        unseen: true,
      };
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
      const far = one === taken?.state ? other : other === taken?.state ? one : null;
      edge.dataset.use = uses.get(far) ?? "";
      // SVG paints in document order: lift the edges in use above the others.
      if (uses.has(far)) edge.parentNode.querySelector(".node").before(edge);
    }
  }

  // Scrolls the figure alone: scrollIntoView would move the whole page too.
  bringIntoView(node) {
    const pane = node.closest(".scroll");
    const [inner, outer] = [node.getBoundingClientRect(), pane.getBoundingClientRect()];
    pane.scrollLeft += inner.left - outer.left - outer.width / 4;
    if (inner.top < outer.top || inner.bottom > outer.bottom) {
      pane.scrollTop += inner.top - outer.top - outer.height / 2;
    }
  }

  get distanceFromView() {
    const { top, bottom } = this.root.getBoundingClientRect();
    return Math.max(0, top - innerHeight / 2, innerHeight / 2 - bottom);
  }
}

const players = [...document.querySelectorAll(".player")].map((root) => new Player(root));

// Keys go to the player with the focus, else to the nearest, but never at the cost of scrolling.
document.addEventListener("keydown", (event) => {
  const move = KEYS[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
  let player = players.find(({ root }) => root.contains(event.target));
  if (!player && move !== "first" && move !== "last" && !event.target.closest(".scroll")) {
    player = [...players].sort((a, b) => a.distanceFromView - b.distanceFromView)[0];
  }
  if (!player) return;
  event.preventDefault();
  player.go(move);
});
