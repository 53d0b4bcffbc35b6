import { term } from "../language.js";
import { TICK } from "../tools/ticks.js";
import { button, byId, html, redraw, setAttributes, svg } from "./dom.js";
import { drawShape } from "./shapes.js";

/** @import {Editor} from "../board/editor.js" */

/**
 * @param {Editor | null} editor
 * @param {unknown} key names the puzzle
 * @param {() => void} changed
 */
export function showBank(editor, key, changed) {
  const items = editor?.geometry.drawing.bank ?? [];
  const bank = byId("bank");
  bank.hidden = !items.length;
  redraw(bank, editor && key, () =>
    items.map(({ place, name, box: [left, top, right, bottom], shapes, caption }) => {
      const size = [right - left + 0.1, bottom - top + 0.1];
      const picture = svg(
        "svg",
        {
          class: "specimen",
          viewBox: `${left - 0.05} ${top - 0.05} ${size.join(" ")}`,
          width: `${size[0]}em`,
        },
        ...shapes.map(drawShape),
      );
      const named = { "aria-label": term(name), "data-place": place };
      if (caption) return html("span", { role: "img", ...named }, picture);
      const tick = () => {
        if (editor && !editor.tool.act?.(place)) {
          editor.commit([[TICK, place, editor.marks.get(TICK, place) ? null : 1]]);
        }
        changed();
      };
      return button(named, tick, picture);
    }),
  );
  items.forEach(({ place, caption }, index) => {
    if (caption) return;
    setAttributes(bank.children[index], { "aria-pressed": editor?.marks.get(TICK, place) === 1 });
  });
}
