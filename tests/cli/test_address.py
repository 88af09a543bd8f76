"""Which address goes into the QR code. Every adapter and routing table here is made up."""

import socket

import ifaddr
import pytest

from scorekeeper.cli import address, serve

LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t0007A8C0\t00000000\t0001\t0\t0\t100\t00FFFFFF\t0\t0\t0
"""
MACOS = """Destination        Gateway            Flags           Netif Expire
default            10.8.0.1           UGScg           utun4
default            link#19            UCSIg       bridge100      !
default            10.0.0.1           UGScIg            en0
192.168.7          link#4             UCS               en5      !
"""
WINDOWS = """Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0      192.168.7.1      192.168.7.2    281
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35
     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1     25
          0.0.0.0          0.0.0.0      192.168.7.1  Standard
"""
DECOYS = [
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
    ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
    ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
    ("bridge100", "192.168.64.1"),
    ("virbr0", "192.168.122.1"),
    ("utun4", "10.8.0.2"),
]


@pytest.mark.parametrize(
    "table, wifi, other",
    [
        (LINUX, "wlan0", "eth0"),
        (MACOS, "en0", "en5"),
        (WINDOWS, "Hyper-V Virtual Ethernet Adapter", "Ethernet"),
    ],
    ids=["Linux", "macOS", "Windows"],
)
def test_the_default_routes_adapter_leads(table, wifi, other):
    found = list(address.ranked([*DECOYS, (other, "192.168.7.2"), (wifi, "10.0.0.23")], table))
    assert found[:2] == ["10.0.0.23", "192.168.7.2"] and len(found) == len(DECOYS) + 2


@pytest.mark.parametrize("decoy", DECOYS)
def test_with_no_route_wifi_still_beats_a_virtual_adapter(decoy):
    assert next(iter(address.ranked([decoy, ("Intel(R) Wi-Fi 6", "10.0.0.23")], ""))) == "10.0.0.23"


def test_at_a_cabin_the_laptops_own_hotspot_beats_its_virtual_machines():
    assert next(iter(address.ranked(DECOYS[:3], ""))) == "192.168.137.1"
    assert address.ranked([("lo", "127.0.0.1"), ("eth0", "169.254.3.3")], "") == {}


def test_the_local_name_and_the_other_candidates_are_printed(monkeypatch):
    adapters = [("vboxnet0", "192.168.56.1"), ("wlan0", "10.0.0.23")]
    made_up = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made_up)
    monkeypatch.setattr(address, "routing_table", lambda: LINUX)
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen.lan")
    monkeypatch.setattr("sys.platform", "linux")
    assert address.base_url("0.0.0.0", 8000, None) == "http://10.0.0.23:8000"
    said = serve.other_addresses(8000)
    assert "http://kitchen.local:8000" in said and "http://192.168.56.1:8000 (vboxnet0)" in said
