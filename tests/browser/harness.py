"""Builds the site, serves it as a static host would, and watches pages for faults."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import expect

from site_demos.bundle.paths import ROOT

SUB_PATH = "/some/project/"
SEARCH_WORKER = "**/workers/search*"


@contextmanager
def serve(folder, port=0, on_request=lambda path: None):
    """Serve `folder` on loopback, under a sub-path and nowhere else. Yields its address."""

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder)

        def send_head(self):
            on_request(self.path)
            if self.path.startswith(SUB_PATH):
                return super().send_head()
            return self.send_error(404)

        def translate_path(self, path):
            return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

        def handle(self):
            with suppress(ConnectionError):  # A closed page abandons its downloads.
                super().handle()

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64  # Past the default of 5, a connection waits a second to retry.

    with Server(("127.0.0.1", port), Handler) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


def build_site(folder, address):
    subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder],
        cwd=ROOT,
        # Instant navigation follows only links under the address that the site was built for.
        env=os.environ | {"LCS_SITE_URL": address},
        check=True,
    )


@contextmanager
def fresh_site():
    """Build the site in a temporary folder and serve it. Yields its address."""
    with TemporaryDirectory() as folder, serve(folder) as address:
        build_site(folder, address)
        yield address


class Faults:
    """Console errors, uncaught errors and outside requests of a context's pages and workers."""

    def __init__(self, context, site):
        self._seen = []
        self._expected = []
        # Off-site requests are recorded and never sent.
        context.route(re.compile(f"^(?!{re.escape(site)})https?:"), self._block)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self._seen.append(f"uncaught: {event.error}"))

    def expect(self, *patterns):
        """Allow the faults that match any of these regular expressions."""
        self._expected.extend(patterns)

    def clear(self):
        self._seen.clear()

    @property
    def unexpected(self):
        return [
            fault
            for fault in self._seen
            if not any(re.search(pattern, fault) for pattern in self._expected)
        ]

    def _block(self, route):
        self._seen.append(f"request leaves the site: {route.request.url}")
        route.abort()

    def _on_console(self, message):
        if message.type == "error":
            self._seen.append(f"console: {message.text} ({message.location['url']})")


def skip_search(context):
    """Spare each page load the indexing of the whole site. `unroute(SEARCH_WORKER)` undoes it."""
    context.route(SEARCH_WORKER, lambda route: route.fulfill(content_type="text/javascript"))


def follow(page, address):
    """Go to a page by instant navigation, which keeps Python. Waits until it is in place."""
    page.evaluate(
        """(address) => new Promise((resolve, reject) => {
            const late = setTimeout(reject, 60000, `the theme did not follow ${address}`);
            const old = document.querySelector("article");
            const watch = document$.subscribe(() => {
                if (old.isConnected) return;
                watch.unsubscribe();
                clearTimeout(late);
                resolve();
            });
            const link = Object.assign(document.createElement("a"), { href: address });
            // A click that comes before the sitemap is followed once that has arrived.
            addEventListener("click", (event) => event.preventDefault(), { once: true });
            document.body.append(link);
            link.click();
            link.remove();
        })""",
        address,
    )


def find_widget(page, name=None):
    """The first widget of that name, or the page's first widget."""
    return page.locator(f'lcs-widget[name="{name}"]' if name else "lcs-widget").first


def live_widget(page, name=None):
    """As `find_widget`, once its view has loaded."""
    widget = find_widget(page, name)
    expect(widget).to_have_attribute("data-live", "", timeout=30_000)
    return widget


def press(widget, label):
    widget.get_by_role("button", name=label, exact=True).click()


def unfold(widget, title):
    """Open a folded part of a widget, as a reader would, and return it."""
    summary = widget.locator("summary", has_text=title)
    summary.click()
    return summary.locator("..")


def script_output(widget):
    """Run the widget's "Copy as Python" script natively, and return the lines that it prints."""
    press(widget, "Copy as Python")
    script = widget.locator("pre").inner_text()
    return subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()


def wait_for_state(widget, *states, seconds=120):
    """Wait until the widget's `data-state` is one of `states`."""
    pattern = re.compile(f"^({'|'.join(states)})$")
    expect(widget).to_have_attribute("data-state", pattern, timeout=seconds * 1000)
