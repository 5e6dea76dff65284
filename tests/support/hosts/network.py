"""A private network of hosts, made of Linux's network namespaces.

The namespaces have no names and no link to the machine's own network. So two runs cannot collide,
and the kernel removes each one when its last process has ended.
"""

import contextlib
import ctypes
import os
import shutil
import subprocess

CENTRE = "10.0.0.1"
"""The address of the namespace that holds the switch, and in which the caller runs."""
_NETWORK_NAMESPACE = 0x40000000
_libc = ctypes.CDLL(None, use_errno=True)


def _call(function, *arguments):
    if function(*arguments) != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _this_namespace():
    return os.open("/proc/thread-self/ns/net", os.O_RDONLY)


def _ip(*commands):
    subprocess.run(["ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


@contextlib.contextmanager
def _in_a_new_namespace():
    """Moves this thread into one. The threads and processes that it starts are then there too."""
    with contextlib.ExitStack() as stack:
        before = _this_namespace()
        stack.callback(os.close, before)
        _call(_libc.unshare, _NETWORK_NAMESPACE)
        stack.callback(_call, _libc.setns, before, _NETWORK_NAMESPACE)
        _ip("link set lo up")
        yield


def can_be_made():
    if not (shutil.which("ip") and shutil.which("nsenter")):
        return False
    try:
        with Network() as network:
            network.add_host()
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


class Network(contextlib.ExitStack):
    def __enter__(self):
        self._count = 1
        with contextlib.ExitStack() as stack:
            stack.enter_context(_in_a_new_namespace())
            _ip("link add switch type bridge", f"addr add {CENTRE}/24 dev switch")
            # Without an address of its own, a bridge changes it as its ports come and go.
            _ip("link set switch address 02:00:00:00:00:01 up")
            self._centre = self._kept_open(stack)
            self.push(stack.pop_all())
        return self

    def add_host(self):
        self._count += 1
        address, port = f"10.0.0.{self._count}", f"port{self._count}"
        card = f"02:00:00:00:00:{self._count:02}"
        with _in_a_new_namespace():
            namespace = self._kept_open(self)
            _ip(
                f"link add eth0 address {card} type veth peer name {port} netns {self._centre}",
                f"addr add {address}/24 dev eth0",
                "link set eth0 up",
            )
        # Were the host looked for by ARP, its silence would soon turn into a helpful error.
        _ip(f"link set {port} master switch up", f"neigh add {address} lladdr {card} dev switch")
        return Host(address, port, namespace)

    @staticmethod
    def _kept_open(stack):
        """Returns a path to this thread's namespace, which holds until the stack closes."""
        descriptor = _this_namespace()
        stack.callback(os.close, descriptor)
        return f"/proc/{os.getpid()}/fd/{descriptor}"


class Host:
    def __init__(self, address, port, namespace):
        self.address, self._port = address, port
        self.prefix = ["nsenter", f"--net={namespace}"]
        """A command that follows this runs on the host."""

    def cut_off(self):
        """Drops its packets both ways. Neither it nor anyone else is told."""
        _ip(f"link set {self._port} nomaster")

    def reconnect(self):
        _ip(f"link set {self._port} master switch")
