"""The HTML pages in headless Chromium. All these tests share one browser."""

import json
import os
import re
import shutil
from collections import Counter

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

import page_samples
from in_process import C_SHARP
from page_samples import CAUSES, CRASHED, MANY, MARKUP

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
PAGES = [
    *("run", "check", "clean", "compare", "spec"),
    *("matrix", "releases", "catalogue", "index", "verify"),
]
PHONE = {"width": 390, "height": 844}
WORDS = {"fail": "failed", "error": "no answer", "warn": "warned", "pass": "passed"}

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    page_samples.write_all(folder)
    return folder


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        yield browser.new_context(permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def opened(browser, reports):
    """Opens a page. Afterwards it fails on any console message, dialog, image or other request."""
    page = browser.new_page()
    trouble = []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda asked: asked.is_navigation_request() or trouble.append(asked.url))

    def open_page(name, rest=""):
        page.goto((reports / f"{name}.html").as_uri() + rest)
        return page

    yield open_page
    assert (trouble, page.locator("img").count()) == ([], 0)
    page.close()


def by_id(page, id):
    return page.locator(f'[id="{id}"]')


def search(page, words):
    page.get_by_label("Search").fill(words)


def stored(reports, name):
    return json.loads((reports / f"{name}.json").read_bytes())


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_text_contents()]


def word_for(case):
    """How a page should call an entry of a result file."""
    if "blocked_by" in case:
        return "blocked"
    return WORDS.get(case["outcome"], "not run")


def with_words(cases, *words):
    return {case["id"] for case in cases if word_for(case) in words}


def numbers_in(tally):
    return {word: int(number) for number, word in re.findall(r"(\d+) ([a-z ]*[a-z])", tally)}


# A run


