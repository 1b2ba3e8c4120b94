import ifaddr
import pytest

from oddtrick.server.network.adapters import own_addresses, ranked


def posix(**addresses):
    return [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]


def windows(*rows):
    return [ifaddr.Adapter("{GUID}", make, [ifaddr.IP(ip, 24, name)]) for name, make, ip in rows]


LINUX = posix(
    lo="127.0.0.1",
    docker0="172.17.0.1",
    tailscale0="100.64.0.9",
    enp3s0="192.168.1.4",
    virbr0="192.168.122.1",
    wlp2s0="192.168.1.5",
    wlan1=("fe80::1", 0, 3),
)
MACOS = posix(
    lo0="127.0.0.1", utun3="10.8.0.2", bridge100="192.168.64.1", en5="169.254.3.3", en0="10.0.0.8"
)
WINDOWS = windows(
    ("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
    ("Ethernet 2", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
    ("Ethernet 3", "Cisco AnyConnect Virtual Miniport Adapter for Windows x64", "10.9.0.2"),
    ("Ethernet 4", "TAP-Windows Adapter V9", "10.8.0.2"),
    ("Local Area Connection* 2", "Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
    ("Ethernet", "Realtek PCIe GbE Family Controller", "192.168.1.4"),
    ("Bluetooth Network Connection", "Bluetooth Device (Personal Area Network)", "169.254.1.1"),
    ("WLAN", "Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.1.5"),
    ("Loopback Pseudo-Interface 1", "Software Loopback Interface 1", "127.0.0.1"),
)


@pytest.mark.parametrize(
    ("adapters", "best", "kinds"),
    [
        (LINUX, "192.168.1.5", "Wi-Fi, Ethernet, VPN, virtual adapter, virtual adapter"),
        (MACOS, "10.0.0.8", "Wi-Fi or Ethernet, VPN, virtual adapter"),
        (
            WINDOWS,
            "192.168.1.5",
            "Wi-Fi, Ethernet, hotspot, VPN, VPN, virtual adapter, virtual adapter",
        ),
    ],
)
def test_wifi_comes_before_a_cable_and_both_before_what_is_not_real(adapters, best, kinds):
    found = ranked(adapters)
    assert found[0].host == best
    assert ", ".join(address.kind for address in found) == kinds


def test_an_adapter_with_an_unknown_name_comes_before_a_vpn():
    found = ranked(posix(wg0="10.0.0.2", usb0="192.168.42.9"))
    assert [(a.host, a.is_doubtful) for a in found] == [("192.168.42.9", False), ("10.0.0.2", True)]


def test_a_machine_with_no_network_has_no_address():
    assert ranked(posix(lo="127.0.0.1", wlan0="169.254.8.8", eth0="0.0.0.0")) == []


def test_addresses_are_found_without_a_socket(monkeypatch):
    monkeypatch.setattr("socket.socket", None)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: MACOS)
    assert own_addresses()[0].host == "10.0.0.8"
