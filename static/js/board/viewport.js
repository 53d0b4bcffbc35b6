/** @import {Drawing, Point, Side} from "./scene.js" */

const PADDING = 4;
const LARGEST_FIT = 88;
const LARGEST_CELL = 120;
/** Clues stop growing with the zoom once they take this share of the width or the height. */
const CLUE_SHARE = 0.33;

/**
 * One dimension of the view, laid out like frozen panes: the cells scroll in a window between two
 * margins, where the clues stay in sight.
 */
class Axis {
  size = 0;
  scale = 1;
  marginScale = 1;
  /** The pixel at which the first cell starts. */
  origin = 0;

  /**
   * @param {Drawing} drawing
   * @param {0 | 1} axis
   */
  constructor({ board, frame }, axis) {
    this.start = frame[axis];
    this.length = frame[axis + 2] - frame[axis];
    this.before = frame[axis] - board[axis];
    this.after = board[axis + 2] - frame[axis + 2];
  }

  /** The first and last pixel that cells may take. */
  get window() {
    return [
      PADDING + this.before * this.marginScale,
      this.size - PADDING - this.after * this.marginScale,
    ];
  }

  /** The first and last pixel that cells do take. */
  get edges() {
    const [low, high] = this.window;
    return [Math.max(low, this.origin), Math.min(high, this.origin + this.length * this.scale)];
  }

  /** Centre the cells if they fit, and otherwise leave no gap at either end. */
  settle() {
    const [low, high] = this.window;
    const slack = high - low - this.length * this.scale;
    this.origin = slack >= 0 ? low + slack / 2 : clamp(this.origin, low + slack, low);
  }

  /** @param {number} at */
  toPixel(at) {
    return this.origin + (at - this.start) * this.scale;
  }

  /** @param {number} pixel */
  toCells(pixel) {
    return this.start + (pixel - this.origin) / this.scale;
  }

  /** @param {number} pixel */
  toBoard(pixel) {
    const [low, high] = this.edges;
    if (pixel < low) return this.start - (low - pixel) / this.marginScale;
    if (pixel > high) return this.start + this.length + (pixel - high) / this.marginScale;
    return this.toCells(pixel);
  }
}

/** Pan and zoom: the mapping between a board's own units and pixels. */
export class Viewport {
  /** Pixels to a cell when the whole board is in sight. */
  #fit = 1;
  /** 1 shows the whole board. */
  zoom = 1;

  /** @param {Drawing} drawing */
  constructor(drawing) {
    this.axes = [new Axis(drawing, 0), new Axis(drawing, 1)];
  }

  get scale() {
    return this.axes[0].scale;
  }

  get marginScale() {
    return this.axes[0].marginScale;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    [this.axes[0].size, this.axes[1].size] = [width, height];
    const fits = this.axes.map((a) => (a.size - 2 * PADDING) / (a.before + a.length + a.after));
    this.#fit = clamp(Math.min(...fits), 0.1, LARGEST_FIT);
    this.zoomBy(1);
  }

  /**
   * @param {number} factor
   * @param {Point} [about] the pixel that stays put
   */
  zoomBy(factor, about = [this.axes[0].size / 2, this.axes[1].size / 2]) {
    this.zoom = clamp(this.zoom * factor, 1, LARGEST_CELL / this.#fit);
    const scale = this.#fit * this.zoom;
    const roomy = this.axes.map((a) => (a.size * CLUE_SHARE) / (a.before + a.after || 1));
    const marginScale = clamp(Math.min(...roomy), this.#fit, scale);
    this.axes.forEach((axis, index) => {
      axis.origin = about[index] - ((about[index] - axis.origin) * scale) / axis.scale;
      Object.assign(axis, { scale, marginScale });
      axis.settle();
    });
  }

  /** @param {Point} pixels */
  panBy(pixels) {
    this.axes.forEach((axis, index) => {
      axis.origin += pixels[index];
      axis.settle();
    });
  }

  /**
   * Pan just far enough to show the cell round a point.
   * @param {Point} centre
   */
  reveal(centre) {
    this.panBy(
      this.#each(centre, (axis, at) => {
        const [low, high] = axis.window;
        return (
          Math.max(0, low - axis.toPixel(at - 0.8)) + Math.min(0, high - axis.toPixel(at + 0.8))
        );
      }),
    );
  }

  /** @param {Point} point among the cells */
  toPixel(point) {
    return this.#each(point, (axis, at) => axis.toPixel(at));
  }

  /**
   * What is shown at a pixel, be it a cell or a pinned clue.
   * @param {Point} pixel
   */
  toBoard(pixel) {
    return this.#each(pixel, (axis, at) => axis.toBoard(at));
  }

  /**
   * The nearest point among the cells in sight, so that a drag never reaches under the clues.
   * @param {Point} pixel
   */
  toCells(pixel) {
    return this.#each(pixel, (axis, at) => {
      const [low, high] = axis.edges;
      return axis.toCells(clamp(at, low + 1, high - 1));
    });
  }

  /** @param {Point} point among the cells */
  shows(point) {
    return this.toPixel(point).every((pixel, index) => {
      const [low, high] = this.axes[index].edges;
      return pixel >= low && pixel <= high;
    });
  }

  /**
   * Where the margin on one side meets the cells, and whether cells are hidden under it.
   * @param {Side} side
   */
  margin(side) {
    const index = side === "left" || side === "right" ? 0 : 1;
    const end = side === "left" || side === "top" ? 0 : 1;
    const axis = this.axes[index];
    const at = axis.start + end * axis.length;
    const pixel = axis.edges[end];
    return { index, end, at, pixel, covers: Math.abs(axis.toPixel(at) - pixel) > 0.5 };
  }

  /**
   * @param {Point} point
   * @param {(axis: Axis, at: number) => number} convert
   * @returns {Point}
   */
  #each([x, y], convert) {
    return [convert(this.axes[0], x), convert(this.axes[1], y)];
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
