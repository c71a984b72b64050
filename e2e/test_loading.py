"""What a player sees while Python loads, and when it cannot."""

import pytest
from playwright.sync_api import expect
from static_host import SUB_PATH, Handler

from farkle.tools.site import folder
from farkle.tools.site.assemble import STARTERS


class MendedAtNextVisit(Handler):
    """If mended sooner, a module may arrive at its second asking, leaving nothing to retry."""

    def do_GET(self):  # noqa: N802
        if self.path == SUB_PATH:
            self.server.faults.clear()
        super().do_GET()


def ready(page):
    page.wait_for_selector("html[data-ready]", state="attached")


def expect_failure(page, reason):
    expect(page.locator("#loading[data-failed] #loading-text")).to_contain_text(reason)
    expect(page.locator("#loading-text")).to_be_visible()
    expect(page.locator("#loading-retry")).to_be_visible()


def named(site, ending):
    return next(name for name in site.files if name.endswith(ending))


def test_the_bar_follows_the_bytes_and_a_stall_offers_a_retry_but_may_finish(page, own_site):
    page.clock.install()
    own_site.faults[".wasm"] = "held"
    page.goto(own_site.url, wait_until="domcontentloaded")
    total = sum(
        len(content)
        for name, content in own_site.files.items()
        if name.startswith("runtime-") or name.endswith((*STARTERS, ".toml"))
    )
    arrived = 1 - len(own_site.files[named(own_site, ".wasm")]) / 2 / total
    expect(page.locator("#loading-text")).to_contain_text(f"{int(arrived * 100)}%")
    bar = page.locator("#loading-bar")
    assert float(bar.get_attribute("value")) == pytest.approx(arrived, abs=0.01)

    retry = page.locator("#loading-retry")
    # Each byte that arrives starts the wait again.
    for _ in range(500):
        page.clock.fast_forward(21_000)
        if "longer than usual" in page.locator("#loading-text").inner_text() and retry.is_visible():
            break
    else:
        pytest.fail("no retry was offered")

    own_site.resume.set()
    ready(page)
    expect(retry).to_be_hidden()
    assert page.evaluate("typeof WebAssembly.Suspending") == "undefined"
    assert page.locator("html").get_attribute("data-static").startswith(own_site.url + "static-")


@pytest.mark.parametrize(
    ("file", "fault", "reason"),
    [
        ("python_stdlib.zip.gz", 503, "Error 503 for python_stdlib.zip.gz"),
        ("pyodide.asm.mjs", 404, "Error 404 for pyodide.asm.mjs"),
        ("pyodide.asm.wasm", "cut", "pyodide.asm.wasm did not arrive"),
    ],
)
def test_a_failed_download_says_why_and_can_be_retried(new_page, own_site, file, fault, reason):
    page = new_page(allow_errors=True)
    own_site.faults[file] = fault
    page.goto(own_site.url)
    expect_failure(page, reason)
    own_site.RequestHandlerClass = MendedAtNextVisit
    page.locator("#loading-retry").click()
    ready(page)
    expect(page.locator("#loading-retry")).to_be_hidden()


def test_a_python_error_at_start_is_shown_without_its_traceback(new_page, own_site):
    own_site.files[named(own_site, "main.py")] = b"raise ValueError('<b>no dice</b>')"
    page = new_page(allow_errors=True)
    page.goto(own_site.url)
    expect_failure(page, "could not start: ValueError: <b>no dice</b>")
    expect(page.locator("body")).not_to_contain_text("Traceback")


def test_damaged_webassembly_does_not_hang(new_page, own_site):
    own_site.files[named(own_site, ".wasm")] = b"not WebAssembly"
    page = new_page(allow_errors=True)
    page.goto(own_site.url)
    expect_failure(page, "could not start")


def test_without_webassembly(page, site):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site.url)
    expect_failure(page, "with WebAssembly turned on")


def test_without_javascript(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site.url)
    notice = page.locator("noscript p")
    expect(notice).to_be_visible()
    assert "needs JavaScript" in notice.text_content()


def test_opened_as_a_file(new_page, site_files, tmp_path):
    folder.write(site_files, tmp_path)
    page = new_page(allow_errors=True)
    page.goto((tmp_path / "index.html").as_uri())
    expect_failure(page, "farkle serve")


@pytest.mark.parametrize("crashes", [1, 2])
def test_a_start_that_runs_out_of_bounds_is_tried_once_more(new_page, site, crashes):
    page = new_page(allow_errors=True)
    page.add_init_script(f"""
      sessionStorage.starts = Number(sessionStorage.starts ?? 0) + 1;
      if (sessionStorage.starts <= {crashes}) WebAssembly.instantiate = async () => {{
        throw new WebAssembly.RuntimeError("Out of bounds memory access");
      }};""")
    page.goto(site.url, wait_until="commit")
    ready(page) if crashes == 1 else expect_failure(page, "Out of bounds")
    assert page.evaluate("sessionStorage.starts") == "2"


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.DecompressionStream",
        "CSS.supports = (rule) => !rule.includes(':has')",
        "CSS.supports = (rule) => !rule.includes('color-mix')",
    ],
    ids=["Safari 16.3", "Firefox 120", "Chrome 110"],
)
def test_an_old_browser_is_told_so(page, site, lack):
    page.add_init_script(lack)
    page.goto(site.url)
    expect_failure(page, "too old")
