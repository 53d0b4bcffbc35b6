import { Viewport } from "../board/viewport.js";
import { CellsView } from "./cells.js";
import { html, redraw, setAttributes, svg } from "./dom.js";
import { EdgesView } from "./edges.js";
import { LanesView } from "./lanes.js";
import { drawShape, inset, pathOf } from "./shapes.js";
import { hueOf, initials } from "./wording.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Point} from "../board/scene.js" */
/** @import {Selection} from "../board/selection.js" */
/** @import {Mate} from "../team/presence.js" */

const PING_MS = 4000;
/** The rough width of a letter on a name tag, in pixels. */
const LETTER = 7;
/** About how many cells are painted together. */
const BAND = 400;

/** A board in SVG: its cells, its clues, and the cursors and highlights over them. */
export class BoardView {
  /** For others to draw in, in the board's units. */
  overlay = svg("g");
  underlay = svg("g", { "aria-hidden": true });
  ruling = svg("g");
  #geometry;
  #id;
  #cells;
  #lanes;
  #edges;
  #worlds;
  #faults = svg("g", { class: "faults" });
  #cursors = svg("g");
  #selection = svg("g", { class: "selection" });
  #aim = svg("g", { class: "aim" });
  #pings = svg("g");
  #tags = html("div", { class: "tags", "aria-hidden": true });
  #observer;
  #placed = "";
  /** @type {ReadonlySet<string> | null} */
  #selected = null;
  /** @type {Mate[]} */
  #mates = [];

