"""Audits a page with axe-core, which `scripts/test` installs from npm."""

from tests.support.site import PROJECT

SOURCE = PROJECT / "node_modules/axe-core/axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# A colour that is still changing is not the one that the page has.
_AUDIT = """async (tags) => {
  for (const animation of document.getAnimations()) {
    if (animation instanceof CSSTransition) animation.finish();
  }
  const options = { runOnly: tags, resultTypes: ["violations"], elementRef: false };
  const { violations } = await axe.run(document, options);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.push(`scrolls sideways by ${scrollWidth - clientWidth}px`);
  return found;
}"""


def equip(context):
    """An init script is the one way in that the pages' content security policy leaves."""
    assert SOURCE.exists(), f"{SOURCE} is missing: run scripts/test, or npm install"
    context.add_init_script(path=SOURCE)


def faults(page):
    """The page's violations of WCAG 2.2 AA, and whether it scrolls sideways."""
    return [" ".join(fault.split()) for fault in page.evaluate(_AUDIT, TAGS)]
