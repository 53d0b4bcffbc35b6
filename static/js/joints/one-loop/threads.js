import { distance } from "../../board/points.js";
import { TENTATIVE } from "../../board/trial.js";
import { setAttributes, svg } from "../../view/dom.js";
import { pathOf } from "../../view/shapes.js";
import { LINE } from "./editor.js";

/** @import {Marks} from "../../board/marks.js" */
/** @import {Point} from "../../board/scene.js" */
/** @import {Thread} from "./plane.js" */

const BEND = 0.5;
const BEND_STEPS = 6;

/**
 * @param {Marks} marks
 * @param {string} end
 */
function endState(marks, end) {
  const value = marks.get(LINE, end);
  return value === null ? "open" : value ? "used" : "unused";
}

/**
 * @param {Marks} marks
 * @param {Thread} thread
 */
export function stateOf(marks, { ends }) {
  const [first, ...others] = ends.map((end) => endState(marks, end));
  return others.every((state) => state === first) ? first : "torn";
}

/** The threads. Each half is drawn as its own end is marked, since each grid scores by itself. */
export class ThreadsView {
  /** @type {Marks | null} */
  #marks = null;
  /** @type {Thread[]} */
  #lit = [];
  #drawn;

  /** @param {Thread[]} threads */
  constructor(threads) {
    this.#drawn = threads.map((thread) => {
      const line = rounded(thread.route);
      const parts = thread.ends.length > 1 ? halved(line) : [line];
      const halves = parts.map((points) =>
        svg(
          "g",
          {},
          ...["ribbon", "cord"].map((name) => svg("path", { class: name, d: pathOf(points) })),
        ),
      );
      const [cx, cy] = parts[0][parts[0].length - 1];
      const group = svg(
        "g",
        { class: "thread", "data-thread": thread.label },
        svg("path", { class: "casing", d: pathOf(line) }),
        ...halves,
        svg("circle", { class: "tear", cx, cy, r: 0.24 }),
      );
      return { thread, group, halves };
    });
    this.element = svg("g", {}, ...this.#drawn.map(({ group }) => group));
  }

  /**
   * @param {Marks} marks
   * @param {Thread[]} lit those to pick out from end to end
   */
  show(marks, lit) {
    const relit = lit.length !== this.#lit.length || lit.some((each) => !this.#lit.includes(each));
    if (marks === this.#marks && !relit) return;
    [this.#marks, this.#lit] = [marks, lit];
    for (const { thread, group, halves } of this.#drawn) {
      const state = stateOf(marks, thread);
      setAttributes(group, { "data-state": state, "data-lit": lit.includes(thread) || null });
      thread.ends.forEach((end, index) => {
        const tried = marks.at(end).has(TENTATIVE) ? " tried" : "";
        setAttributes(halves[index], { class: endState(marks, end) + tried });
      });
    }
    // At a crossing, a thread that is lit lies on top, and one that is ruled out below.
    const height = (/** @type {Thread} */ thread) =>
      lit.includes(thread) ? 4 : ["unused", "open", "torn", "used"].indexOf(stateOf(marks, thread));
    const order = [...this.#drawn].sort((a, b) => height(a.thread) - height(b.thread));
    if (order.some(({ group }, index) => this.element.children[index] !== group)) {
      this.element.append(...order.map(({ group }) => group));
    }
  }
}

/**
 * The eye follows a bend, where it could take a corner for a crossing.
 * @param {Point[]} route
 * @returns {Point[]}
 */
function rounded(route) {
  return route.flatMap((corner, index) => {
    const [before, after] = [route[index - 1], route[index + 1]];
    if (!before || !after) return [corner];
    const [from, to] = [before, after].map((other) =>
      between(corner, other, Math.min(0.5, BEND / distance(corner, other))),
    );
    return Array.from({ length: BEND_STEPS + 1 }, (_, step) => {
      const share = step / BEND_STEPS;
      return between(between(from, corner, share), between(corner, to, share), share);
    });
  });
}

/**
 * Two lines of one length, each from an end to the middle.
 * @param {Point[]} line
 */
export function halved(line) {
  const lengths = line.slice(1).map((point, index) => distance(line[index], point));
  let [left, index] = [lengths.reduce((sum, length) => sum + length) / 2, 0];
  for (; left > lengths[index]; index++) left -= lengths[index];
  const middle = between(line[index], line[index + 1], left / lengths[index]);
  return [
    [...line.slice(0, index + 1), middle],
    [...line.slice(index + 1).reverse(), middle],
  ];
}

/**
 * @param {Point} a
 * @param {Point} b
 * @param {number} share
 * @returns {Point}
 */
function between([ax, ay], [bx, by], share) {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}
