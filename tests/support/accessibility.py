"""Audits a page with axe."""

from axe_playwright_python.sync_playwright import Axe

_LOAD = f"() => {{ {Axe().axe_script}; }}"
_AUDIT = """async (within) => {
  const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"] });
  return violations.map(({ impact, id, nodes }) => [impact, id, nodes[0].html.slice(0, 200)]);
}"""


def violations(page, within=None):
    """Each rule that is broken: how badly, its name, and the first element that breaks it."""
    page.evaluate(_LOAD)
    return page.evaluate(_AUDIT, within)


def serious_violations(page):
    return [found for found in violations(page) if found[0] in ("serious", "critical")]
