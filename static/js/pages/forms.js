/** A button with `data-confirm` asks first, and one whose reply is slow shows that it works. */
export function watchForms() {
  document.addEventListener("submit", (event) => {
    const { submitter, target } = event;
    const question = submitter?.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
    if (!(target instanceof HTMLFormElement) || target.method !== "post") return;
    // A later listener may still keep the form back.
    setTimeout(() => event.defaultPrevented || submitter?.setAttribute("aria-busy", "true"));
  });
  addEventListener("pageshow", () => {
    for (const busy of document.querySelectorAll("button[aria-busy]")) {
      busy.removeAttribute("aria-busy");
    }
  });
}
