"""Telling Home Assistant where the server is, by zeroconf."""

import socket
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from ipaddress import ip_address

import zeroconf
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from voicegame.core.errors import Problem
from voicegame.system.addresses import own_addresses

NEEDS_ADDRESS = "To announce myself I need an address on your network. Give it with --uri."
_SERVICE = "_wyoming._tcp.local."


def reachable(bound: Iterable[str]) -> list[str]:
    """The addresses by which other computers can reach sockets that are bound to these."""
    own = own_addresses()
    found = []
    for address in (ip_address(each.partition("%")[0]) for each in bound):
        alike = [each for each in own if each.version == address.version and not each.is_link_local]
        found += alike if address.is_unspecified else [address]
    return list(dict.fromkeys(str(each) for each in found if not each.is_loopback))


@asynccontextmanager
async def announced(bound: Iterable[str], port: int) -> AsyncIterator[None]:
    if not (addresses := reachable(bound)):
        raise Problem(NEEDS_ADDRESS)
    has_six = any(":" in address for address in addresses)
    computer = socket.gethostname().partition(".")[0][:30]
    info = AsyncServiceInfo(
        _SERVICE,
        f"voicegame.{_SERVICE}",
        parsed_addresses=addresses,
        port=port,
        server=f"voicegame-{computer}-{port}.local.",
    )
    try:
        version = zeroconf.IPVersion.All if has_six else zeroconf.IPVersion.V4Only
        announcer = AsyncZeroconf(ip_version=version)
        # A second server on the network becomes voicegame-2.
        await announcer.async_register_service(info, allow_name_change=True)
    except (OSError, zeroconf.Error) as error:
        cause = str(error) or type(error).__name__
        raise Problem(f"I can't announce myself: {cause}. Leave out --zeroconf.") from error
    try:
        yield
    finally:
        await announcer.async_close()
