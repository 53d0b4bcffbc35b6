"""The port that the site listens on, and the addresses at which people reach it."""

import argparse
import contextlib
import ipaddress
import socket
import sys

import ifaddr
from django.core.management import CommandError


def port_number(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("must be from 0 to 65535")
    return int(text)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        bound = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        raise CommandError(
            f"cannot listen on {host}, port {port}: {error}. Choose another --host or --port."
        ) from error
    # Accepted connections inherit this. Without it, each reply waits 40 ms for an acknowledgement.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


def is_loopback(bound: socket.socket) -> bool:
    return ipaddress.ip_address(bound.getsockname()[0]).is_loopback


def origins(bound: socket.socket) -> list[str]:
    """Where to point a browser, with the address most likely to suit a classroom first."""
    host, port = bound.getsockname()[:2]
    hosts = [f"[{host}]" if ":" in host else host]
    if ipaddress.ip_address(host).is_unspecified:
        own = [
            ipaddress.IPv4Address(ip.ip)
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        ]
        # Virtual networks of containers usually lie in 172.16.0.0/12.
        own.sort(key=lambda ip: (ip.is_loopback, ip.is_link_local, ip.packed[0] == 172))
        hosts = ["[::1]"] if ":" in host else [str(ip) for ip in own] or ["127.0.0.1"]
    return [f"http://{name}:{port}" for name in hosts]


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240, hard):  # macOS refuses the first
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
