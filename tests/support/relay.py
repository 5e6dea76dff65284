"""A loopback relay to one port, which can go silent as a machine does that loses its power."""

import contextlib
import socket
import threading


class Relay(contextlib.ExitStack):
    """A connection that was open during a silence stays open, and never carries anything again."""

    def __init__(self, port):
        super().__init__()
        self._target = ("127.0.0.1", port)
        self._listener = self._kept(socket.create_server(("127.0.0.1", 0)))
        self.port = self._listener.getsockname()[1]
        self._era = object()
        threading.Thread(target=self._accept, daemon=True).start()

    def fall_silent(self):
        self._era = None

    def come_back(self):
        self._era = object()

    def _kept(self, end):
        def hang_up():
            with end, contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

        self.callback(hang_up)
        return end

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near = self._kept(self._listener.accept()[0])
                if era := self._era:
                    self._pass_on(near, era)

    def _pass_on(self, near, era):
        try:
            far = self._kept(socket.create_connection(self._target))
        except ConnectionError:
            near.close()
            return
        for source, sink in ((near, far), (far, near)):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._carry, args=(source, sink, era), daemon=True).start()

    def _carry(self, source, sink, era):
        with contextlib.suppress(OSError):
            while (data := source.recv(65536)) and era is self._era:
                sink.sendall(data)
        if era is self._era:
            with contextlib.suppress(OSError):
                sink.shutdown(socket.SHUT_RDWR)
