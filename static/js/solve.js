/** The solving page's entry point, which connects it to the browser. */

import { getText } from "./sync/api.js";
import { byId } from "./view/dom.js";
import { Page } from "./view/page.js";

const TICK_MS = 200;
const RETRY_MS = 2000;
/** A tick this far from its time means that the device slept or its clock was set. */
const JOLT_MS = 3000;

/** Merely naming `localStorage` throws where the browser forbids it. */
function findStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** @type {import("./types.js").Config} */
const config = JSON.parse(byId("config").textContent ?? "");
const storage = findStorage();
const page = new Page(config, {
  storage,
  open: () => new WebSocket(location.origin.replace(/^http/, "ws") + config.socket),
  now: () => performance.now(),
});
const { session, changed } = page;

async function loadDesk() {
  try {
    await Promise.all(config.deskModules.map(getText));
  } catch {
    setTimeout(loadDesk, RETRY_MS);
    return;
  }
  page.addDesk((await import("./desk/desk.js")).Desk, storage);
}
setTimeout(loadDesk);

let waited = !config.running;
/** The page holds the round's rules. If they change before the solver starts, it is loaded anew. */
function followSetup() {
  const { status } = session;
  if (!status || !waited) return;
  const stale = status.setup !== config.setup;
  waited = status.state === "waiting" && !stale;
  // Spread out, unless the clock already runs: a whole hall may be waiting.
  const delay = status.state === "waiting" ? Math.random() * RETRY_MS : 0;
  if (stale) setTimeout(() => location.reload(), delay);
}

let lastTick = Date.now();
function tick() {
  if (Math.abs(Date.now() - lastTick) > JOLT_MS) session.wake();
  lastTick = Date.now();
  session.tick();
  followSetup();
  changed();
}
setInterval(tick, TICK_MS);
tick();

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) session.wake();
});
addEventListener("online", () => session.wake());
addEventListener("offline", () => session.link.drop());
addEventListener("storage", ({ key }) => {
  if (key) session.boards.storageChanged(key);
  changed();
});
addEventListener("beforeunload", (event) => {
  if (session.outbox.atRisk) event.preventDefault();
});
