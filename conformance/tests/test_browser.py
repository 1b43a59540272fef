"""The HTML reports in headless Chromium."""

import json
import os
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from memconform.report import html
from memconform.results import result_file
from support import command, tunable, write_memory

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    write_memory(
        folder / "export" / "<img src=x onerror=alert(1)>.md",
        created="</script><script>alert(1)</script>",
        id="x",
    )
    files = ["--html", "check.html", "--json", "check.json"]
    command("memconform", "check", "export", *files, cwd=folder)
    checked = result_file.read(folder / "check.json")
    large = replace(checked, findings=checked.findings[:1] * 100_000)
    (folder / "large.html").write_text(html.render(large), "utf-8")
    for name, faults in (("sound", ""), ("run", "hash hostile exit repeats")):
        ran = tunable(folder, "--html", f"{name}.html", faults=faults, tool=f"<img src=x>{name}")
        (folder / f"{name}.json").write_text(json.dumps(ran.result))
    command("memconform", "report", "sound.json", "run.json", "--html", "matrix.html", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def opened(browser, reports):
    """Opens a report, and afterwards fails on any console error, dialog or other request."""
    page, trouble = browser.new_page(), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    page.on(
        "request", lambda request: request.is_navigation_request() or trouble.append(request.url)
    )

    def open_report(name, rest=""):
        page.goto((reports / f"{name}.html").as_uri() + rest)
        return page

    yield open_report
    assert (trouble, page.locator("img").count()) == ([], 0)
    page.close()


def test_the_check_report(opened):
    page = opened("check")
    expect(page.locator("h1")).to_have_text("Invalid")
    expect(page.get_by_text("</script><script>alert(1)</script>").first).to_be_visible()
    page.get_by_label("Outcome").select_option("warning")
    expect(page.locator(".item:visible .id")).to_have_text(["mif-1/core/id-is-uuid · 1 finding"])
    page.reload()
    expect(page.locator(".item:visible")).to_have_count(1)
    assert json.loads(page.locator("#result").text_content())["verdict"] == "does-not-conform"


def test_the_run_report_by_keyboard(opened):
    page = opened("run")
    expect(page.locator(".reached")).to_have_text(["no level", "level parser"])
    page.get_by_label("Search").focus()
    page.keyboard.type("form-feed")
    item = page.locator(".item:visible")
    expect(item).to_have_attribute("id", "remember/parse/line-ends")
    item.locator("summary").focus()
    page.keyboard.press("Enter")
    expect(item.get_by_text("A form feed ends no line")).to_be_visible()


def test_a_link_opens_its_case(opened):
    case = opened("run", "#case:remember/disputed/repeated").locator(".linked")
    for words in (
        "Expected",
        "Actual",
        "How to fix",
        "--case remember/disputed/repeated",
        "## Routing",
    ):
        expect(case.get_by_text(words).first).to_be_visible()


def test_the_matrix(opened):
    page = opened("matrix")
    page.get_by_label("Only where they differ").check()
    differing = page.locator(".item:visible")
    assert [item.get_attribute("id") for item in differing.all()] == [
        "remember/parse/names-are-kept",
        "remember/parse/repeats",
        "remember/parse/heading-forms",
    ]
    differing.first.locator("summary").click()
    expect(page.get_by_text("remember/parse/c-sharp")).to_be_visible()


def test_100_000_findings_make_a_small_page(opened, reports):
    expect(opened("large").get_by_text("99,950 more findings left out")).to_be_visible()
    assert (reports / "large.html").stat().st_size < 300_000


CONTRAST = """() => {
  function luminance(colour) {
    const linear = (channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4;
    const [red, green, blue] = colour.match(/[\\d.]+/g).map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }
  let lowest = Infinity;
  for (const panel of document.querySelectorAll("body, .verdict")) {
    const behind = luminance(getComputedStyle(panel).backgroundColor);
    for (const node of document.querySelectorAll("main *")) {
      const text = luminance(getComputedStyle(node).color);
      lowest = Math.min(lowest, Math.max(text / behind, behind / text));
    }
  }
  return lowest;
}"""


@pytest.mark.parametrize("name", ["check", "run", "matrix"])
def test_light_dark_phone_and_print(name, opened):
    page = opened(name)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(CONTRAST) >= 4.5
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.emulate_media(media="print")
    expect(page.locator(".filters")).to_be_hidden()
