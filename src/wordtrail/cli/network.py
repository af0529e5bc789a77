"""The address at which other devices can reach this server."""

import re
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr

# A phone on the same Wi-Fi cannot reach a VPN. Windows names an adapter after its maker, as in
# "Fortinet SSL VPN Virtual Ethernet Adapter", so those words may stand anywhere.
_VPN = re.compile(
    r"^(u?tun|wg|ppp|ipsec|zt)|vpn|tailscale|wireguard|wintun|tap-windows|zerotier|anyconnect"
    r"|pangp|nordlynx|hamachi",
    re.IGNORECASE,
)
# Mostly for containers and virtual machines, but inside one this may be the only network.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmware|vbox|hyper-v|bridge)|virtual", re.IGNORECASE
)


def reachable_host(listening_on: str) -> str | None:
    """None if no address is known at which another device can connect."""
    with suppress(ValueError):
        address = ip_address(listening_on or "0.0.0.0")
        if address.is_unspecified:
            return network_address(ifaddr.get_adapters())
        if address.is_loopback:
            return None
    return None if listening_on == "localhost" else listening_on


def network_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    candidates = []
    for adapter in adapters:
        for ip in (ip for ip in adapter.ips if ip.is_IPv4):
            # On Windows the second is the connection's name, which its user may have chosen.
            address, names = IPv4Address(ip.ip), (adapter.nice_name, ip.nice_name)
            if not (address.is_loopback or address.is_link_local or any(map(_VPN.search, names))):
                is_virtual = any(map(_VIRTUAL.search, names))
                candidates.append((is_virtual, not address.is_private, str(address)))
    return min(candidates, key=lambda candidate: candidate[:2])[2] if candidates else None
