"""This computer's network addresses. Only the servers' extras install what this needs."""

from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address

import ifaddr

# The commonest in homes first.
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "172.16.0.0/12", "10.0.0.0/8")))
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware")

Address = IPv4Address | IPv6Address


def own_addresses() -> list[Address]:
    """The likeliest to be the one on the home's network first."""
    ranks: dict[Address, tuple[bool, list[bool]]] = {}
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            # On Windows these differ, and either may be the one that tells.
            names = (adapter.nice_name.lower(), each.nice_name.lower())
            is_virtual = any(name.startswith(_VIRTUAL_ADAPTERS) for name in names)
            ranks[address] = is_virtual, [address not in network for network in HOME_NETWORKS]
    return sorted(ranks, key=ranks.__getitem__)


def home_addresses() -> list[str]:
    return [str(own) for own in own_addresses() if any(own in each for each in HOME_NETWORKS)]
