import { gettext } from "../../language.js";

const MOST_FILES = 100;

/** Files that are dropped anywhere on the page go into the field of its `data-drop` form. */
export function takeDrops() {
  const form = document.querySelector("form[data-drop]");
  const input = form?.querySelector("input[type=file]");
  if (!form || !(input instanceof HTMLInputElement)) return;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("dropping");
  });
  addEventListener("dragleave", () => form.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    form.classList.remove("dropping");
    const dropped = [...(event.dataTransfer?.files ?? [])];
    if (!dropped.length) return;
    event.preventDefault();
    const all = new DataTransfer();
    const files = input.multiple ? [...(input.files ?? []), ...dropped] : dropped.slice(0, 1);
    for (const file of files) all.items.add(file);
    input.files = all.files;
    input.dispatchEvent(new Event("input"));
    input.focus();
  });
}

/** What the server would refuse outright is stopped here, so that the form keeps its text. */
export function guardSizes() {
  for (const input of document.querySelectorAll("input[data-megabytes], [data-kilobytes]")) {
    if (!(input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement)) continue;
    const guard = () => input.setCustomValidity(excess(input));
    input.addEventListener("input", guard);
  }
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input */
function excess(input) {
  const { kilobytes, megabytes } = input.dataset;
  if (input instanceof HTMLTextAreaElement) {
    const long = new Blob([input.value]).size > Number(kilobytes) * 1000;
    return long
      ? gettext("Paste %(kilobytes)s kB at most, or send the text as a file.", { kilobytes })
      : "";
  }
  const files = [...(input.files ?? [])];
  if (files.length > MOST_FILES)
    return gettext("Choose %(most)s files at most, or zip them.", { most: MOST_FILES });
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  return bytes > Number(megabytes) * 1024 ** 2
    ? gettext("The limit is %(megabytes)s MB.", { megabytes })
    : "";
}
