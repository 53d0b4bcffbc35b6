import { gettext, term } from "../../language.js";
import { html, svg } from "../../view/dom.js";

/**
 * @typedef {object} Alphabet
 * @property {Record<string, [number, number][][]>} shapes the strokes of each letter, from -3 to 3
 * @property {{title: string, letters: Record<string, string>}[]} images
 */

/**
 * The alphabet, and for each motion the letters that stay and those that become another.
 * @param {Alphabet} alphabet
 */
export function letterTable({ shapes, images }) {
  /** @param {string} letter */
  const drawn = (letter) =>
    svg(
      "svg",
      { class: "letter", viewBox: "-4 -4 8 8", role: "img", "aria-label": letter },
      svg("path", { d: shapes[letter].map((points) => `M${points.join("L")}`).join("") }),
    );
  const lines = images.flatMap(({ title, letters }) => {
    const pairs = Object.entries(letters);
    const changes = pairs
      .filter(([from, to]) => from !== to && (letters[to] !== from || from < to))
      .map(([from, to]) => {
        const [sign, words] =
          letters[to] === from ? ["↔", gettext("swaps with")] : ["→", gettext("becomes")];
        const arrow = html("span", { role: "img", "aria-label": words }, sign);
        return html("span", { class: "change" }, drawn(from), arrow, drawn(to));
      });
    const kept = pairs.filter(([from, to]) => from === to).map(([letter]) => drawn(letter));
    return [html("dt", {}, term(title)), html("dd", {}, ...kept, ...changes)];
  });
  return [
    html("div", { class: "alphabet" }, ...Object.keys(shapes).map(drawn)),
    html(
      "p",
      {},
      gettext("These letters stay as they are, or change as shown. Any other becomes no letter."),
    ),
    html("dl", {}, ...lines),
  ];
}
