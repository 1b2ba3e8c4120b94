"""This machine's addresses on its networks, the likeliest to reach a phone first.

They come from the list of adapters. Nothing is sent anywhere to find them.
"""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

WIFI, WIFI_OR_CABLE, CABLE, HOTSPOT = "Wi-Fi", "Wi-Fi or Ethernet", "Ethernet", "hotspot"
OTHER, VPN, VIRTUAL = "network", "VPN", "virtual adapter"
PREFERENCE = (WIFI, WIFI_OR_CABLE, CABLE, HOTSPOT, OTHER, VPN, VIRTUAL)

# Tried in order on an adapter's names: Linux's and macOS's are short, and Windows' describe it.
# What is not real comes first, because it often calls itself Ethernet or Wi-Fi too.
_SIGNS = {
    HOTSPOT: r"wi-fi direct|hosted network|^u?ap\d",
    VPN: r"vpn|wireguard|wintun|tunnel|tailscale|zerotier|hamachi|nordlynx|anyconnect|pangp"
    r"|fortinet|juniper|warp|mullvad|proton|^(u?tun|tap|wg|ppp|ipsec|zt|ham|cscotun|gpd|feth)",
    VIRTUAL: r"virtual|vmware|hyper-v|loopback|bluetooth|^(lo\b|lo\d|docker|br-|veth|virbr|vmnet"
    r"|vboxnet|vnic|lx[cd]|incus|podman|cni|flannel|cali|bridge1\d\d|dummy|awdl|llw)",
    WIFI: r"wi-?fi|wireless|wlan|802\.11|^wl",
    WIFI_OR_CABLE: r"^en\d+$",  # macOS gives both the same kind of name
    CABLE: r"ethernet|gbe|^(en|eth|em\d)",
}


class Address(NamedTuple):
    host: str
    kind: str

    @property
    def is_doubtful(self) -> bool:
        """Whether a phone in the same room is unlikely to reach it."""
        return self.kind in (VPN, VIRTUAL)


def own_addresses() -> list[Address]:
    try:
        return ranked(ifaddr.get_adapters())
    except OSError:  # some sandboxes forbid even looking
        return []


def ranked(adapters: Iterable[ifaddr.Adapter]) -> list[Address]:
    found = [
        Address(ip.ip, _kind(adapter.nice_name, ip.nice_name))
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_connected(IPv4Address(ip.ip))
    ]
    return sorted(dict.fromkeys(found), key=lambda address: PREFERENCE.index(address.kind))


def _is_connected(ip: IPv4Address) -> bool:
    """An adapter with no network gives itself a link-local address."""
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _kind(*names: str) -> str:
    for kind, sign in _SIGNS.items():
        if any(re.search(sign, name, re.IGNORECASE) for name in names):
            return kind
    return OTHER
