/** An editor on a board in memory, with a pointer and a keyboard to work it. */

import { Gestures } from "../../static/js/board/gestures.js";
import { Keys } from "../../static/js/board/keys.js";
import { Viewport } from "../../static/js/board/viewport.js";
import { desk } from "./scenes.js";

export function hands(options, size = [600, 600]) {
  const made = desk(options);
  const { editor, board } = made;
  const viewport = new Viewport(editor.geometry.drawing);
  viewport.resize(...size);
  const gestures = new Gestures(editor, viewport);
  const keys = new Keys(editor, { announce() {} });
  const plain = { shift: false, control: false, alt: false };
  const pointer = (where, more) => {
    const point = Array.isArray(where) ? where : editor.geometry.cell(where).centre;
    return { ...plain, id: 1, type: "mouse", button: 0, pixel: viewport.toPixel(point), ...more };
  };
  return {
    ...made,
    viewport,
    gestures,
    pointer,
    /** Through cells or points. */
    drag(path, more) {
      gestures.press(pointer(path[0], more));
      for (const where of path) gestures.move(pointer(where, more));
      gestures.release(pointer(path.at(-1), more));
    },
    press: (key, more) => keys.press({ ...plain, key, code: "", ...more }),
    /** The stored marks, such as "line r1c1-r1c2 1". */
    stored: () =>
      board.marks
        .triples()
        .map((mark) => mark.join(" "))
        .sort(),
  };
}
