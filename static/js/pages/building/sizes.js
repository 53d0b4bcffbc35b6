import { gettext } from "../../language.js";
import { byId } from "../../view/dom.js";

/** Says which sizes the chosen genre can be generated in. */
export function hintSizes() {
  const hint = document.getElementById("size-hint");
  const genre = document.getElementById("id_genre");
  if (!hint || !(genre instanceof HTMLSelectElement)) return;
  /** @type {Record<string, {usual: number, sizes: number[], square: boolean} | undefined>} */
  const known = JSON.parse(document.getElementById("sizes")?.textContent ?? "{}");
  const sides = ["id_rows", "id_columns"].map((id) => byId(id, HTMLInputElement));
  const show = () => {
    const chosen = known[genre.value];
    if (!chosen) return;
    const { usual, sizes, square } = chosen;
    const [first, last] = [sizes[0], sizes[sizes.length - 1]];
    const run = sizes.length > 2 && last - first === sizes.length - 1;
    const range = run
      ? gettext("%(first)s to %(last)s", { first, last })
      : sizes.join(gettext(" or "));
    hint.textContent = square
      ? gettext("Sides of %(range)s, both the same.", { range })
      : gettext("Sides of %(range)s.", { range });
    const typed = sides.find((side) => side.value)?.value;
    for (const side of sides) side.placeholder = typed ?? `${usual}`;
  };
  for (const field of [genre, ...sides]) field.addEventListener("input", show);
  show();
}
