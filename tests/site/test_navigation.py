"""Ways to a page that are not its links: the Tab key, and an address that is nearly right."""

import pytest
from playwright.sync_api import expect

IS_SEEN = """() => {
  for (const animation of document.getAnimations()) animation.finish();
  if (!document.activeElement.href) return true;  // The theme hides its switches behind labels.
  const { left, top, width, height } = document.activeElement.getClientRects()[0];
  const there = document.elementsFromPoint(left + width / 2, top + height / 2)[0];
  return document.activeElement.contains(there) || document.activeElement.outerHTML.slice(0, 200);
}"""


def forgive_the_wrong_address(page):
    page.problems[:] = [p for p in page.problems if not p.startswith(("http", "failed", "Failed"))]


@pytest.mark.parametrize("width", [360, 1100, 1400])
def test_tab_reaches_every_chapter_and_nothing_unseen(site, phone, width):
    phone.set_viewport_size({"width": width, "height": 740})
    phone.goto(site.url("en", "evidence"))
    reached = []
    while not phone.evaluate("!!document.activeElement.closest('.page')"):
        phone.keyboard.press("Tab")
        assert phone.evaluate(IS_SEEN) is True
        reached.append(phone.evaluate("document.activeElement.href"))
        assert len(reached) < 200
    assert {site.url("en", "screening"), site.url("en", "translate")} <= set(reached)


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_the_page_for_a_wrong_address_keeps_the_chosen_scheme(site, phone, locale):
    phone.goto(site.url(locale, "evidence"))
    phone.locator(".scheme").click()
    phone.goto(site.url(locale, "no/such/page"), wait_until="commit")
    expect(phone.locator(".page-404 h1")).to_be_visible()
    phone.wait_for_load_state()
    expect(phone.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    forgive_the_wrong_address(phone)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("zh-hant/", "zh-Hant/"),
        ("zh-hant", "zh-Hant/"),
        ("zh-TW/evidence/#odds", "zh-Hant/evidence/#odds"),
        ("zh-cn/text/", "zh-Hans/text/"),
        ("JA/", "ja/"),
        ("en/text/", "text/"),
        ("zh-hant/nowhere/", "zh-Hant/404.html"),
        ("fr/text/", "fr/text/"),
    ],
)
def test_a_language_written_another_way_is_understood(site, phone, typed, meant):
    phone.goto(site.address + typed, wait_until="commit")
    expect(phone.locator(".page h1")).to_be_visible()
    expect(phone).to_have_url(site.address + meant)
    forgive_the_wrong_address(phone)


def test_switching_language_by_keyboard_keeps_the_section(site, phone):
    phone.set_viewport_size({"width": 1400, "height": 740})
    phone.goto(site.url("en", "screening"), wait_until="networkidle")
    phone.locator("#bayes").evaluate("heading => heading.scrollIntoView()")
    for _ in range(40):
        phone.keyboard.press("Tab")
        if phone.evaluate("document.activeElement.hreflang") == "ja":
            break
        if phone.evaluate("document.activeElement.matches('.languages summary')"):
            phone.keyboard.press("Enter")
    phone.keyboard.press("Enter")
    expect(phone).to_have_url(site.url("ja", "screening") + "#bayes")


def test_the_scheme_follows_the_system_until_the_reader_chooses(site, phone):
    root = phone.locator("html")
    phone.goto(site.url("en", "screening"))
    phone.emulate_media(color_scheme="dark")
    expect(root).to_have_css("color-scheme", "dark")
    expect(phone.locator("meta[name=theme-color]")).to_have_attribute("content", "#161b22")
    phone.get_by_role("button", name="Switch to light mode").press("Enter")
    expect(root).not_to_have_css("color-scheme", "dark")
    phone.goto(site.url("ja", "screening"))
    expect(phone.locator("body")).to_have_css("background-color", "rgb(255, 253, 249)")
    expect(phone.get_by_role("button", name="ダークモードに切り替える")).to_be_visible()


def test_a_scheme_chosen_with_the_themes_own_switch_is_kept(site, phone):
    phone.goto(site.url("en", "screening"))
    colour = {"media": "(prefers-color-scheme: dark)", "scheme": "slate", "primary": "custom"}
    phone.evaluate("kept => __md_set('__palette', kept)", {"index": 1, "color": colour})
    phone.reload()
    expect(phone.locator("body")).to_have_css("background-color", "rgb(22, 27, 34)")
