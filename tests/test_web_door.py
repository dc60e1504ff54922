"""Who gets in, and how much they may ask: against the real server, on loopback."""

import asyncio
import ssl
import struct
import subprocess
import sys
import zipfile
from contextlib import suppress

import aiohttp
import ifaddr
import numpy as np
import pytest

from tests.browser import ROOT, hosting
from tests.program import run, wait_until
from tests.sockets import Page, asynchronous, until, visiting, web_host
from voicegame.core.errors import Problem
from voicegame.frontends.web.certificates import https_for
from voicegame.frontends.web.limits import MESSAGE_BYTES, Limits, Rate
from voicegame.frontends.web.reach import LOOPBACK, public_address
from voicegame.frontends.web.server import bind
from voicegame.speaking import natural
from voicegame.system.addresses import home_addresses

NEVER_REFILLED = 1e-9


def altered(link):
    return link[:-3] + ("A" if link[-3] != "A" else "B") + link[-2:]


@asynchronous
async def test_no_token_but_a_real_one_shows_joins_or_creates_anything(tmp_path):
    async with web_host(tmp_path, failed_tokens=Rate(100, 100)) as web:
        host = await web.open()
        guest = await web.open(host.invitation, name="Grandma")
        as_host = guest.seat.replace(".1.", ".home.")
        good = (web.link, host.invitation, host.seat)
        for token in (*map(altered, good), as_host, "#", "host.", "seat.../..x", "join.é.1.é"):
            page = await web.knock(token, name="Eve")
            assert await page.refusal() == "badLink"
            assert len(page.messages) == 1
        assert len(list((tmp_path / "tables").iterdir())) == 1
        assert guest.all("party") == []


@asynchronous
async def test_another_site_or_name_is_refused_and_the_page_is_locked_down(tmp_path):
    async with web_host(tmp_path) as web:
        for origin in (None, "null", "http://other.example", web.origin + "0"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await web.socket(origin=origin)
        async with web.session.get(web.address, headers={"Host": "other.example"}) as response:
            assert (response.status, "--public-url" in await response.text()) == (403, True)
        async with web.session.get(web.address) as response:
            policy = response.headers["Content-Security-Policy"]
            assert policy.startswith("default-src 'none'")
            assert "unsafe" not in policy
            assert response.headers["Referrer-Policy"] == "no-referrer"
        for path in ("tokens.py", "games/ladders/..%2Frules.py", "troubles/other"):
            async with web.session.get(web.address + path) as response:
                assert response.status == 404


@asynchronous
async def test_failed_tokens_shut_out_their_address_but_no_seated_player(tmp_path):
    limit = Rate(NEVER_REFILLED, 3)
    async with web_host(tmp_path, public_url="https://games.example/a", failed_tokens=limit) as web:
        host = await web.open()
        assert host.invitation.startswith("https://games.example/a/#join.")
        one, other = ({"X-Forwarded-For": f"forged, home {n}"} for n in (1, 2))
        refusals = [await web.refusal(altered(web.link), headers=one) for _ in range(4)]
        assert refusals == ["badLink"] * 3 + ["tooManyTries"]
        assert await web.refusal(headers=one) == "tooManyTries"
        await web.open(host.seat, headers=one)
        await web.open(headers=other)
        assert await host.refusal() == "elsewhere"


@asynchronous
async def test_a_withdrawn_link_and_a_removed_guest_stay_out_after_a_restart(tmp_path):
    async with web_host(tmp_path) as web:
        host = await web.open()
        first = host.invitation
        gran, tom = [await web.open(first, name=name) for name in ("Grandma", "Tom")]
        await host.type("withdraw the link")
        second = await until(lambda: host.invitation != first and host.invitation)
        assert await web.refusal(first, name="Eve") == "withdrawn"
        await host.type("remove Tom from the table", "yes")
        assert await tom.refusal() == "removed"
    async with web_host(tmp_path) as web:
        assert await web.refusal(tom.seat) == "removed"
        assert await web.refusal(second, name="Tom") == "withdrawn"
        await web.open(gran.seat)


@asynchronous
async def test_a_lost_list_of_guests_is_said_and_revives_no_old_link(tmp_path):
    async with web_host(tmp_path) as web:
        host = await web.open()
        await host.type("snakes and ladders for two", "roll")
    for path in tmp_path.glob("tables/*/party.json*"):
        path.write_text("{")
    async with web_host(tmp_path) as web:
        back = await web.open(host.seat)
        assert "I can't use the list" in back.answers[0]
        assert "Carry on with Snakes and Ladders?" in back.answers[0]
        assert await web.refusal(host.invitation, name="Eve") == "withdrawn"


@asynchronous
async def test_names_tables_stations_and_pages_have_limits(tmp_path):
    async with web_host(tmp_path, tables=1, stations_at_a_table=3, pages=4) as web:
        host = await web.open()
        assert await web.refusal() == "tooManyTables"
        for name in ("", " , ", "x" * 41, "Computer", "\x00", "!!", "a,b,c,d,e,f,g"):
            assert await web.refusal(host.invitation, name=name) == "badName"
        await web.open(host.invitation, name="grandma and Grandad")
        await host.hears("Grandma and Grandad have come")
        assert await web.refusal(host.invitation, name="GRANDMA") == "nameTaken"
        await web.open(host.invitation, watches=True)
        assert await web.refusal(host.invitation, name="Tom") == "tableFull"
    async with web_host(tmp_path, pages=1) as web:
        await web.open()
        assert await web.refusal() == "busy"


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        ("x" * (MESSAGE_BYTES + 1), "tooLarge"),
        ("[" * 5000, "malformed"),
        ('{"type": "typed", "text": 4}', "malformed"),
        ('{"type": "listen", "rate": 400000}', "malformed"),
        (b"odd", "malformed"),
        (struct.pack("<dh", float("nan"), 0), "malformed"),
    ],
    ids=["large", "deep", "wrong type", "rate", "short sound", "no time"],
)
@asynchronous
async def test_a_bad_message_is_refused(tmp_path, data, refusal):
    async with web_host(tmp_path) as web:
        page = await web.open()
        await (page.socket.send_str if isinstance(data, str) else page.socket.send_bytes)(data)
        assert await page.refusal() == refusal


