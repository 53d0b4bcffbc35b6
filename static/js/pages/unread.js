/** Keeps the count of unread disputes current. */

import { gettext } from "../language.js";

const EVERY_MS = 20_000;

/** @param {HTMLElement} badge */
async function recount(badge) {
  if (document.hidden) return;
  const reply = await fetch(badge.dataset.url ?? "", { signal: AbortSignal.timeout(EVERY_MS) });
  if (!reply.ok) return;
  const { unread } = await reply.json();
  badge.hidden = !unread;
  const text = gettext("%(count)s unread", { count: unread });
  if (badge.textContent !== text) badge.textContent = text;
}

export function watchUnread() {
  const badge = document.getElementById("unread");
  if (!badge) return;
  const check = () => recount(badge).catch(() => {}); // the next turn tries again
  document.addEventListener("visibilitychange", check);
  setInterval(check, EVERY_MS * (0.75 + Math.random() * 0.5));
}
