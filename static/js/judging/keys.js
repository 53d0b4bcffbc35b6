/** A key presses the control that names it in `data-key`. */

import { recall, remember } from "./memory.js";

const TYPING = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
const OFF = "judging.keys-off";

/** Speech input can press keys by accident, so they can be switched off. */
function offerSwitch() {
  const label = document.getElementById("keys");
  const box = label?.querySelector("input");
  if (!label || !box) return;
  const show = () => document.body.classList.toggle("keyless", !box.checked);
  label.hidden = false;
  box.checked = !recall("localStorage", OFF);
  show();
  box.addEventListener("change", () => {
    show();
    remember("localStorage", OFF, box.checked ? "" : "yes");
  });
}

export function listenForKeys() {
  offerSwitch();
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.target instanceof HTMLElement && event.target.matches(TYPING)) {
      if (event.key === "Escape") event.target.blur();
      return;
    }
    if (document.body.classList.contains("keyless")) return;
    const control = document.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
    if (!(control instanceof HTMLElement)) return;
    event.preventDefault();
    control.click();
    control.dispatchEvent(new Event("keyed", { bubbles: true }));
  });
}