@asynchronous
async def test_floods_are_cut_off_and_microphones_are_counted(tmp_path, model):
    few = {"commands": Rate(NEVER_REFILLED, 8), "sound": Rate(NEVER_REFILLED, 1)}
    async with web_host(tmp_path, model, microphones=1, **few) as web:
        typist, talker, third = [await web.open() for _ in range(3)]
        await typist.send("typed", text="x" * 501)
        await typist.hears("too long")
        for _ in range(8):
            await typist.send("typed", text="help")
        assert (await typist.refusal(), len(typist.answers)) == ("tooFast", 9)
        assert await web.refusal(typist.seat) == "tooFast"
        await talker.send("listen", rate=16_000)
        await talker.type("help")
        await third.send("listen", rate=16_000)
        assert (await until(lambda: third.all("deaf")))[0]["trouble"] == "tooManyMicrophones"
        await talker.pour(np.zeros(16_640, np.int16))
        assert await talker.refusal() == "tooFast"


@asynchronous
async def test_silent_clients_are_dropped_and_only_so_many_may_wait(tmp_path):
    async with web_host(tmp_path, strangers=1) as web:
        waiting = await web.socket()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await web.socket()
        await waiting.close()
    async with web_host(tmp_path, to_show_a_token=1) as web:
        reader, writer = await asyncio.open_connection(*web.origin[7:].split(":"))
        writer.write(b"GET / HTTP/1.1\r\n")
        assert await Page(await web.socket()).refusal() == "tooSlow"
        await until(lambda: reader.at_eof() or reader.exception())
        writer.close()


@asynchronous
async def test_a_page_that_stops_reading_is_dropped_and_its_table_plays_on(tmp_path):
    async with web_host(tmp_path, unread_bytes=1_000_000, after_a_drop=0) as web:
        host = await web.open()
        deaf = await web.socket()
        await deaf.send_json(
            {
                "type": "hello",
                "token": host.invitation.partition("#")[2],
                "name": "Tom",
                "speaker": "game",
            }
        )
        await host.hears("Tom has come")
        deaf._response.connection.transport.pause_reading()
        while "Tom has lost the connection" not in " ".join(host.answers):
            with suppress(ConnectionError):
                await deaf.send_json({"type": "typed", "text": "help"})
            assert "Snakes" in await host.type("what games are there") or "Tom" in host.answers[-1]
            await asyncio.sleep(0.05)


@asynchronous
async def test_of_two_guests_who_come_at_once_with_one_name_only_one_is_let_in(tmp_path):
    async with web_host(tmp_path) as web:
        host = await web.open()
        [table] = web.tables.loaded
        with table.host.lock:
            pages = [await web.knock(host.invitation, name="Grandma") for _ in range(2)]
            await asyncio.sleep(0.2)
        await until(lambda: all(page.answers or page.all("refused") for page in pages))
        assert [each["trouble"] for page in pages for each in page.all("refused")] == ["nameTaken"]


@asynchronous
async def test_a_natural_voice_that_failed_is_tried_again_when_asked_for(tmp_path, monkeypatch):
    monkeypatch.setattr(natural, "find_spec", lambda name: None)
    async with web_host(tmp_path) as web:
        page = await web.open(speaker="game")
        for tries in (1, 2):
            await page.send("typed", text="natural voice")
            await until(lambda n=tries: " ".join(page.answers).count("not installed") == n)
            await page.type("standard voice")


@asynchronous
async def test_a_table_that_is_stuck_holds_up_no_other(tmp_path):
    async with web_host(tmp_path) as web:
        stuck = await web.open()
        [table] = web.tables.loaded
        with table.host.lock:
            await stuck.send("typed", text="help")
            other = await web.open()
            assert "players" in await other.type("snakes and ladders for two")
            assert len(stuck.answers) == 1
        await until(lambda: stuck.answers[1:])


