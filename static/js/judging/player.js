import { Geometry } from "../board/geometry.js";
import { placesOf } from "../board/marks.js";
import { overlaid, trialsOn } from "../board/trial.js";
import { laidPieces } from "../joints/carried-regions/replay.js";
import { gettext, ngettext } from "../language.js";
import { explain, getJson } from "../sync/api.js";
import { BoardView } from "../view/board.js";
import { byId, setText } from "../view/dom.js";
import { formatClock } from "../view/times.js";
import { Film } from "./film.js";

/** @import {Drawing} from "../board/scene.js" */
/** @typedef {{drawing: Drawing, authors: string[], edits: import("./film.js").Edit[]}} Log */

/** @param {HTMLElement} section */
export async function startPlayer(section) {
  try {
    new Player(await getJson(section.dataset.url ?? ""));
  } catch (error) {
    setText(byId("replay-note"), explain(error));
  }
}

/** The replay of one board, on the entrant's clock. It opens on the last edit. */
class Player {
  #slider = byId("replay-time", HTMLInputElement);
  #seconds = 0;
  #count = -1;
  /** The animation frame that is awaited, while it plays. */
  #frame = 0;
  #film;
  #geometry;
  #view;
  #authors;

  /** @param {Log} log */
  constructor({ drawing, authors, edits }) {
    this.#film = new Film(edits);
    this.#authors = authors;
    this.#geometry = new Geometry(drawing);
    this.#view = new BoardView(this.#geometry, {
      id: "replayed",
      label: gettext("The replayed board"),
    });
    byId("replay-board").append(this.#view.element);
    // Whole seconds, so that the slider's end is past the last edit however it rounds.
    this.#slider.max = `${Math.ceil(this.#film.seconds)}`;
    this.#slider.disabled = false;
    this.#slider.addEventListener("input", () => {
      this.#pause();
      this.#seek(this.#slider.valueAsNumber);
    });
    byId("replay-back").addEventListener("click", () => this.#step(this.#count - 1));
    byId("replay-on").addEventListener("click", () => this.#step(this.#count + 1));
    byId("replay-play").addEventListener("click", () => {
      if (this.#frame) this.#pause();
      else this.#play();
    });
    this.#step(edits.length);
    this.#view.measure();
  }

  #play() {
    if (this.#count === this.#film.edits.length) this.#step(0);
    setText(byId("replay-verb"), gettext("Pause"));
    byId("replay").scrollIntoView({ block: "nearest" });
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      const speed = Number(byId("replay-speed", HTMLSelectElement).value);
      this.#seek(Math.min(this.#film.seconds, this.#seconds + (speed * (now - last)) / 1000));
      last = now;
      if (this.#count === this.#film.edits.length) this.#pause();
      else this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    setText(byId("replay-verb"), gettext("Play"));
  }

  /** @param {number} wanted a count of edits */
  #step(wanted) {
    const count = Math.max(0, Math.min(wanted, this.#film.edits.length));
    this.#pause();
    this.#seek(this.#film.edits[count - 1]?.seconds ?? 0, count);
  }

  /**
   * @param {number} seconds
   * @param {number} [count] for edits that arrived at one moment
   */
  #seek(seconds, count = this.#film.countAt(seconds)) {
    const { edits } = this.#film;
    const edit = edits[count - 1];
    const name = edit ? this.#authors[edit.author - 1] : "";
    const places = edit ? placesOf(edit.set) : [];
    const what = edit
      ? ngettext(
          "Edit %(number)s of %(all)s: %(name)s changed %(count)s place",
          "Edit %(number)s of %(all)s: %(name)s changed %(count)s places",
          places.length,
          { number: count, all: edits.length, name },
        )
      : gettext("Before any edit");
    const note = `${formatClock(Math.floor(seconds))} · ${what}`;
    this.#seconds = seconds;
    this.#slider.value = `${seconds}`;
    this.#slider.setAttribute("aria-valuetext", note);
    setText(byId("replay-note"), note);
    if (count === this.#count) return;
    this.#count = count;
    const marks = this.#film.after(count);
    const trials = trialsOn(marks);
    const tried = trials.get(edit?.author) ?? [...trials.values()][0];
    const place = this.#geometry.edges.get(places[0])?.cells[0] ?? places[0];
    const mates = edit && place ? [{ person: edit.author, name, puzzle: null, place }] : [];
    const shown = tried ? overlaid(marks, tried) : marks;
    this.#view.show(shown, { mates });
    this.#view.overlay.replaceChildren(...laidPieces(this.#geometry, shown));
  }
}