def test_a_cause_opens_to_its_evidence(opened):
    page = opened("run")
    cause = by_id(page, f"cause:{C_SHARP}")
    cause.locator("summary").first.focus()
    page.keyboard.press("Enter")
    expect(cause.locator(".diff mark")).to_have_text(["#", r"\u200b"])
    expect(cause.get_by_text(MARKUP)).to_be_visible()
    expect(cause.locator('a[href^="https://"]').first).to_be_visible()
    cause.get_by_role("button", name="Copy").click()
    expect(cause.get_by_role("button")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"memconform run --cmd tool --case {C_SHARP}"


def test_a_crash_shows_what_was_expected(opened):
    page = opened("run", f"#case:{CRASHED}")
    expect(page.locator(".linked .diff .pass")).to_contain_text("parse succeeds")
    expect(by_id(page, f"cause:{CRASHED}")).not_to_contain_text("`rejected`")
    expect(by_id(page, f"cause:{CRASHED}")).to_contain_text("without crashing")


def test_the_table_of_fields(opened):
    page = opened("run")
    assert texts(page, ".fields thead th") == ["Field", "import", "there and back"]
    shown = page.locator(".fields tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map("
        "cell => cell.querySelector('a')?.ariaLabel ?? cell.textContent))"
    )
    assert shown == [
        ["The whole record", "crashed or refused", "survives"],
        ["tags", "", "lost and reported"],
        ["title", "survives only if its record does", "lost silently"],
        ["id", "", "survives"],
    ]
    page.get_by_role("link", name="lost silently").click()
    page.locator(".behind.linked li a").click()
    expect(by_id(page, f"case:{C_SHARP}").locator(".diff")).to_be_in_viewport()


def test_the_first_screen_names_what_is_lost(opened):
    assert texts(opened("run"), ".verdict dd")[0].startswith(
        "Lost silently on some route: title. Crashed or refused on some route: whole records. "
        "Lost and reported on some route: tags."
    )


def test_many_causes_all_come_first_and_leave_the_fields_near_the_top(opened):
    page = opened("many")
    expect(page.locator("#causes .cause")).to_have_count(CAUSES)
    assert page.locator("#fields").bounding_box()["y"] < 2 * page.viewport_size["height"] + 200
    page.get_by_text("30 more causes").click()
    expect(page.locator("#causes .cause:visible")).to_have_count(CAUSES)


def test_a_message_keeps_its_spaces_and_an_absent_input_is_explained(opened):
    page = opened("many")
    assert '"two  spaces"' in page.locator(".verdict .notice").inner_text()
    page.get_by_role("link", name="See the evidence").click()
    expect(page.locator(".linked")).to_contain_text("memconform export DIR --case remember/")


def test_every_count_and_cell_of_a_run_is_its_result_files(opened, reports):
    page = opened("run")
    result = stored(reports, "run")
    cases = result["results"]
    tally = texts(page, ".verdict .tally")[0]
    assert numbers_in(tally) == {"cases": len(cases), **Counter(map(word_for, cases))}

    claimed = [row for row in result["levels"] if row["role"] in ("parser", "validator")]
    assert texts(page, ".levels .met") == [f"{row['met']} of {row['total']}" for row in claimed]

    assert texts(page, ".verdict .tiles small.next") == [
        f"{row['met']} of {row['total']} met for level {row['level']}"
        for row in claimed
        if row["status"] == "blocked"
    ]
    assert texts(page, "#causes .amount") == ["1 failed, 1 blocked", "1 case", "1 case"]

    ids = page.locator("#requirements tr details").evaluate_all("all => all.map(one => one.id)")
    shown = dict(zip(ids, map(numbers_in, texts(page, "#requirements .tally")), strict=True))
    expected = {}
    for case in cases:
        for id in case["requirements"]:
            expected.setdefault(id, Counter())[word_for(case)] += 1
    assert shown == expected

    def anchors(section):
        found = page.locator(f'{section} [id^="case:"]')
        return set(found.evaluate_all("all => all.map(one => one.id.slice(5))"))

    assert anchors("#causes") == with_words(cases, "failed", "no answer", "blocked")
    assert anchors("#warnings") == with_words(cases, "warned")
    assert anchors("#requirements") == with_words(cases, "passed")
    assert anchors("#not-covered") == with_words(cases, "not run")
    assert not any("not run" in line for line in texts(page, '[id="requirements:pass"] li'))


def test_an_address_reopens_its_view_and_back_returns(opened):
    page = opened("run")
    search(page, "sharp TITLE")
    expect(page.locator(".cause:visible")).to_have_count(1)
    page.goto(page.url)
    expect(page.get_by_label("Search")).to_have_value("sharp TITLE")
    expect(page.locator(".cause:visible")).to_have_count(1)
    page.go_back()
    expect(page.locator("#causes .cause:visible")).to_have_count(3)

    cause = by_id(page, f"cause:{CRASHED}")
    cause.locator("summary").first.click()
    page.reload()
    cause.locator("a.id").first.click()
    expect(page.locator("#requirements .linked")).to_be_in_viewport()
    page.go_back()
    expect(cause.locator("a.id").first).to_be_in_viewport()


def test_the_headings_of_a_long_table_stay_in_view(opened):
    passed = by_id(opened("run", "#requirements:pass"), "requirements:pass")
    passed.locator("tbody tr").last.scroll_into_view_if_needed()
    expect(passed.locator("tbody tr").first).not_to_be_in_viewport()
    expect(passed.locator("thead th").first).to_be_in_viewport(ratio=1)


def test_a_link_outweighs_a_search_that_hides_its_case(opened):
    page = opened("run", f"?q=constructor#case:{C_SHARP}")
    expect(page.locator(".linked .diff")).to_be_visible()


def test_print_gives_the_whole_report_whatever_was_searched_for(opened, reports):
    page = opened("run", "?q=nothing-like-this")
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    printed = page.locator("body").inner_text().replace("`", "")
    for words in ("Notes on C#", "KeyError", "lost silently", "no warning", "Needs a feature"):
        assert words in printed
    assert [id for id in stored(reports, "run")["requirements"] if id not in printed] == []
    assert "Copy" not in printed


# A check


def test_findings_by_rule_are_those_of_the_result_file(opened, reports):
    page = opened("check")
    findings = stored(reports, "check")["findings"]
    groups = {}
    for finding in findings:
        groups.setdefault(f"{finding['requirement']}:{finding['severity']}", []).append(finding)
    expect(page.locator("#by-rule > :visible")).to_have_count(len(groups))
    for id, own in groups.items():
        heading = by_id(page, id).locator("summary").first
        expect(heading).to_contain_text(own[0]["message"].replace("`", ""), ignore_case=True)
        expect(heading).to_contain_text(re.compile(rf"\b{len(own)} findings? in"))


def test_findings_by_file_and_on_paper_are_those_of_the_result_file(opened, reports):
    page = opened("check", "?by=file")
    findings = stored(reports, "check")["findings"]
    shown = {}
    for _ in range(2):
        amounts = [sum(numbers_in(text).values()) for text in texts(page, "#by-file .amount")]
        shown.update(zip(texts(page, "#by-file summary b"), amounts, strict=True))
        page.evaluate("location.hash = 'file-51'")
        expect(page.locator("#by-file > .pager input")).to_have_value("2")
    assert shown == Counter(finding["path"] for finding in findings)

    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".finding:visible")).to_have_count(len(findings))
    expect(page.locator("#untested table")).to_be_visible()


