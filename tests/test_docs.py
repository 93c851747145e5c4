import doctest
import re
from pathlib import Path

import pytest

from bot.base.settings import Settings
from bot.cli import main
from bot.play.chat_settings import Where
from bot.routing.conversations import Conversations
from bot.routing.feature import Registry
from bot.routing.routes import Command
from bot.service.registry import FEATURES

PAGES = [Path("README.md"), *Path("docs").glob("*.md")]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES[1:])
REGISTRY = Registry(FEATURES)
CHAT_COMMANDS = sorted({route.name for route in REGISTRY.routes if isinstance(route, Command)})


@pytest.mark.parametrize("command", CHAT_COMMANDS)
def test_each_chat_command_is_in_the_manual_and_in_help(command):
    assert f"| `/{command}" in MANUAL
    in_help = [entry.name for where in Where for entry in REGISTRY.help(where)]
    assert command in (*in_help, "start", "cancel", "help")


def test_the_manual_has_todays_table_of_conversations():
    assert Conversations(REGISTRY.routes).describe() in MANUAL


@pytest.mark.parametrize("setting", [name.upper() for name in Settings.model_fields])
def test_each_setting_is_in_the_manual_and_the_example(setting):
    assert f"| `{setting}`" in MANUAL
    assert re.search(rf"^(# )?{setting}=", Path(".env.example").read_text("utf-8"), re.M)


def subcommands(group, prefix="hangman-bot"):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from subcommands(command, f"{prefix} {name}")
        else:
            yield pytest.param(f"{prefix} {name}", command, id=name)


@pytest.mark.parametrize(("line", "command"), list(subcommands(main)))
def test_each_subcommand_and_flag_is_in_the_manual(line, command):
    assert "Example:" in command.help
    assert line in MANUAL
    for flag in (name for parameter in command.params for name in parameter.opts):
        assert not flag.startswith("--") or f"`{flag}" in MANUAL


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_python_example_runs():
    result = doctest.testfile("README.md", module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_way_to_ones_own_server_begins_with_logging_out():
    assert "/logOut" in MANUAL


def test_the_manual_is_short():
    assert sum(len(page.read_text("utf-8").split()) for page in PAGES) < 12_000