  /**
   * @param {Geometry} geometry
   * @param {{id: string, label: string}} names
   * @param {Viewport} [viewport]
   */
  constructor(geometry, { id, label }, viewport = new Viewport(geometry.drawing)) {
    const { drawing } = geometry;
    this.#geometry = geometry;
    this.#id = id;
    this.viewport = viewport;
    this.#cells = new CellsView(geometry, id);
    this.#edges = new EdgesView(geometry, Math.ceil(drawing.cells.length / BAND) || 1);
    this.#lanes = new LanesView(drawing);
    this.ruling.append(...drawing.shapes.map(drawShape));
    const { bands, givens, ticks } = this.#edges;
    const cursors = [this.#faults, this.#cursors, this.#selection, this.#aim, this.#pings];
    const over = [
      [this.ruling],
      ...bands.map((band) => [band]),
      [givens],
      [ticks, this.overlay, ...cursors],
    ].map((parts) => svg("g", { class: "over", "aria-hidden": true }, ...parts));
    const under = svg("g", { "aria-hidden": true }, ...(drawing.backdrop ?? []).map(drawShape));
    // A browser paints a whole SVG again for one mark, so a large board is a pile of them.
    const sheets =
      bands.length > 1
        ? [[this.underlay, under], ...bandsOf(this.#cells.element), ...over.map((part) => [part])]
        : [[this.underlay, under, this.#cells.element, ...over]];
    this.#worlds = sheets.map((parts) => svg("g", {}, ...parts));
    this.element = html(
      "div",
      { class: "board", id, role: "grid", "aria-label": label, "aria-multiselectable": true },
      ...[...this.#worlds, ...this.#lanes.sheets].map((g) =>
        svg("svg", { role: "presentation" }, g),
      ),
      this.#tags,
    );
    this.element.toggleAttribute("data-piled", sheets.length > 1);
    this.#observer = new ResizeObserver(() => this.measure());
    this.#observer.observe(this.element);
  }

  measure() {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth || !clientHeight) return;
    this.viewport.resize(clientWidth, clientHeight);
    this.#place();
  }

  remove() {
    this.#observer.disconnect();
    this.element.remove();
  }

  /**
   * @param {Marks} marks
   * @param {{selection?: Selection, penAt?: Point, aim?: Point[], mates?: Mate[],
   *   faults?: string[]}} [extras]
   */
  show(marks, { selection, penAt, aim, mates = [], faults = [] } = {}) {
    const geometry = this.#geometry;
    this.#cells.showMarks(marks);
    this.#edges.show(marks);
    aim ??= penAt ? [penAt, penAt] : selection?.side?.points;
    redraw(this.#aim, aim ?? null, () => (aim ? lined(pathOf(aim)) : []));
    this.#lanes.show(marks, selection ? geometry.lanesThrough(selection.cursor) : [], faults);
    if (selection) this.#showSelection(selection);
    redraw(this.#faults, faults, () => {
      const cells = faults.filter((place) => geometry.cells.has(place));
      const rings = faults.flatMap((place) => {
        const [x, y] = geometry.between(place) ?? [];
        return x === undefined ? [] : [svg("circle", { class: "ring", cx: x, cy: y, r: 0.2 })];
      });
      const tint = svg("path", { class: "tint", d: this.#area(cells) });
      return [tint, ...this.#outlined(cells), ...rings];
    });
    this.#mates = mates.filter(({ place }) => place !== null && geometry.cells.has(place));
    redraw(this.#cursors, this.#mates, () =>
      this.#mates.map(({ person, place }) =>
        svg("g", { class: `mate ${hueOf(person)}` }, ...this.#framed(place ?? "")),
      ),
    );
    this.#place();
  }

  /**
   * @param {string} place
   * @param {number} person
   */
  ping(place, person) {
    const cell = this.#geometry.cells.get(place);
    if (!cell) return;
    const ring = svg(
      "g",
      { class: `ping ${hueOf(person)}`, transform: `translate(${cell.centre})` },
      svg("circle", { class: "halo", r: 0.85 }),
      svg("circle", { class: "line", r: 0.85 }),
    );
    this.#pings.append(ring);
    setTimeout(() => ring.remove(), PING_MS);
  }

  /** @param {Selection} selection */
  #showSelection({ places, cursor }) {
    if (places === this.#selected) return;
    this.#selected = places;
    this.#cells.showSelected(places);
    this.element.setAttribute("aria-activedescendant", `${this.#id}-${cursor}`);
    const range = svg(
      "g",
      { class: "range" },
      svg("path", { class: "tint", d: this.#area([...places]) }),
      ...this.#outlined(places),
    );
    this.#selection.replaceChildren(...(places.size > 1 ? [range] : []), ...this.#framed(cursor));
  }

  /**
   * A cursor keeps inside its cell wherever the cell's edges can carry lines and borders.
   * @param {string} place
   */
  #framed(place) {
    const { centre, points } = this.#geometry.cell(place);
    if (this.#geometry.drawing.blank === "blank") return this.#outlined([place]);
    return [svg("path", { class: "line", d: pathOf(inset(points, centre, 0.84), true) })];
  }

  /** @param {string[]} places */
  #area(places) {
    return places.map((place) => pathOf(this.#geometry.cell(place).points, true)).join("");
  }

  /** @param {Iterable<string>} places */
  #outlined(places) {
    const sides = this.#geometry.outline(places);
    return lined(sides.map((side) => pathOf(side)).join(""));
  }

  #place() {
    const { viewport } = this;
    const transform = `translate(${viewport.toPixel([0, 0])}) scale(${viewport.scale})`;
    const placed = `${transform} ${viewport.axes.map(({ size }) => size)}`;
    if (placed !== this.#placed) {
      this.#placed = placed;
      for (const world of this.#worlds) setAttributes(world, { transform });
      this.#lanes.place(viewport);
    }
    redraw(this.#tags, [placed, this.#mates], () => this.#drawTags());
  }

  #drawTags() {
    const { viewport } = this;
    return [...new Set(this.#mates.map(({ place }) => place ?? ""))].flatMap((place) => {
      const { centre } = this.#geometry.cell(place);
      if (!viewport.shows(centre)) return [];
      const here = this.#mates.filter((mate) => mate.place === place);
      const short = here.map(({ name }) => initials(name)).join(" ");
      const names = here.length > 1 ? short : here[0].name;
      const tag = html(
        "span",
        {
          class: `tag ${hueOf(here[0].person)}`,
          "data-initials": short,
        },
        html("span", {}, names),
      );
      // A tag hangs over other cells rather than over the clues.
      const [x, y] = viewport.toPixel(centre);
      const half = viewport.scale / 2;
      const below = y - half - 20 < viewport.axes[1].edges[0];
      const [left, right] = viewport.axes[0].edges;
      const leftwards = x - half + names.length * LETTER > right && x - left > right - x;
      tag.style.left = `${leftwards ? x + half : x - half}px`;
      tag.style.top = `${below ? y + half : y - half}px`;
      tag.style.translate = `${leftwards ? "-100%" : "0"} ${below ? "0" : "-100%"}`;
      return [tag];
    });
  }
}

/**
 * Shares a group's rows out among several such groups.
 * @param {Element} group
 */
function bandsOf(group) {
  const rows = [...group.children];
  const step = Math.ceil(BAND / rows[0].childElementCount);
  return Array.from({ length: Math.ceil(rows.length / step) }, (_, n) => {
    const band = /** @type {Element} */ (group.cloneNode());
    band.append(...rows.slice(n * step, (n + 1) * step));
    return [band];
  });
}

/**
 * A line on a pale halo, which shows against cells of any colour.
 * @param {string} d
 */
function lined(d) {
  return ["halo", "line"].map((name) => svg("path", { class: name, d }));
}
