import { Marks } from "../board/marks.js";
import { TICK } from "../tools/ticks.js";
import { setAttributes, svg } from "./dom.js";
import { drawEnlarged, ENLARGED, moved, SHRINK } from "./shapes.js";

/** @import {Clue, Drawing, Lane, Point, Side} from "../board/scene.js" */
/** @import {Viewport} from "../board/viewport.js" */

/** @type {Side[]} */
const SIDES = ["left", "right", "top", "bottom"];
/** About how many clues are painted together. */
const BAND = 200;

/** Clues and coordinates, which stay in sight at the edges however far the cells are panned. */
export class LanesView {
  /** @type {Map<Lane, {labels: SVGGElement, strip: SVGPathElement}>} */
  #lanes = new Map();
  /** @type {Map<string, SVGGElement>} */
  #clues = new Map();
  /** @type {{marks: Marks, current: Lane[], faults: string[]}} */
  #shown = { marks: new Marks(), current: [], faults: [] };
  #covers = SIDES.map(() => svg("rect", { class: "margin" }));

  /** @param {Drawing} drawing */
  constructor(drawing) {
    // Large cells would make coordinates look like clues.
    const size = drawing.cells.length > 150 ? 0.34 : 0.26;
    for (const lane of drawing.lanes) {
      const clues = lane.clues.map((clue) => {
        const group = drawClue(clue);
        this.#clues.set(clue.place, group);
        return group;
      });
      const strip = svg("path", { class: "strip", d: stripOf(drawing, lane) });
      const name = drawEnlarged(
        { kind: "text", points: [lane.centre], text: lane.name, size },
        "coordinate",
      );
      const labels = svg("g", { class: "lane" }, svg("g", { transform: SHRINK }, name, ...clues));
      this.#lanes.set(lane, { labels, strip });
    }
    const lanes = [...this.#lanes.values()];
    const count = Math.ceil(this.#clues.size / BAND) || 1;
    const bands = Array.from({ length: count }, (_, n) =>
      lanes
        .filter((_, index) => Math.floor((index * count) / lanes.length) === n)
        .map(({ labels }) => labels),
    );
    const ground = [...this.#covers, ...lanes.map(({ strip }) => strip)];
    // The cells' labels carry the clues for a screen reader.
    this.sheets = [ground, ...bands].map((parts) => svg("g", { "aria-hidden": true }, ...parts));
  }

  /** @param {Viewport} viewport */
  place(viewport) {
    SIDES.forEach((side, number) => {
      const { index, end, pixel, covers } = viewport.margin(side);
      const [start, length] = end ? [pixel, viewport.axes[index].size] : [0, pixel];
      const depth = covers ? length : 0;
      setAttributes(
        this.#covers[number],
        index
          ? { x: 0, width: "100%", y: start, height: depth }
          : { y: 0, height: "100%", x: start, width: depth },
      );
    });
    for (const [lane, parts] of this.#lanes) {
      const set = (/** @type {import("./dom.js").Attributes} */ attributes) => {
        for (const part of Object.values(parts)) setAttributes(part, attributes);
      };
      const { index, end, at, pixel } = viewport.margin(lane.side);
      // Beside a slanting rim a label lies within the frame, and so moves with the cells.
      if ((lane.centre[index] - at) * (end ? -1 : 1) > 0) {
        const transform = `translate(${viewport.toPixel([0, 0])}) scale(${viewport.scale})`;
        set({ transform });
        continue;
      }
      /** @type {Point} */
      const foot = index ? [lane.centre[0], at] : [at, lane.centre[1]];
      const pinned = viewport.toPixel(foot);
      pinned[index] = pixel;
      const [low, high] = viewport.axes[1 - index].edges;
      set({
        transform: `translate(${pinned}) scale(${viewport.marginScale}) translate(${-foot[0]} ${-foot[1]})`,
        display: pinned[1 - index] < low || pinned[1 - index] > high ? "none" : null,
      });
    }
  }

  /**
   * @param {Marks} marks
   * @param {Lane[]} current the lanes through the cursor
   * @param {string[]} faults
   */
  show(marks, current, faults) {
    const before = this.#shown;
    this.#shown = { marks, current, faults };
    for (const lane of [...before.current, ...current]) {
      for (const part of Object.values(this.#lanes.get(lane) ?? {})) {
        part.classList.toggle("current", current.includes(lane));
      }
    }
    for (const place of [...marks.placesUnlike(before.marks), ...before.faults, ...faults]) {
      const classes = this.#clues.get(place)?.classList;
      classes?.toggle("ticked", marks.get(TICK, place) !== null);
      classes?.toggle("fault", faults.includes(place));
    }
  }
}

/** @param {Clue} clue */
function drawClue({ place, text, shapes, centre }) {
  const size = text.length > 1 ? 0.5 : 0.56;
  const [x, y] = centre.map((at) => at * ENLARGED);
  return svg(
    "g",
    { class: "clue", "data-place": place },
    svg("rect", { x: x - 35, y: y - 35, width: 70, height: 70 }),
    ...(shapes?.map((shape) => drawEnlarged(moved(shape, centre))) ?? [
      drawEnlarged({ kind: "text", points: [centre], text, size }, ""),
    ]),
    svg("path", { d: `M${x - 24} ${y + 24}l48 -48` }),
  );
}

/**
 * A line from the cells out to a lane's coordinate, which a wide stroke makes a highlight.
 * @param {Drawing} drawing
 * @param {Lane} lane
 */
function stripOf({ cells }, { side, centre: [x, y], cells: [first] }) {
  const [cx, cy] = cells.find(({ place }) => place === first)?.centre ?? [x, y];
  return {
    left: `M${cx - 0.58} ${y}H${x - 0.3}`,
    top: `M${x} ${cy - 0.58}V${y - 0.3}`,
    right: `M${cx + 0.58} ${y}H${x + 0.3}`,
    bottom: `M${x} ${cy + 0.58}V${y + 0.3}`,
  }[side];
}
