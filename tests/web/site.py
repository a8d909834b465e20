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
ROW = 54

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
        expect(self.root).to_have_attribute("aria-busy", "false")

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
        self.settle()
        self.root.locator(".board").scroll_into_view_if_needed()
        beside = next((each for each in (before, after, on) if each is not None), None)
        if beside is None:
            final = self.root.locator(".operation:has(.readout)")
            target = final.first if final.count() else self.root.locator(".surface")
            target.scroll_into_view_if_needed()
            box = target.bounding_box()
            x = box["x"] - 30 if final.count() else box["x"] + box["width"] - 30
        else:
            self.operations.nth(beside).scroll_into_view_if_needed()
            box = self.operations.nth(beside).bounding_box()
            x = box["x"] + (2 if before is not None else box["width"] - 2 if on is None else box["width"] / 2)
        self.carry(centre(source), (x, self.root.locator(".surface").bounding_box()["y"] + (qubit + 0.5) * ROW))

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
        expect(self.root.locator(".carried")).to_have_count(0)
        self.settle()
