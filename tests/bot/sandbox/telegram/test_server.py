"""The sandbox's Bot API, as python-telegram-bot and plain HTTP clients see it."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from telegram import (
    Bot,
    BotCommandScopeAllGroupChats,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
)
from telegram.error import BadRequest, ChatMigrated, Conflict, Forbidden, NetworkError

from bot.base.clock import Clock
from bot.sandbox.telegram.server import BotApiServer, Fault
from bot.sandbox.telegram.world import MESSAGES_KEPT_UNRECORDED

BUTTON = InlineKeyboardMarkup([[InlineKeyboardButton("A", callback_data="a")]])


class StillClock(Clock):
    elapsed = 0.0

    def now(self):
        return 1_800_000_000 + self.elapsed

    def monotonic(self):
        return self.elapsed


@pytest.fixture
def clock():
    return StillClock()


@pytest.fixture
async def server(clock):
    async with BotApiServer(clock, flood_limits=False) as server:
        yield server


@pytest.fixture
async def bot(server):
    urls = {"base_url": f"{server.url}/bot", "base_file_url": f"{server.url}/file/bot"}
    async with Bot(server.token, **urls) as bot:
        yield bot


@pytest.fixture
async def api(server):
    async def call(method, token=server.token, **params):
        async with client.post(f"{server.url}/bot{token}/{method}", json=params) as response:
            body = await response.json()
            assert response.status == body.get("error_code", 200)
            return body

    async with aiohttp.ClientSession() as client:
        yield call


@pytest.fixture
def ana(server):
    return server.add_user("Ana")


@pytest.fixture
def group(server, ana):
    return server.add_group("Friends", admins=[ana])


async def fetch_ids(api, **params):
    return [update["update_id"] for update in (await api("getUpdates", **params))["result"]]


async def start_long_poll(server, api):
    """Return a poll once it is waiting, which shows in the update it has confirmed."""
    offset = server.push({})["update_id"] + 1
    poll = asyncio.create_task(api("getUpdates", offset=offset, timeout=30))
    await server.until(lambda: not server.unconfirmed)
    return poll


@asynccontextmanager
async def endpoint(handler):
    app = web.Application()
    app.router.add_post("/", handler)
    async with TestServer(app) as receiver:
        yield str(receiver.make_url("/"))


class TestHttp:
    async def test_wrong_token_and_unknown_method(self, server, api):
        assert (await api("getMe", token="1:wrong"))["description"] == "Unauthorized"
        assert (await api("sendPigeon"))["description"] == "Not Found"
        assert server.refused == {401: 1, 404: 1}

    async def test_get_me_shows_the_settings(self, server, bot):
        server.privacy_mode = server.inline_mode = False
        me = await bot.get_me()
        assert (me.can_read_all_group_messages, me.supports_inline_queries) == (True, False)

    async def test_form_fields_are_decoded_but_text_is_not(self, server, bot, group):
        await bot.send_message(group.id, "123", reply_markup=BUTTON)
        expected = {"chat_id": group.id, "text": "123", "reply_markup": BUTTON.to_dict()}
        assert server.calls[-1].params == expected

    @pytest.mark.parametrize("junk", [{"text": 1}, {"chat_id": []}, {"reply_markup": "{"}])
    async def test_fields_of_the_wrong_type(self, api, group, junk):
        params = {"chat_id": group.id, "text": "hi"} | junk
        assert (await api("sendMessage", **params))["error_code"] == 400

    async def test_port_in_use(self, server):
        with pytest.raises(OSError):
            await BotApiServer().start(int(server.url.rpartition(":")[2]))

    async def test_round_trip_takes_real_time(self, server, api):
        server.round_trip = 0.05
        started = Clock().monotonic()
        await api("getUpdates")
        assert Clock().monotonic() - started > 0.045

    async def test_memory_is_bounded_without_recording(self, server, api, ana):
        server.record = False
        for _ in range(MESSAGES_KEPT_UNRECORDED + 5):
            server.say(ana, ana.chat, "hi")
        await api("getMe")
        assert (len(ana.chat.messages), server.calls) == (MESSAGES_KEPT_UNRECORDED, [])


class TestPolling:
    async def test_only_an_offset_confirms(self, server, api):
        for _ in range(3):
            server.push({})
        assert await fetch_ids(api, limit=2) == [1, 2]
        assert await fetch_ids(api, offset=1000) == [1, 2, 3]
        assert await fetch_ids(api, offset=2) == [2, 3]
        assert await fetch_ids(api, offset=-1) == [3]
        assert server.unconfirmed == 1

    async def test_an_update_wakes_a_long_poll(self, server, api):
        poll = await start_long_poll(server, api)
        update = server.push({})
        assert (await poll)["result"] == [update]

    async def test_a_newer_poll_ends_the_older(self, server, api):
        poll = await start_long_poll(server, api)
        await api("getUpdates")
        assert "terminated by other getUpdates request" in (await poll)["description"]

    async def test_stopping_releases_a_long_poll(self, server, api):
        poll = await start_long_poll(server, api)
        await server.stop()
        assert (await poll)["result"] == []

    async def test_an_abandoned_poll_consumes_nothing(self, server, api):
        poll = await start_long_poll(server, api)
        poll.cancel()
        await asyncio.wait([poll])
        await api("getMe")
        server.redeliver({"update_id": 1})
        assert await fetch_ids(api, offset=2) == [1]
        assert await fetch_ids(api, offset=2) == []

    async def test_ids_can_restart_below_the_offset(self, server, api):
        server.push({"update_id": 500})
        assert await fetch_ids(api) == [500]
        server.restart_update_ids(7)
        server.push({})
        assert await fetch_ids(api, offset=501) == [7]
        assert await fetch_ids(api, offset=501) == [7]
        assert await fetch_ids(api, offset=8) == []

    async def test_allowed_updates_is_remembered(self, server, api, ana):
        await api("getUpdates", allowed_updates=["message"])
        await api("getUpdates")
        server.edit(server.say(ana, ana.chat, "a"), "b")
        assert server.unconfirmed == 1

    async def test_taps_expire_before_messages(self, server, api, clock, ana):
        server.tap(ana, server.say(ana, ana.chat, "a"), "data")
        clock.elapsed = 151
        assert await fetch_ids(api) == [1]
        clock.elapsed = 24 * 3600
        assert await fetch_ids(api) == []


class TestWebhook:
    async def test_retries_in_order_with_the_secret(self, server, bot, ana):
        seen = []

        async def receive(request):
            secret = request.headers["X-Telegram-Bot-Api-Secret-Token"]
            seen.append(((await request.json())["message"]["text"], secret))
            return web.Response(status=500 if len(seen) == 1 else 200)

        server.say(ana, ana.chat, "a")
        async with endpoint(receive) as url:
            await bot.set_webhook(url, secret_token="s")
            server.say(ana, ana.chat, "b")
            await server.until(lambda: not server.unconfirmed)
        assert seen == [("a", "s"), ("a", "s"), ("b", "s")]
        assert "500" in (await bot.get_webhook_info()).last_error_message

    async def test_taps_of_different_users_arrive_together(self, server, bot, ana, group):
        both = asyncio.Barrier(2)

        async def receive(request):
            await both.wait()
            return web.Response()

        message = server.say(ana, group, "hidden")
        async with endpoint(receive) as url:
            await bot.set_webhook(url)
            server.tap(ana, message, "a")
            server.tap(server.add_user("Ben"), message, "b")
            await server.until(lambda: not server.unconfirmed)

    async def test_updates_survive_switching_back(self, server, bot, ana):
        await bot.set_webhook(f"{server.url}/nowhere")
        server.say(ana, ana.chat, "a")
        with pytest.raises(Conflict, match="webhook is active"):
            await bot.get_updates()
        await bot.delete_webhook()
        assert len(await bot.get_updates()) == 1

    @pytest.mark.parametrize("url", ["https://bot.invalid/", "ftp://127.0.0.1/", "nonsense"])
    async def test_only_loopback_http_is_accepted(self, server, api, url):
        assert "bad webhook" in (await api("setWebhook", url=url))["description"]
        assert not server.webhook_url


class TestPeople:
    async def test_privacy_mode(self, server, bot, ana, group):
        def arrives(text, **options):
            before = server.unconfirmed
            server.say(ana, group, text, **options)
            return server.unconfirmed > before

        assert not any(map(arrives, ["e", "/play", "/play@other_bot", f"@{server.username}"]))
        assert arrives(f"/play@{server.username}")
        board = group.messages[(await bot.send_message(group.id, "board")).id]
        assert arrives("/play")
        assert arrives("e", reply_to=board)
        assert not arrives("e", reply_to=group.messages[1])
        group.bot_is_admin = True
        assert arrives("e")

    async def test_topics_and_reply_threads(self, server, bot, ana, group):
        server.privacy_mode = False
        forum = server.add_group("Forum", forum=True)
        server.say(ana, forum, "a", thread_id=7)
        server.say(ana, group, "c", reply_to=server.say(ana, group, "b"))
        in_topic, _, reply = (update.message for update in await bot.get_updates())
        assert (in_topic.is_topic_message, in_topic.message_thread_id) == (True, 7)
        assert in_topic.reply_to_message.forum_topic_created
        assert (reply.is_topic_message, reply.message_thread_id) == (None, 1)

        assert (await bot.send_message(forum.id, "hi", message_thread_id=7)).is_topic_message
        with pytest.raises(BadRequest, match="thread not found"):
            await bot.send_message(forum.id, "hi", message_thread_id=1)
        server.close_topic(forum, 7)
        with pytest.raises(BadRequest, match="Topic_closed"):
            await bot.send_message(forum.id, "hi", message_thread_id=7)

    async def test_stand_ins(self, server, bot, ana, group):
        server.privacy_mode = False
        server.say(ana, group, "a", sender_chat=group)
        server.say(ana, group, "b", sender_chat=server.add_channel("News"))
        senders = [update.effective_user.id for update in await bot.get_updates()]
        assert senders == [1087968824, 136817688]

    async def test_where_the_bot_is_not_welcome(self, server, bot, ana, group):
        with pytest.raises(Forbidden, match="can't initiate"):
            await bot.send_message(ana.id, "hi")
        server.block(ana)
        with pytest.raises(Forbidden, match="blocked by the user"):
            await bot.send_message(ana.id, "hi")
        server.remove_bot(ana, group)
        with pytest.raises(Forbidden, match="kicked from the supergroup chat"):
            await bot.send_message(group.id, "hi")
        server.add_bot(ana, group)
        group.bot_may_write = False
        with pytest.raises(BadRequest, match="enough rights"):
            await bot.send_message(group.id, "hi")
        changes = filter(None, (update.my_chat_member for update in await bot.get_updates()))
        assert [each.new_chat_member.status for each in changes] == ["kicked", "kicked", "member"]

    async def test_upgrade(self, server, bot):
        old = server.add_group("Small", kind="group")
        new = server.upgrade(old, notices=("from", "to"))
        first, second = (update.message for update in await bot.get_updates())
        assert (first.migrate_from_chat_id, second.migrate_to_chat_id) == (old.id, new.id)
        with pytest.raises(ChatMigrated) as refusal:
            await bot.send_message(old.id, "hi")
        assert refusal.value.new_chat_id == new.id

    async def test_a_tap_is_answered_once_and_soon(self, server, bot, clock, ana, group):
        message = server.say(ana, group, "hidden")
        tap, late = server.tap(ana, message, "a"), server.tap(ana, message, "b", inaccessible=True)
        assert not (await bot.get_updates())[1].callback_query.message.is_accessible
        with pytest.raises(BadRequest, match="too_long"):
            await bot.answer_callback_query(tap.id, "x" * 201)
        with pytest.raises(BadRequest, match="Url_invalid"):
            await bot.answer_callback_query(tap.id, url="https://t.me/other_bot?start=x")
        await bot.answer_callback_query(tap.id, "Yes", url=f"{bot.link}?start=x")
        assert tap.answered.is_set() and tap.text == "Yes"
        with pytest.raises(BadRequest, match="too old"):
            await bot.answer_callback_query(tap.id)
        clock.elapsed = 11
        with pytest.raises(BadRequest, match="too old"):
            await bot.answer_callback_query(late.id)

    async def test_inline_messages(self, server, bot, ana, group):
        query = server.inline_query(ana, group)
        article = InlineQueryResultArticle("1", "Play", InputTextMessageContent("new"), BUTTON)
        await bot.answer_inline_query(query.id, [article])
        message = server.choose(query, 0)
        server.tap(ana, message, "a")
        tap = (await bot.get_updates())[-1].callback_query
        assert tap.message is None
        assert await tap.edit_message_text("begun") is True
        assert (message.text, server.calls[-1].chat_id) == ("begun", group.id)
        server.delete(message)
        with pytest.raises(BadRequest, match="Message_id_invalid"):
            await tap.edit_message_text("gone")

    async def test_uploads(self, server, bot, ana):
        server.upload(ana, ana.chat, "words.txt", b"cat", size_known=False)
        server.upload(ana, ana.chat, "huge.txt", bytes(21 * 1024 * 1024))
        small, huge = (update.message.document for update in await bot.get_updates())
        assert small.file_size is None
        assert await (await small.get_file()).download_as_bytearray() == b"cat"
        with pytest.raises(BadRequest, match="too big"):
            await huge.get_file()


class TestMessages:
    async def test_html_becomes_entities_counted_in_utf16(self, bot, ana, group):
        html = (
            f'\n🎉 <b>/play &lt;&#39;</b> <a href="tg://user?id={ana.id}">@linked</a> '
            "<code>/quiet</code> @someone https://t.me/a_bot. <pre> art\n</pre>"
        )
        message = await bot.send_message(group.id, html, parse_mode="HTML")
        assert [(entity.type, text) for entity, text in message.parse_entities().items()] == [
            ("bold", "/play <'"),
            ("bot_command", "/play"),
            ("text_mention", "@linked"),
            ("code", "/quiet"),
            ("mention", "@someone"),
            ("url", "https://t.me/a_bot"),
            ("pre", " art"),
        ]
        assert group.messages[message.id].html == html

    @pytest.mark.parametrize(
        ("html", "problem"),
        [
            ("a<br>b", 'Unsupported start tag "br" at byte offset 1'),
            ("<b>a", "Can't find end tag"),
            ("<b><i>a</b></i>", "Unmatched end tag"),
            ("a</b>", "Unexpected end tag"),
            ("a < b", "can't parse entities"),
            ("a&nbsp;b", "can't parse entities"),
            ("<b> </b>", "message text is empty"),
            pytest.param("🎉" * 2049, "message is too long", id="long"),
            pytest.param("/a " * 101, "ENTITIES_TOO_LONG", id="entities"),
        ],
    )
    async def test_bad_text(self, api, group, html, problem):
        refusal = await api("sendMessage", chat_id=group.id, text=html, parse_mode="HTML")
        assert problem in refusal["description"]

    @pytest.mark.parametrize(
        ("rows", "problem"),
        [
            ([[{"text": "a", "callback_data": "я" * 33}]], "BUTTON_DATA_INVALID"),
            ([[{"text": "a", "callback_data": "a"}] * 9], "reply markup is too long"),
            ([[{"text": "a", "callback_data": "a"}]] * 101, "reply markup is too long"),
            ([[{"text": "a", "url": "https://t.me/a_bot?start=a:b"}]], "BUTTON_URL_INVALID"),
            ([[{"text": "a"}]], "can't parse inline keyboard button"),
        ],
    )
    async def test_bad_keyboards(self, api, group, rows, problem):
        markup = {"inline_keyboard": rows}
        refusal = await api("sendMessage", chat_id=group.id, text="a", reply_markup=markup)
        assert problem in refusal["description"]

    async def test_editing_and_deleting(self, server, bot, group):
        changes = []
        server.subscribe(lambda kind, message: changes.append((kind, bool(message.keyboard))))
        sent = await bot.send_message(group.id, "a", reply_markup=BUTTON)
        with pytest.raises(BadRequest, match="not modified"):
            await sent.edit_text("a ", reply_markup=BUTTON)
        await sent.edit_text("a")
        await sent.delete()
        with pytest.raises(BadRequest, match="to edit not found"):
            await sent.edit_text("b")
        with pytest.raises(BadRequest, match="to be replied not found"):
            await sent.reply_text("b")
        assert changes == [("sent", True), ("edited", False), ("deleted", False)]

    async def test_a_forced_reply_cannot_be_edited(self, bot, group):
        sent = await bot.send_message(group.id, "a", reply_markup=ForceReply())
        with pytest.raises(BadRequest, match="can't be edited"):
            await sent.edit_text("b")

    async def test_deleting_needs_rights_and_a_recent_message(self, server, bot, clock, ana, group):
        first, second = server.say(ana, group, "a"), server.say(ana, group, "b")
        with pytest.raises(BadRequest, match="can't be deleted"):
            await bot.delete_message(group.id, first.id)
        group.bot_is_admin = True
        await bot.delete_message(group.id, first.id)
        clock.elapsed = 48 * 3600
        with pytest.raises(BadRequest, match="can't be deleted"):
            await bot.delete_message(group.id, second.id)

    async def test_photos(self, bot, group):
        sent = await bot.send_photo(group.id, b"picture", "<b>Won</b>", parse_mode="HTML")
        assert (group.messages[sent.id].photo, sent.caption) == (b"picture", "Won")

    async def test_commands(self, server, bot):
        await bot.set_my_commands([("play", "Jugar")], BotCommandScopeAllGroupChats(), "es")
        assert server.commands["all_group_chats", "es"][0]["command"] == "play"
        with pytest.raises(BadRequest, match="command_invalid"):
            await bot.set_my_commands([("Play", "Play")])

    async def test_members(self, server, bot, ana, group):
        ben = server.add_user("Ben")
        assert (await bot.get_chat_member(group.id, ana.id)).status == "administrator"
        assert (await bot.get_chat_member(group.id, ben.id)).status == "member"


class TestFloodLimits:
    @pytest.fixture
    def send(self, server, api):
        async def send(chat):
            return (await api("sendMessage", chat_id=chat.id, text="a"))["ok"]

        server.flood_limits = True
        return send

    async def test_edits_share_a_groups_minute(self, send, api, clock, group):
        assert all([await send(group) for _ in range(20)])
        clock.elapsed = 17.5
        assert await api("editMessageText", chat_id=group.id, message_id=1, text="b") == {
            "ok": False,
            "error_code": 429,
            "description": "Too Many Requests: retry after 43",
            "parameters": {"retry_after": 43},
        }
        clock.elapsed = 60
        assert await send(group)

    async def test_a_private_chat_refills_once_a_second(self, send, server, clock, ana):
        server.say(ana, ana.chat, "/start")
        assert [await send(ana.chat) for _ in range(5)] == [True] * 4 + [False]
        clock.elapsed = 1
        assert [await send(ana.chat) for _ in range(2)] == [True, False]

    async def test_the_overall_rate(self, send, server, group):
        assert all([await send(server.add_group("Other")) for _ in range(30)])
        assert not await send(group)
        server.send_rate = None
        assert await send(group)


class TestTrouble:
    async def test_failures_are_counted_and_aimed(self, server, api, group):
        server.fail("sendMessage", 502, "Bad Gateway", times=2, chat=group)
        for chat in (server.add_group("Other"), group, group, group):
            await api("sendMessage", chat_id=chat.id, text="a")
        assert [call.status for call in server.calls] == [200, 502, 502, 200]
        assert len(group.messages) == 1

    async def test_a_delivered_send_whose_answer_is_lost(self, server, bot, group):
        server.fault_hook = lambda method, params: Fault(0, after_effect=True)
        with pytest.raises(NetworkError):
            await bot.send_message(group.id, "a")
        assert len(group.messages) == 1

    async def test_a_held_call_waits(self, server, api, group):
        hold = server.hold("sendMessage")
        sending = asyncio.create_task(api("sendMessage", chat_id=group.id, text="a"))
        await hold.reached.wait()
        with pytest.raises(TimeoutError):
            await server.until(lambda: group.messages, timeout=0.02)
        hold.release()
        assert (await sending)["ok"]
