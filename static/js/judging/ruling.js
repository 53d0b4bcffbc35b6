/** The judge's form: two keys to a ruling, and word of the other judges. */

import { byId, setText } from "../view/dom.js";
import { recall, remember } from "./memory.js";

const RENEW_MS = 5000;

/** @param {HTMLElement} panel */
export function quickenForm(panel) {
  const form = panel.querySelector("form");
  const reason = panel.querySelector("textarea");
  if (!form || !reason) return;
  let suggested = "";
  // The cases of one puzzle come together, and often have one answer.
  const topic = () => `judging.reason ${form.dataset.topic} ${new FormData(form).get("action")}`;
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.name !== "action") return;
    reason.required = !target.hasAttribute("data-unexplained");
    // What the judge has typed is never written over.
    if (reason.value !== suggested) return;
    reason.value = suggested = recall("sessionStorage", topic()) || (target.dataset.reason ?? "");
  });
  // Its question would be asked in vain.
  form.querySelector("[name=faulty]")?.addEventListener("click", (event) => {
    reason.required = true;
    if (!reason.reportValidity()) event.preventDefault();
  });
  form.addEventListener("keyed", ({ target }) => {
    const inPoints = target instanceof HTMLInputElement && target.value === "points";
    const field = inPoints ? form.elements.namedItem("points") : reason;
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
    field.focus();
    if (field.value === suggested) field.select();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    if (event.target instanceof HTMLInputElement && event.target.name === "points") reason.focus();
    else if (!event.repeat) form.requestSubmit();
  });
  // A second press would be refused as outdated by the first.
  let sent = false;
  addEventListener("submit", (event) => {
    if (event.target !== form || event.defaultPrevented) return;
    if (sent) event.preventDefault();
    sent = true;
    if (!event.submitter?.matches("[name=faulty]")) {
      remember("sessionStorage", topic(), reason.value);
    }
    setTimeout(() => {
      sent = false;
    }, RENEW_MS);
  });
}

/** @param {HTMLElement} panel */
export async function keepLooking(panel) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]")?.getAttribute("value") ?? "";
  for (;;) {
    if (!document.hidden) await look(panel, token).catch(() => {}); // the next turn tries again
    await new Promise((wake) => setTimeout(wake, RENEW_MS));
  }
}

/**
 * @param {HTMLElement} panel
 * @param {string} token
 */
async function look(panel, token) {
  const reply = await fetch(panel.dataset.url ?? "", {
    method: "POST",
    headers: { "X-CSRFToken": token },
    signal: AbortSignal.timeout(RENEW_MS),
  });
  if (!reply.ok) return;
  /** @type {{opened_by: string[], seen: string}} */
  const { opened_by, seen } = await reply.json();
  setText(byId("company-names"), opened_by.join(", "));
  byId("company").hidden = !opened_by.length;
  byId("outdated").hidden = seen === panel.dataset.seen || !panel.querySelector("form");
}
