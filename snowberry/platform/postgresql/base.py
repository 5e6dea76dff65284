import select

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    health_check_done: bool

    def close_if_health_check_failed(self) -> None:
        """Spares each request the round trip of `SELECT 1`, while the connection has no news.

        A server that ends a connection says so, and keepalives end one whose server has vanished.
        Either way its socket can then be read.
        """
        if not self.health_check_done and self.connection and not self.connection.closed:
            news = select.poll()
            news.register(self.connection.fileno(), select.POLLIN)
            self.health_check_done = not news.poll(0)
        super().close_if_health_check_failed()
