"""The address at which phones can reach this machine."""

from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

from scorekeeper.cli.options import Command, option

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "hyper-v")


def address_options(command: Command) -> Command:
    command = option("--public-url", metavar="URL", help="The address to put in links and QR codes.")(command)
    command = option("--port", type=int, default=8000, show_default=True, help="The port.")(command)
    return option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")(command)


def base_url(host: str, port: int, public_url: str | None) -> str:
    if public_url:
        return public_url.rstrip("/")
    host = lan_address(host) or ("localhost" if host in ("0.0.0.0", "::") else host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address(host: str) -> str | None:
    if host not in ("0.0.0.0", "::"):
        return None
    adapters = ifaddr.get_adapters()
    return likeliest(
        (each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)
    )


def likeliest(addresses: Iterable[tuple[str, str]]) -> str | None:
    """Of adapters' names and addresses, the one that looks most like home Wi-Fi."""
    ranked = [
        (name.lower().startswith(_VIRTUAL), not address.startswith("192.168."), not ip.is_private, address)
        for name, address in addresses
        if not ((ip := IPv4Address(address)).is_loopback or ip.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None
