"""The real server, in a thread of the test's own process."""

import socket
import threading

from oddtrick.server.app import create_app
from oddtrick.server.listening import Server, listen
from oddtrick.server.network.access import NetworkAccess
from oddtrick.server.network.adapters import Address
from oddtrick.server.services import ServerServices

# From the ranges kept for examples. They are shown, and never called.
MADE_UP = [Address("192.0.2.7", "Wi-Fi"), Address("198.51.100.3", "VPN")]


class RunningServer:
    def __init__(self, services, url=None):
        self.services, self.port = services, 0
        self.network = NetworkAccess(url, addresses=lambda: MADE_UP)
        self.start()
        self.address = f"http://127.0.0.1:{self.port}"

    def start(self):
        listener, ready = listen(self.port), threading.Event()
        self.port = listener.getsockname()[1]
        self.app = create_app(self.services, self.network)
        self._server = Server(self.app, ready.set)
        self._thread = threading.Thread(target=self._server.run, args=([listener],))
        self._thread.start()
        assert ready.wait(20)

    def shrink_buffers(self):
        """So that a connection made from now on soon stalls, if it is not read."""
        for server in self._server.servers:
            for listener in server.sockets:
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)

    def restart(self):
        self.services = ServerServices(self.services.log)
        self.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
