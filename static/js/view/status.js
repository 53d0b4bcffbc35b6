/** The clock, the saved state, and what the round's state means for the solver. */

import { gettext, ngettext } from "../language.js";
import { byId, setAttributes, setText } from "./dom.js";
import { formatSeconds } from "./times.js";

/** @import {Session} from "../session.js" */

/** @param {Session} session */
export function showStatus(session) {
  showClock(session);
  const [state, text] = savedState(session);
  setAttributes(byId("saved"), { "data-state": state });
  setText(byId("saved"), text);
  // Only trouble is spoken: "Saving" after every key would drown out the board.
  const trouble = state === "offline" || state === "lost";
  setText(byId("saved-alert"), trouble ? gettext("Your edits are not reaching the server.") : "");
  byId("storage-warning").hidden = !session.outbox.storageFailed;

  const situation = situationOf(session);
  if (situation === document.body.dataset.situation) return;
  document.body.dataset.situation = situation;
  for (const element of document.querySelectorAll("[data-when]")) {
    const when = element.getAttribute("data-when")?.split(" ") ?? [];
    element.toggleAttribute("hidden", !when.includes(situation));
  }
}

/** @param {Session} session */
function showClock({ status, countdown }) {
  const { seconds } = countdown;
  const state = status?.state;
  /** @type {Record<string, string>} */
  const labels = {
    waiting: gettext("Starts in"),
    open: gettext("Time left"),
    paused: gettext("Paused"),
  };
  const live = state && state in labels && !status.finished;
  const time = live && seconds !== null ? formatSeconds(seconds) : "";
  byId("clock").hidden = !time;
  setText(byId("clock-label"), live ? labels[state] : "");
  setText(byId("time"), time);
  byId("clock").classList.toggle("urgent", state === "open" && (seconds ?? Infinity) <= 60);
  setText(byId("starts-in"), state === "waiting" ? time : "");
}

/**
 * @param {Session} session
 * @returns {[state: string, text: string]}
 */
function savedState({ outbox, boards, link, disconnected, shutOut, seesBoards }) {
  const waiting = ngettext("%(count)s edit waiting", "%(count)s edits waiting", outbox.size);
  if (shutOut || link.usurped) {
    return [
      "lost",
      outbox.size ? gettext("Signed out · %(waiting)s", { waiting }) : gettext("Signed out"),
    ];
  }
  if (disconnected && outbox.size)
    return ["offline", gettext("Offline · %(waiting)s", { waiting })];
  if (disconnected) return ["offline", gettext("Offline · nothing unsaved")];
  if (!link.up) return ["saving", gettext("Connecting…")];
  if (!outbox.size) return ["saved", gettext("Saved")];
  if (!seesBoards) return ["held", waiting];
  return boards.slow
    ? ["offline", gettext("Slow link · %(waiting)s", { waiting })]
    : ["saving", gettext("Saving…")];
}

/**
 * A name for the solver's situation, which the template's `data-when` attributes go by.
 * @param {Session} session
 */
function situationOf(session) {
  const { status, shutOut, link, seesBoards, editor, config, countdown } = session;
  if (shutOut) return "signed-out";
  if (link.usurped) return "usurped";
  if (!status) return "loading";
  const { state, finished } = status;
  if (session.may("start")) return "window";
  if (state === "waiting") return countdown.seconds === null ? "waiting" : "scheduled";
  if (state === "paused") return "paused";
  if (session.elsewhere) return "elsewhere";
  if (state === "cancelled" && !seesBoards) return "cancelled";
  if (!seesBoards) return state === "closed" && !session.may("see_puzzles") ? "missed" : "withheld";
  if (!editor) return "loading";
  if (config.copy) return "copy";
  if (state === "cancelled") return "void";
  return finished && !session.may("see_solutions") ? "finished" : state;
}
