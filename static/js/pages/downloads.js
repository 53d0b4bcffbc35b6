/** A link or a button with `data-download` says that its file is being made, and how that ended. */

import { gettext } from "../language.js";

const SHOWN_MS = 15_000;
const KEPT_MS = 60_000; // for the browser to save the file from its address

/** @type {Set<string>} The addresses of those under way. */
const pending = new Set();

/** @param {string} disposition */
function nameIn(disposition) {
  const [, plain, encoded] = /filename(?:="([^"]*)"|\*=utf-8''(.*))/.exec(disposition) ?? [];
  return plain ?? decodeURIComponent(encoded ?? "");
}

/**
 * Gives the file's name, or throws with the reason that the server's page gave.
 * @param {string} url
 * @param {RequestInit} options
 */
async function save(url, options) {
  const reply = await fetch(url, options);
  const name = nameIn(reply.headers.get("Content-Disposition") ?? "");
  if (!name) {
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const reason = reply.redirected
      ? gettext("Sign in again, in another tab")
      : page.getElementById("reason")?.textContent;
    throw new Error(`the server answered ${reply.status}`, { cause: reason });
  }
  const href = URL.createObjectURL(await reply.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  return name;
}

/**
 * @param {Element} control
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function download(control, url, options = {}) {
  if (pending.has(url)) return;
  pending.add(url);
  const notes = document.getElementById("downloading");
  for (const ended of notes?.querySelectorAll(".good, .bad") ?? []) ended.remove();
  const note = Object.assign(document.createElement("p"), { className: "notice" });
  note.textContent = gettext("Making the file. Stay on this page.");
  notes?.append(note);
  control.setAttribute("aria-busy", "true");
  try {
    note.textContent = gettext("%(name)s is ready.", { name: await save(url, options) });
    note.classList.add("good");
  } catch (error) {
    const reason = error instanceof Error && typeof error.cause === "string" && error.cause;
    note.textContent = gettext("Nothing was downloaded. %(reason)s", {
      reason: reason || gettext("The server does not answer"),
    });
    note.classList.add("bad");
  }
  setTimeout(() => note.remove(), SHOWN_MS);
  control.removeAttribute("aria-busy");
  pending.delete(url);
}

export function watchDownloads() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[data-download]");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!(link instanceof HTMLAnchorElement) || elsewhere) return;
    event.preventDefault();
    download(link, link.href);
  });
  document.addEventListener("submit", (event) => {
    const { submitter, target: form } = event;
    if (!(form instanceof HTMLFormElement && submitter?.hasAttribute("data-download"))) return;
    event.preventDefault();
    const fields = [...new FormData(form, submitter)].map(([name, value]) => [name, `${value}`]);
    const [url, body] = [new URL(form.action), new URLSearchParams(fields)];
    if (form.method === "get") url.search = `${body}`;
    download(submitter, url.href, form.method === "get" ? {} : { method: "POST", body });
  });
}
