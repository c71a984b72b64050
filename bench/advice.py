"""The speed and memory of the advice in Chromium, against a plain full sweep in the same run."""

import json
import sys
from pathlib import Path

from bench.chromium import chromium, serving
from farkle.tools.site import current

LEAST_SPEED_UP = 3
MOST_PREPARE_MS = 2000
MOST_MB = 150
MOST_LOSS = 1e-4

# The probes use `statistics`, which comes with openskill.
LOADING_THE_REST = b"""
from farkle.web.platform.files import load_library
await load_library("second_part")
await load_library("openskill")
"""


def probing_site(script_name: str = "advice_probe.py") -> dict[str, bytes]:
    """The built site, with the probe in place of the page's script."""
    files = current()
    table = next(data for name, data in files.items() if name.endswith("/standard.bin"))
    probe = Path(__file__).with_name(script_name).read_text(encoding="utf-8")
    script = next(name for name in files if name.endswith("/main.py"))
    finding_farkle = files[script].partition(b"from farkle.")[0] + LOADING_THE_REST
    return {
        **files,
        script: finding_farkle + probe.replace('TABLE = b""', f"TABLE = {table!r}").encode(),
    }


def run(url: str) -> tuple[dict[str, dict[str, float]], float]:
    """The probe's figures, and the size of the JavaScript heap after it in MB."""
    with chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        with page.expect_console_message(
            lambda message: message.text.startswith("ADVICE") or "Traceback" in message.text,
            timeout=180_000,
        ) as caught:
            page.goto(url, wait_until="commit")
        text = caught.value.text
        heap = page.context.new_cdp_session(page).send("Runtime.getHeapUsage")["totalSize"]
    if not text.startswith("ADVICE"):
        sys.exit(text)
    return json.loads(text.removeprefix("ADVICE")), heap / 1e6


def main() -> int:
    with serving(probing_site()) as url:
        cases, heap = run(url)
    met = True
    for name, found in cases.items():
        inside = (
            found["speed_up_given_worths"] >= LEAST_SPEED_UP
            and found["prepare_ms"] <= MOST_PREPARE_MS
            and found["wasm_mb"] + heap <= MOST_MB
            and found["largest_loss"] <= MOST_LOSS
        )
        met &= inside
        figures = ", ".join(f"{key} {value:.3g}" for key, value in found.items())
        print(f"{name}: {figures}{'' if inside else ' (MISSED)'}")
    print(f"JavaScript heap: {heap:.0f} MB")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