def test_a_finding_shows_its_line_unless_excerpts_are_withheld(opened):
    page = opened("check", "?by=file&q=created+ferry")
    expect(page.locator("#by-file > details")).to_have_count(1)
    expect(page.locator(".faulty:visible")).to_have_text('created: "soon"')
    expect(page.locator(".snippet:visible")).to_contain_text("Beside the fault")
    assert "Beside the fault" not in opened("withheld").content()


def test_every_one_of_100_000_findings_can_be_reached(opened):
    page = opened("large", f"#finding-{MANY}")
    expect(page.locator(".linked")).to_contain_text(f"notes/{MANY - 1}.md")
    assert page.locator("*").count() < 2_000
    page.get_by_role("button", name="Previous").click()
    expect(page.locator(".linked")).to_contain_text(f"notes/{MANY - 40}.md")
    search(page, "notes/76543.md")
    expect(page.locator(".finding:visible")).to_have_count(1)


def test_a_valid_export_says_what_was_left_out(opened):
    page = opened("clean")
    expect(page.locator(".verdict")).not_to_contain_text(re.compile("Every rule|✓.clean"))
    expect(page.locator(".verdict")).to_contain_text("60 files")
    assert page.locator("#untested tbody tr").count() > 0
    search(page, "photo-59")
    expect(page.locator("#passed-over tbody tr:visible")).to_have_count(1)


def test_nothing_is_green_while_a_file_may_hold_unchecked_memories(opened):
    page = opened("part")
    expect(page.locator(".verdict")).to_contain_text("part/dump.json")
    expect(page.locator(".verdict .mark.skip")).to_contain_text("valid, as far as it was checked")
    expect(page.locator(".verdict .pass")).to_have_count(0)


def test_the_first_screen_has_each_cause_with_its_number_of_errors(opened, reports):
    findings = stored(reports, "check")["findings"]
    errors = Counter(one["requirement"] for one in findings if one["severity"] == "error")
    shown = [numbers_in(text) for text in texts(opened("check"), ".verdict .notice a")]
    assert [sum(numbers.values()) for numbers in shown] == sorted(errors.values(), reverse=True)


def test_the_first_screen_leads_to_each_table_of_a_command(opened):
    page = opened("spec")
    page.locator(".verdict").get_by_role("link", name="Failing examples").click()
    expect(page.locator(".linked td code").first).to_be_in_viewport()
    expect(page.locator(".linked")).not_to_contain_text("`")


# Several runs, and the catalogue


def test_every_cell_of_the_matrix_is_its_result_files(opened, reports):
    page = opened("matrix")
    runs = [stored(reports, name)["results"] for name in ("reference", "older", "run")]
    expected = {}
    for cases in zip(*runs, strict=True):
        expected[cases[0]["id"]] = [word_for(case) for case in cases]
    rows = page.locator(".more:not(.evidence)").evaluate_all(
        "rows => rows.map(row => [row.querySelector('.id').textContent,"
        " [...row.querySelectorAll('td')].map(cell => cell.textContent.trim().slice(2))])"
    )
    shown = {}
    for ids, words in rows:
        shown.update(dict.fromkeys(ids.split(", "), words))
    assert shown == expected

    worst_first = ["failed", "no answer", "blocked", "warned", "passed", "not run"]
    rows = page.locator(".sheet tbody").evaluate_all(
        "all => all.map(one => [one.querySelector('details').id,"
        " [...one.rows[0].querySelectorAll('.mark')].map(mark => mark.textContent.slice(2))])"
    )
    for id, words in rows:
        for word, cases in zip(words, runs, strict=True):
            own = [word_for(case) for case in cases if id in case["requirements"]]
            assert word == min(own, key=worst_first.index), id
    expect(page.locator(".verdict")).to_contain_text("memref 1 is memconform's own reference")


