import { EntryTool, fold } from "./entry.js";

/** @import {Marks} from "../board/marks.js" */
/** @import {Triple} from "../board/scene.js" */

const MOST_MARKS = 36;

/** Keeps several small numbers or letters in a cell. The same one again removes it. */
export class PencilTool extends EntryTool {
  /** @param {string} text */
  accepts(text) {
    return text.split(" ").every((word) => super.accepts(word));
  }

  awaitsMore() {
    return false;
  }

  /**
   * @param {string} place
   * @param {string} text
   * @returns {Triple[]}
   */
  write(place, text) {
    const words = [...new Set(text.split(" ").map((word) => this.parse(word)?.value ?? ""))]
      .map(String)
      .filter(Boolean)
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const value = words.slice(0, MOST_MARKS).join(" ") || null;
    return this.opens(place) ? [[this.spec.layers[0], place, value]] : [];
  }

  /**
   * @param {Marks} marks
   * @param {string[]} places
   * @param {string} text
   */
  fill(marks, places, text) {
    const word = fold(text);
    const open = places.filter((place) => this.opens(place));
    const lists = open.map((place) => (word ? this.read(marks, place).split(" ") : []));
    const added = lists.every((list) => list.includes(word)) ? [] : [word];
    return open.flatMap((place, index) =>
      this.write(place, [...lists[index].filter((other) => other !== word), ...added].join(" ")),
    );
  }
}
