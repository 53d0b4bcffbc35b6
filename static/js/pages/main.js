/** What the pages other than the solving page do by script. Each works without it. */

import { countDown } from "./countdown.js";
import { watchDownloads } from "./downloads.js";
import { watchForms } from "./forms.js";
import { keepLive } from "./live.js";
import { localize } from "./times.js";
import { watchUnread } from "./unread.js";

for (const current of document.querySelectorAll(":is(.menu, .tabs) > [aria-current]")) {
  const row = current.parentElement;
  if (row && current instanceof HTMLElement) {
    row.scrollLeft = current.offsetLeft - (row.clientWidth - current.offsetWidth) / 2;
  }
}

for (const select of document.querySelectorAll("select[data-own-zone]")) {
  if (!(select instanceof HTMLSelectElement)) continue;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
}

watchForms();
watchDownloads();
localize(document);
countDown();
setInterval(countDown, 250);
keepLive(countDown);
watchUnread();