def test_the_chosen_tools_of_the_matrix(opened):
    page = opened("matrix", "?differs=yes")
    differing = page.locator(".sheet tbody:visible")
    assert differing.count() > 1
    page.get_by_label(MARKUP).uncheck()
    page.reload()
    expect(differing).to_have_count(1)
    expect(page.locator(".sheet thead th:visible")).to_have_count(3)
    expect(differing.get_by_text(f"--case {C_SHARP}").first).to_be_visible()
    page.go_back()
    expect(page.locator(".sheet thead th:visible")).to_have_count(4)


def test_six_tools_leave_room_for_the_requirement_and_two_are_quickly_chosen(opened):
    page = opened("six", "#remember:parser")
    sheet = page.locator(".linked .sheet")
    for media, width in (("print", 688), ("screen", 1280)):  # 688 px is the text of an A4 sheet
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 720})
        assert sheet.locator("th").first.bounding_box()["width"] > width / 4

    page.get_by_role("button", name="None").click()
    page.get_by_label("tool-2").check()
    page.get_by_label("tool-5").check()
    page.reload()
    assert texts(page, ".overview th.fifth:visible") == ["tool-2 1", "tool-5 1"]


def test_two_releases_tell_regressions_from_new_claims_and_fixes(opened):
    page = opened("releases")
    expect(page.locator("h1")).to_have_text("1 regression")
    expect(page.locator(".verdict .notice.fail a")).to_have_attribute("href", f"#change:{CRASHED}")
    assert texts(page, '[id="changes:regression"] summary .id') == [CRASHED]
    assert texts(page, '[id="changes:fixed"] summary .id') == [C_SHARP]
    expect(by_id(page, "changes:new_claim_fails").locator(".card")).to_have_count(3)


def test_a_reached_level_is_no_cross_when_a_higher_one_is_blocked(opened):
    tile = opened("levels").locator(".overview .tiles li").first
    expect(tile.locator(".mark.pass")).to_contain_text("level core")
    expect(tile).to_contain_text("met for level roundtrip")


def test_a_role_that_only_lacks_a_feature_says_what_a_level_needs(opened):
    tile = opened("lacking").locator(".verdict .tiles li").first
    expect(tile).to_contain_text(re.compile(r"a level needs .*override"))
    expect(tile).not_to_contain_text("without")


def test_a_requirement_in_the_catalogue(opened):
    requirement = opened("catalogue", "#remember/parse/names-are-kept").locator(".linked")
    for words in ("Good", "Bad", C_SHARP):
        expect(requirement.get_by_text(words).first).to_be_visible()
    expect(requirement.locator('a[href^="https://"]')).to_be_visible()


# Every page

OPEN_THE_FIRST_OF_EACH_KIND = """() => {
  for (const details of document.querySelectorAll("details")) {
    const row = details.closest("tbody[data-item], tr") ?? details;
    if (details.matches(".fold, .case") || !row.previousElementSibling) details.open = true;
  }
}"""
# Long lists repeat one pattern, and the scan takes time for each entry.
SHORTEN_LISTS = """() => {
  const entries = ":is(tbody, tr, .plain > li, .card, .finding):nth-child(n + 6)";
  for (const entry of document.querySelectorAll(entries)) entry.remove();
}"""
DEAD_LINKS = """() => [...document.querySelectorAll('a[href^="#"]:not(.close)')]
  .map((link) => decodeURIComponent(link.hash.slice(1)))
  .filter((id) => document.querySelectorAll(`[id="${CSS.escape(id)}"]`).length !== 1)"""


@pytest.mark.parametrize("name", PAGES)
def test_a_page_on_a_phone_and_under_axe(name, opened):
    page = opened(name)
    assert page.evaluate(DEAD_LINKS) == []
    page.evaluate(SHORTEN_LISTS)
    page.evaluate(OPEN_THE_FIRST_OF_EACH_KIND)
    for scheme, options in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=scheme)
        scan = Axe().run(page, options={"resultTypes": ["violations"], "preload": False, **options})
        serious = [one for one in scan.response["violations"] if one["impact"] != "minor"]
        assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == []

    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    expect(page.locator("h1")).to_be_in_viewport(ratio=1)
    if name in ("run", "check"):
        expect(page.locator(".verdict .notice.fail")).to_be_in_viewport(ratio=1)
