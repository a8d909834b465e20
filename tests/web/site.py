"""`quantum-tutor web` as a real process, and a learner's hands on its page."""

import json
import re
import shutil
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import expect

import tutor

UI = Path(tutor.__file__).parent / "web" / "ui"
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
WIDE = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

# Where a drag starts and ends, once both places are in view.
_WAY = """(source, {qubit, before, after, on}) => {
    const board = source.closest(".board");
    const operation = board.querySelectorAll(".operation")[before ?? after ?? on];
    const target = operation ?? board.querySelector(".operation:has(.readout)");
    target.scrollIntoView({block: "nearest", inline: "center"});
    board.scrollIntoView({block: "nearest"});
    const [from, to, wires] = [source, target, target.parentElement].map((each) => each.getBoundingClientRect());
    const across = !operation ? -30 : before !== null ? 2 : after !== null ? to.width - 2 : to.width / 2;
    return [[from.x + from.width / 2, from.y + from.height / 2], [to.x + across, wires.y + (qubit + 0.5) * 54]];
}"""

_SETTLED = """async (root) => {
    for (let look = 0; look < 3000; look++) {
        await new Promise((resolve) => setTimeout(resolve, 20));
        if (root.ariaBusy === "false") return;
    }
    throw new Error("The workbench never settled");
}"""

expect.set_options(timeout=30_000)


class Site:
    def __init__(self, computer, port=0, **settings):
        self.process = computer.start("web", "--port", port, "--no-browser", **settings)
        first_line = self.process.stdout.readline()
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/\?token=(\S+)", first_line)
        assert found, first_line + self.process.stderr.read()
        self.address, self.origin, self.port, self.token = found[0], found[1], int(found[2]), found[3]

    def request(self, path, body=None, headers=None):
        """The status, headers and body. It carries the token unless `headers` are given."""
        headers = {"Authorization": f"Bearer {self.token}"} if headers is None else headers
        try:
            response = build_opener(ProxyHandler({})).open(Request(self.origin + path, body, headers), timeout=90)
        except HTTPError as error:
            response = error
        with response:
            return response.status, response.headers, response.read()

    def call(self, tool, status=200, **arguments):
        got, _, body = self.request(f"/api/tools/{tool}", json.dumps(arguments).encode())
        assert got == status, body
        return json.loads(body)

    def stop(self):
        self.process.terminate()
        self.process.wait(30)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Workbench:
    """Operations are counted from 0, in the order of the text. With `finger`, drags are real touches."""

    def __init__(self, page, within="main", finger=False):
        self.page, self.finger = page, finger
        self.root = page.locator(f"{within} .workbench")
        self.operations = self.root.locator(".operation")
        self.ket = self.root.locator(".state-ket")
        self.editor = self.root.locator(".cm-content")
        self.settle()

    def settle(self):
        """Until the diagram is that of the text. An `expect` would sleep between its looks."""
        self.root.evaluate(_SETTLED)

    def text(self):
        self.settle()
        return "\n".join(self.root.locator(".cm-line").all_text_contents())

    def type(self, text):
        self.editor.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)
        self.settle()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def tile(self, name):
        return self.root.locator(f'[data-tile="{name}"]')

    def part(self, operation, qubit):
        return self.operations.nth(operation).locator(f'[data-qubit="{qubit}"]')

    def drop(self, tile, qubit, **place):
        self.drag(self.tile(tile), qubit, **place)

    def drag(self, source, qubit, before=None, after=None, on=None):
        """To a wire, beside or on an operation; by default, to the free stretch before the final measurements."""
        self.carry(*source.evaluate(_WAY, {"qubit": qubit, "before": before, "after": after, "on": on}))

    def carry(self, start, end):
        # The first move is a little aside, as a hand's is: a drag may end close to where it began.
        way = [(start[0] + 9, start[1] + 9), end]
        if self.finger:
            screen = self.page.context.new_cdp_session(self.page)
            for kind, points in [("touchStart", [start]), *(("touchMove", [each]) for each in way), ("touchEnd", [])]:
                touches = [{"x": x, "y": y} for x, y in points]
                screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
            screen.detach()
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            for point in way:
                self.page.mouse.move(*point)
            self.page.mouse.up()
        self.settle()


def serious_violations(page, node_modules):
    """What axe finds in a page or a frame."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate((node_modules / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((results) => results.violations)")
    serious = (each for each in found if each["impact"] in ("serious", "critical"))
    return [(each["id"], node["html"][:120], node["failureSummary"]) for each in serious for node in each["nodes"][:3]]
