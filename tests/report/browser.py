"""Headless Chromium, driven over its DevTools pipe."""

import json
import os
import select
import subprocess
from contextlib import contextmanager

FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe"),
)
PATIENCE = 60


class Browser:
    def __init__(self, process):
        self._process = process
        self._received = b""
        self._session = {}
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", **target, flatten=True)
        self.send("Page.enable")

    def send(self, method, **params):
        request = {"id": 1, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        reply = self._next_with("id", 1)
        assert "error" not in reply, reply
        return reply["result"]

    def _next_with(self, key, value):
        while True:
            while b"\0" not in self._received:
                assert select.select([self._process.stdout], [], [], PATIENCE)[0], "no answer"
                piece = os.read(self._process.stdout.fileno(), 1 << 20)
                assert piece, "Chromium has exited"
                self._received += piece
            message, self._received = self._received.split(b"\0", 1)
            if (parsed := json.loads(message)).get(key) == value:
                return parsed

    def open(self, path, width=1400, height=800):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.send("Emulation.setDeviceMetricsOverride", **size)
        self.send("Page.navigate", url=path.resolve().as_uri())
        self._next_with("method", "Page.loadEventFired")
        self.wait_for("document.getElementById('shown').value")

    def evaluate(self, script):
        reply = self.send(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def wait_for(self, condition):
        look = f"function look() {{ ({condition}) ? done() : setTimeout(look, 5) }}"
        self.evaluate(f"new Promise(done => ({look})())")

    def texts(self, selector):
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return self.evaluate(f"[...{found}].map(each => each.textContent)")

    def click(self, selector):
        self.evaluate(f"document.querySelector({json.dumps(selector)}).click()")

    def open_case(self, selector):
        self.evaluate("document.querySelector('#detail h2')?.remove()")
        self.click(selector)
        self.wait_for("document.querySelector('#detail h2')")

    def filter(self, name, value):
        field = f"document.forms.filters.elements.{name}"
        self.evaluate(
            f"{field}.{'checked' if isinstance(value, bool) else 'value'} = {json.dumps(value)};"
            f"{field}.dispatchEvent(new Event('input', {{bubbles: true}}))"
        )


@contextmanager
def launched(chromium, profile):
    flags = [*FLAGS, f"--user-data-dir={profile}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    # Chromium reads commands from descriptor 3 and answers on 4.
    command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", chromium, *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Browser(process)
        finally:
            process.terminate()
