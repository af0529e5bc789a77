"""The address at which other devices can reach this server."""

from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr

# Containers, virtual machines and VPNs, which a phone on the same Wi-Fi cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v",
            "bridge", "tun", "utun", "wg", "tailscale")  # fmt: skip


def reachable_host(listening_on: str) -> str | None:
    """None if only this machine can connect."""
    with suppress(ValueError):
        address = ip_address(listening_on or "0.0.0.0")
        if address.is_unspecified:
            return _network_address()
        if address.is_loopback:
            return None
    return None if listening_on == "localhost" else listening_on


def _network_address() -> str | None:
    candidates = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    return min(candidates, key=lambda candidate: candidate[:2])[2] if candidates else None
