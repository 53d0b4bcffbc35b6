/** The grid of paper rounds' scores. */

import { gettext } from "../../language.js";
import { byId } from "../../view/dom.js";
import { Cell } from "./cell.js";
import { Keeper } from "./keeper.js";
import { destination, spread } from "./moving.js";

/** @param {HTMLElement} grid */
function start(grid) {
  const [status, troubles] = [byId("saving"), byId("troubles")];
  const find = byId("find", HTMLInputElement);
  const cells = [...grid.querySelectorAll("input")].map((input) => new Cell(input, troubles));
  /** @type {Map<EventTarget | null, Cell>} */
  const cellOf = new Map(cells.map((cell) => [cell.input, cell]));
  const keeper = new Keeper(cells, String(grid.dataset.api), () => show());

  function show() {
    const warning = keeper.failure;
    const [due, amiss] = [cells.some((cell) => cell.due), troubles.childElementCount];
    const failure = warning && due ? gettext("%(warning)s; not saved yet", { warning }) : warning;
    const bad = failure || (amiss && gettext("%(count)s not saved", { count: amiss }));
    status.textContent = bad || (due ? gettext("Saving…") : gettext("All saved"));
    status.className = `badge ${bad ? "bad" : due ? "warn" : ""}`;
  }

  function send() {
    keeper.nudge();
    show();
  }

  /** @param {Cell | undefined} cell */
  function leave(cell) {
    if (cell && !cell.trouble) cell.commit();
    send();
  }

  grid.addEventListener("focusin", (event) => cellOf.get(event.target)?.input.select());
  grid.addEventListener("focusout", (event) => leave(cellOf.get(event.target)));
  grid.addEventListener("input", (event) => cellOf.get(event.target)?.typing());
  troubles.addEventListener("click", send);

  grid.addEventListener("keydown", (event) => {
    const cell = cellOf.get(event.target);
    if (!cell) return;
    if (event.key === "Escape") cell.revert();
    const next = event.key === "Escape" ? cell.input : destination(grid, cell.input, event);
    if (!next) return;
    event.preventDefault();
    leave(cell);
    next.focus();
    next.select();
  });

  grid.addEventListener("paste", (event) => {
    const [cell, text] = [cellOf.get(event.target), event.clipboardData?.getData("text") ?? ""];
    if (!cell || !/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    const laid = spread(grid, cell.input, text);
    if (!laid)
      return alert(gettext("That runs past the cells that can be changed, so nothing was pasted."));
    for (const { input, value } of laid) {
      input.value = value;
      cellOf.get(input)?.commit();
    }
    send();
  });

  find.addEventListener("input", () => {
    const wanted = find.value.trim().toLowerCase();
    for (const row of grid.querySelectorAll("tbody tr")) {
      row.toggleAttribute("hidden", !row.textContent?.toLowerCase().includes(wanted));
    }
  });
  find.addEventListener("keydown", (event) => {
    const first = grid.querySelector("tbody tr:not([hidden]) input");
    if (event.key === "Enter") cellOf.get(first)?.input.focus();
  });

  addEventListener("beforeunload", (event) => {
    if (cells.some((cell) => cell.changed)) event.preventDefault();
  });
  keeper.run();
}

const grid = document.getElementById("scores");
if (grid) start(grid);
