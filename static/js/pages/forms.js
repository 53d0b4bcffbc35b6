/** A button with `data-confirm` asks first, and one whose reply is slow shows that it works. */
export function watchForms() {
  document.addEventListener("submit", (event) => {
    const { submitter, target } = event;
    const question = submitter?.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
    // A download leaves the page in place, and nothing says when it has arrived.
    const leaves = target instanceof HTMLFormElement && !target.hasAttribute("data-download");
    if (!leaves || target.method !== "post") return;
    // A later listener may still keep the form back.
    setTimeout(() => event.defaultPrevented || submitter?.setAttribute("aria-busy", "true"));
  });
  addEventListener("pageshow", () => {
    for (const busy of document.querySelectorAll("button[aria-busy]")) {
      busy.removeAttribute("aria-busy");
    }
  });
}
