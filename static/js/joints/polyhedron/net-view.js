import { middle } from "../../board/points.js";
import { gettext, term } from "../../language.js";
import { setAttributes, setText, svg } from "../../view/dom.js";
import { drawText, pathOf } from "../../view/shapes.js";
import { Miniature } from "../miniature.js";
import { moved } from "./plane.js";

/** @import {Point} from "../../board/scene.js" */
/** @import {Faces} from "./faces.js" */
/** @import {Net} from "./net.js" */

/** From the centres of a face's outer cells to the sides of its slot. */
const GUTTER = 1.15;
const MARGIN = 2.3;

/** The unfolded solid: a button for each slot, with its face, and a letter on each edge. */
export class NetView {
  #faces;
  #slots;
  #edges;
  #miniatures;

  /** @param {Faces} faces */
  constructor(faces) {
    const { solid, members, length } = faces;
    this.#faces = faces;
    const side = length - 1 + 2 * Math.sqrt(3) * GUTTER;
    const triangles = solid.slots.map((corners) =>
      corners.map(([x, y]) => /** @type {Point} */ ([(x * side) / 2, y * side * Math.sqrt(0.75)])),
    );
    this.#miniatures = new Map(
      members.map(({ slug, editor }) => [slug, new Miniature(editor.geometry)]),
    );
    this.#slots = triangles.map((corners, slot) => {
      const number = drawText(`${slot + 1}`, middle(corners), 1, "");
      const scaled = `translate(${middle(corners)}) scale(${side / 100})`;
      setAttributes(number, { class: "number", transform: scaled });
      const content = svg("g", { "aria-hidden": true });
      const tip = svg("title");
      const element = svg(
        "g",
        { class: "slot", role: "button", tabindex: 0, "data-slot": slot + 1 },
        ...[tip, svg("path", { class: "ground", d: pathOf(corners, true) }), number, content],
      );
      return { corners, element, content, tip, shown: "" };
    });
    this.#edges = Object.entries(solid.edges).map(([letter, sides]) =>
      drawEdge(letter, sides, triangles),
    );
    const [width, height] = [0, 1].map(
      (axis) => Math.max(...triangles.flat().map((point) => point[axis])) + 2 * MARGIN,
    );
    this.element = svg(
      "svg",
      {
        class: "specimen net",
        role: "group",
        "aria-label": gettext("Net of the %(solid)s", { solid: term(solid.solid) }),
        viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
      },
      ...this.#slots.map(({ element }) => element),
      ...this.#edges,
    );
  }

  /**
   * @param {Net} net
   * @param {{face: string, edge: string, held: boolean}} chosen
   */
  show(net, chosen) {
    const faces = this.#faces;
    this.element.classList.toggle("holding", chosen.held);
    this.#slots.forEach((slot, index) => {
      const face = net.at(index);
      const miniature = face && this.#miniatures.get(face.slug);

      const name = face
        ? `${faces.title(face.slug)}, ${net.describe(face.slug)}`
        : gettext("empty");
      setText(slot.tip, gettext("Slot %(slot)s: %(name)s", { slot: index + 1, name }));
      setAttributes(slot.element, {
        "data-face": face?.slug,
        "aria-pressed": face?.slug === chosen.face,
      });
      if (face) miniature?.show(faces.marks(face.slug));
      const shown = face ? `${face.slug} ${face.turn}` : "";
      if (shown === slot.shown) return;
      slot.shown = shown;
      slot.content.replaceChildren();
      if (!face || !miniature) return;
      const [centre, top] = [middle(slot.corners), slot.corners[face.turn]];
      const inverted = slot.corners[0][1] > centre[1];
      miniature.turn((inverted ? 180 : 0) + 120 * face.turn, centre);
      const tag = badge(faces.tag(face.slug), moved(top, [top, centre], 1.2), 0.62, "top");
      slot.content.append(miniature.element, tag);
    });
    for (const edge of this.#edges) {
      edge.classList.toggle("chosen", edge.dataset.edge === chosen.edge);
    }
  }
}

/**
 * An edge that is cut open in the net has its letter beside both its sides.
 * @param {string} letter
 * @param {number[]} sides
 * @param {Point[][]} triangles
 */
function drawEdge(letter, sides, triangles) {
  const lines = sides.map((side) => {
    const corners = triangles[Math.floor(side / 3)];
    const ends = [corners[side % 3], corners[(side + 1) % 3]];
    return { ends, at: middle(ends), centre: middle(corners) };
  });
  const cut = `${lines[0].at}` !== `${lines[1].at}`;
  const parts = lines.slice(0, cut ? 2 : 1).flatMap(({ ends, at, centre }) => {
    const spot = moved(at, [centre, at], cut ? 1.2 : 0);
    return [
      svg("path", { class: "crease", d: pathOf(ends) }),
      svg("circle", { class: "reach", cx: spot[0], cy: spot[1], r: 1.7 }),
      badge(letter, spot, cut ? 1 : 0.8, "letter"),
    ];
  });
  const attributes = { class: cut ? "edge cut" : "edge", "data-edge": letter, "aria-hidden": true };
  return svg("g", attributes, ...parts);
}

/**
 * @param {string} text
 * @param {Point} at
 * @param {number} radius
 * @param {string} kind
 */
function badge(text, at, radius, kind) {
  const disc = svg("circle", { cx: at[0], cy: at[1], r: radius });
  return svg("g", { class: kind }, disc, drawText(text, at, radius * 1.45, ""));
}
