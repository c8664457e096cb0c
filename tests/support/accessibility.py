"""Audits a page with axe."""

from axe_playwright_python.sync_playwright import Axe

# For each piece of text, axe parses and blends the colours of all that lies behind it, which is
# most of an audit. These two halve that time, and change nothing that it finds.
_NATIVE_FIELDS = """
// Its build keeps each private field of a colour in a WeakMap. A real field is much cheaper.
class WeakMap {
  constructor() {
    class Field extends class { constructor(owner) { return owner; } } {
      #value;
      static has = (owner) => #value in owner;
      static get = (owner) => (#value in owner ? owner.#value : undefined);
      static set = (owner, value) => ((#value in owner ? owner : new Field(owner)).#value = value);
    }
    return { ...Field, add: Field.set };
  }
}
const WeakSet = WeakMap;"""
_PARSE_ONCE = """
const { Color } = window.axe.commons.color;
const [parse, known] = [Color.prototype.parseString, new Map()];
Color.prototype.parseString = function (text) {
  if (!known.has(text)) known.set(text, parse.call(new Color(), text));
  const { r, g, b, alpha } = known.get(text);
  return Object.assign(this, { r, g, b, alpha });
};"""
_LOAD = f"() => {{ {_NATIVE_FIELDS} {Axe().axe_script}; {_PARSE_ONCE} }}"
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