@asynchronous
async def test_a_move_typed_on_a_stale_position_is_refused(tmp_path):
    async with web_host(tmp_path) as web:
        host = await web.open()
        gran = await web.open(host.invitation, name="Grandma")
        await host.type("snakes and ladders for two")
        await gran.hears("has started")
        seen = gran.all("said")[-1]["overtaken"]
        await host.type("roll")
        await until(lambda: gran.all("said")[-1]["overtaken"] > seen)
        assert "has moved on" in await gran.type("roll", overtaken=seen)
        assert "moved on" not in await gran.type("roll", overtaken=seen + 1)


def test_the_home_network_gets_https_that_a_phone_can_trust(home):
    async def play(server):
        local = f"https://127.0.0.1:{server.port}/"
        async with visiting(local, ssl=False) as web:
            authority = await (await web.session.get(f"{local}voicegame.crt")).read()
        trusting = ssl.create_default_context(cadata=authority)
        trusting.verify_flags |= ssl.VERIFY_X509_STRICT
        async with visiting(f"{local}#{server.link.partition('#')[2]}", ssl=trusting) as web:
            page = await web.open()
            return page.seat, page.invitation

    with hosting(home, "--lan", can_hear=False) as server:
        server.wait_for("fingerprint")
        assert server.link.startswith("https://")
        assert "iPhone" in server.printed
        tokens = [link.rpartition(".")[2] for link in (server.link, *asyncio.run(play(server)))]
        assert "Another server" in run(home, "web", "--port", 0, lines=()).stderr
        server.process.terminate()
        assert server.wait_for_exit() == 0
    files = [path for path in home.rglob("*") if path.is_file()]
    assert not any(token.encode() in path.read_bytes() for path in files for token in tokens)
    assert (home / "web" / "keys").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(("name", "is_good"), [("192.168.1.20", True), ("bank.example", False)])
def test_the_authority_lasts_and_vouches_only_for_home_addresses(tmp_path, name, is_good):
    first, https = (https_for(tmp_path, [name]) for _ in range(2))
    there, back = ssl.MemoryBIO(), ssl.MemoryBIO()
    trusting = ssl.create_default_context(cadata=first.authority)
    phone = trusting.wrap_bio(back, there, server_hostname=name)
    for end in (phone, https.context.wrap_bio(there, back, server_side=True)):
        with pytest.raises(ssl.SSLWantReadError):
            end.do_handshake()
    if is_good:
        phone.do_handshake()
    else:
        with pytest.raises(ssl.SSLCertVerificationError, match="subtree"):
            phone.do_handshake()


@pytest.mark.parametrize(
    ("description", "name"),
    [
        ("docker0", "docker0"),
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)"),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"),
    ],
)
def test_the_link_for_phones_is_not_on_a_virtual_machines_network(monkeypatch, description, name):
    adapters = [
        ifaddr.Adapter("1", description, [ifaddr.IP("192.168.56.1", 24, name)]),
        ifaddr.Adapter(
            "2", "Wi-Fi", [ifaddr.IP(a, 24, "Wi-Fi") for a in ("192.0.2.7", "10.0.0.5")]
        ),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert home_addresses() == ["10.0.0.5", "192.168.56.1"]


def test_a_wrong_port_or_address_is_named():
    with pytest.raises(Problem, match="0 to 65535"):
        bind([LOOPBACK], 70_000)
    with bind([LOOPBACK], 0)[0] as taken, pytest.raises(Problem, match="already in use"):
        bind([LOOPBACK], taken.getsockname()[1])
    for url in ("games", "ftp://games.example", "https://games.example:port", "https://a/#b"):
        with pytest.raises(Problem, match="can't use the address"):
            public_address(url)


def test_the_wheel_carries_the_page_and_the_drawings(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    packed = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    wanted = [
        *ROOT.glob("voicegame/frontends/web/page/*"),
        *ROOT.glob("voicegame/games/*/drawing/*"),
    ]
    assert len(wanted) > 20
    assert {path.relative_to(ROOT).as_posix() for path in wanted} <= packed


def test_a_host_that_plays_at_its_computer_is_told_it_is_deaf_can_renew_its_link_and_stops(home):
    async def refusal(server, link):
        async with visiting(server.link) as web:
            page = await web.knock(link, name="Eve")
            return (await until(lambda: page.messages))[0].get("trouble")

    for number in range(Limits().tables):
        (home / "web" / "tables" / str(number)).mkdir(parents=True)
    with hosting(home, "--play-here", can_hear=False) as first:
        assert "I can't hear" in wait_until(lambda: first.trace)[0]["said"]
    with hosting(home, "--play-here", "--new-link", can_hear=False) as server:
        assert asyncio.run(refusal(server, first.link)) == "badLink"
        assert asyncio.run(refusal(server, server.link)) is None
        server.process.terminate()
        assert server.wait_for_exit() == 0
