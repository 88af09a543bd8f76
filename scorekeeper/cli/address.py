"""The addresses at which phones can reach this machine. They are looked up, and nothing is sent."""

import socket
import subprocess
import sys
from collections.abc import Iterable
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

from scorekeeper.cli.options import Command, option

EVERY_ADDRESS = ("0.0.0.0", "::")
# Parts of adapters' names. A VPN often holds the default route, and no phone at the table is on it.
_TUNNELS = ("tun", "tap", "wg", "wireguard", "tailscale", "zerotier", "vpn", "ppp", "ipsec", "nordlynx")
_MACHINES = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v", "vnic")
_HOTSPOTS = ("wi-fi direct", "hosted network", "bridge")


def address_options(command: Command) -> Command:
    command = option("--public-url", metavar="URL", help="The address to put in links and QR codes.")(command)
    command = option("--port", type=int, default=8000, show_default=True, help="The port.")(command)
    return option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")(command)


def base_url(host: str, port: int, public_url: str | None) -> str:
    if public_url:
        return public_url.rstrip("/")
    if host in EVERY_ADDRESS:
        host = next(iter(candidates()), "localhost")
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def candidates() -> dict[str, str]:
    """This machine's addresses, likeliest first, each with its adapter's name."""
    adapters = ifaddr.get_adapters()
    found = ((each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))
    return ranked(found, routing_table())


def ranked(adapters: Iterable[tuple[str, str]], table: str) -> dict[str, str]:
    """The default route's adapter leads. With no such route, as at a cabin, the names have to tell."""
    routes = _default_routes(table)

    def rank(adapter: tuple[str, str]) -> tuple[object, ...]:
        name, address = adapter
        route = next((at for at, words in enumerate(routes) if {name, address} & set(words)), len(routes))
        tunnel, machine, hotspot = (
            any(part in name.lower() for part in parts) for parts in (_TUNNELS, _MACHINES, _HOTSPOTS)
        )
        public = not IPv4Address(address).is_private
        return tunnel, route, machine, hotspot, public, not address.startswith("192.168.")

    usable = (each for each in adapters if not ((ip := IPv4Address(each[1])).is_loopback or ip.is_link_local))
    return {address: name for name, address in sorted(usable, key=rank)}


def _default_routes(table: str) -> list[list[str]]:
    """Each one's words, best first. Linux and macOS name the adapter, and Windows gives its address."""
    rows = [line.split() for line in table.splitlines()]
    linux = [row[:1] for row in rows if row[1:2] == row[7:8] == ["00000000"]]
    # macOS gives a bridge a default route of its own, which has no gateway.
    macos = [row[3:] for row in rows if row[:1] == ["default"] and "G" in "".join(row[2:3])]
    windows = [row for row in rows if row[:2] == ["0.0.0.0", "0.0.0.0"] and row[-1].isdigit()]
    return linux + macos + [row[-2:-1] for row in sorted(windows, key=lambda row: int(row[-1]))]


def routing_table() -> str:
    try:
        return Path("/proc/net/route").read_text()
    except OSError:
        return _output("netstat", "-rn")


def local_name() -> str:
    """What the machine answers to by multicast DNS. On a Mac, that is not always its host name."""
    name = _output("scutil", "--get", "LocalHostName").strip() if sys.platform == "darwin" else ""
    return f"{(name or socket.gethostname()).partition('.')[0].lower()}.local"


def _output(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=3).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
