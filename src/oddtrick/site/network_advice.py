"""What to try when a phone cannot reach this machine. The command and the page both say it."""

NO_NETWORK = (
    "This computer is on no network, so phones cannot reach it. Connect it to your Wi-Fi, "
    "or to a phone's hotspot."
)
DOUBTFUL = (
    "This address belongs to a VPN or a virtual adapter, which a phone in the same room may not "
    "reach. Connect this computer to your Wi-Fi, or to a phone's hotspot."
)
STEPS = (
    "Put the phone on the same Wi-Fi as this computer, and pause any VPN on either.",
    "Let Python through this computer's firewall. Windows and macOS ask the first time: "
    "choose Allow. On Windows, the network must also be set to Private.",
    "Guest, hotel and campus Wi-Fi often keep devices apart. Turn on one phone's hotspot, and "
    "connect this computer and the other phones to that. The address will then be different.",
    "Type the address with http:// in front, not https://.",
)
