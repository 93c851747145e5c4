"""The yardstick for a tap: a bare aiogram bot that answers it, edits a board and stores nothing."""

import os
from string import ascii_uppercase

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message

dispatcher = Dispatcher()


def keyboard() -> InlineKeyboardMarkup:
    keys = [InlineKeyboardButton(text=key, callback_data=key) for key in ascii_uppercase]
    return InlineKeyboardMarkup(inline_keyboard=[keys[at : at + 7] for at in range(0, 26, 7)])


@dispatcher.message()
async def post_board(message: Message) -> None:
    await message.answer("Attempts left: 6/6", reply_markup=keyboard())


@dispatcher.callback_query()
async def take_tap(tap: CallbackQuery) -> None:
    assert isinstance(tap.message, Message)
    await tap.answer(f"✓ {tap.data}")
    await tap.message.edit_text(f"You tapped {tap.data}", reply_markup=keyboard())


if __name__ == "__main__":
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["TELEGRAM_API_URL"]))
    dispatcher.run_polling(Bot(os.environ["TELEGRAM_BOT_TOKEN"], session))
