"""A plain file server on loopback, with the site under a sub-path and no special headers."""

import socket
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/some/path"


class Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.connections.add(self.connection)
        with suppress(OSError):  # a browser hangs up when it leaves a page
            super().handle()
        self.server.connections.discard(self.connection)

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        inside = path == SUB_PATH or path.startswith(f"{SUB_PATH}/")
        return super().translate_path(path.removeprefix(SUB_PATH)) if inside else ""

    def log_request(self, code, size=None):
        if code == HTTPStatus.NOT_FOUND and self.path != "/favicon.ico":
            self.server.missing.append(self.path)

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder, handler=Files):
        super().__init__(("127.0.0.1", 0), handler)
        self.folder = folder  # change it to publish another version
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.missing, self.connections, self.reachable = [], set(), True
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def verify_request(self, *_):
        return self.reachable

    def stop(self):
        """Hang up on everyone, until `start`. The port is kept."""
        self.reachable = False
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def start(self):
        self.reachable = True

    def server_close(self):
        self.stop()
        super().server_close()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
