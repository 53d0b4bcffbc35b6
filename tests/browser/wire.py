"""A loopback relay between a browser and the server, whose WebSockets a test can break."""

import contextlib
import socket
import threading
import time

HOST = "classroom.test"


class Wire:
    """Pages and REST always pass, so that a page can reload while its socket is down.

    Its origin is plain HTTP at a name other than localhost, which browsers hold to be insecure.
    """

    def __init__(self, port):
        self._upstream = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://{HOST}:{self._listener.getsockname()[1]}"
        self.lag = 0  # the seconds that everything takes, each way
        self._refusing = False
        self._connections, self._websockets, self._stalled = [], [], set()
        _in_background(self._accept)

    def cut(self):
        """Close the WebSockets, and refuse new ones."""
        self._refusing = True
        for ends in self._websockets:
            _hang_up(*ends)

    def stall(self, *, replies_only=False):
        """Leave the WebSockets open but swallow what they carry, and refuse new ones."""
        self._refusing = True
        for browser, server in self._websockets:
            self._stalled |= {server} if replies_only else {browser, server}

    def mend(self):
        """Let new WebSockets through. Stalled ones stay stalled."""
        self._refusing = False

    def close(self):
        _hang_up(self._listener, *self._connections)
        for connection in (self._listener, *self._connections):
            connection.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                self._connections.append(browser)
                _in_background(self._relay, browser)

    def _relay(self, browser):
        with contextlib.suppress(OSError):
            request = browser.recv(65536)
            server = socket.create_connection(self._upstream)
            self._connections.append(server)
            if request.startswith(b"GET /ws/"):
                self._websockets.append((browser, server))
                if self._refusing:
                    _hang_up(browser, server)
                    return
            time.sleep(self.lag)
            server.sendall(_for_loopback(request))
            _in_background(self._carry, server, browser)
            self._carry(browser, server)

    def _carry(self, source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self.lag)
                if source not in self._stalled:
                    target.sendall(_for_loopback(data))
        if source not in self._stalled:
            _hang_up(source, target)


def _for_loopback(data):
    """A server on loopback answers to no other name."""
    request = data.startswith((b"GET ", b"POST ", b"DELETE "))
    return data.replace(HOST.encode(), b"127.0.0.1") if request else data


def _in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


def _hang_up(*ends):
    for end in ends:
        with contextlib.suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
