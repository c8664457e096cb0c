"""Audits a page with axe."""

from axe_playwright_python.sync_playwright import Axe

# For each piece of text, axe parses the colours of all that lies behind it. A page has a few dozen
# colours, so parsing each of them once saves a third of an audit.
_REMEMBER_COLOURS = """() => {
  const { Color } = axe.commons.color;
  const [parse, known] = [Color.prototype.parseString, new Map()];
  Color.prototype.parseString = function (text) {
    if (!known.has(text)) known.set(text, parse.call(new Color(), text));
    const { r, g, b, alpha } = known.get(text);
    return Object.assign(this, { r, g, b, alpha });
  };
}"""
_AUDIT = """async (within) => {
  const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"] });
  return violations.map(({ impact, id, nodes }) => [impact, id, nodes[0].html.slice(0, 200)]);
}"""


def violations(page, within=None):
    """Each rule that is broken: how badly, its name, and the first element that breaks it."""
    page.evaluate(Axe().axe_script)
    page.evaluate(_REMEMBER_COLOURS)
    return page.evaluate(_AUDIT, within)


def serious_violations(page):
    return [found for found in violations(page) if found[0] in ("serious", "critical")]
