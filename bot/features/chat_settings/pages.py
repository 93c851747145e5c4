"""The pages whose choices, or whose default, depend on the chat."""

from bot.play.chat_settings import ANY, ATTEMPTS, CATEGORY, TOPICS, WORD_LANGUAGE, attempts_in
from bot.play.word_choice import categories
from bot.routing.context import UpdateContext
from bot.routing.settings_pages import Choices, DeclaredPage, SettingsPage, labelled
from game import alphabet, languages


class LanguagePage(SettingsPage):
    name, rank = "language", 10
    texts = "setting-language", "about-language"

    async def choices(self, ctx: UpdateContext) -> Choices:
        return Choices({code: alphabet(code).name for code in languages()}, ctx.language)

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        ctx.chat.language = choice
        ctx.tx.chats.save(ctx.chat)


class WordLanguagePage(DeclaredPage):
    async def choices(self, ctx: UpdateContext) -> Choices:
        names = {code: alphabet(code).name for code in languages()}
        return Choices(labelled(ctx, ["same"]) | names, WORD_LANGUAGE.of(ctx) or "same")


class AttemptsPage(DeclaredPage):
    async def choices(self, ctx: UpdateContext) -> Choices:
        return Choices({number: number for number in ATTEMPTS.choices}, str(attempts_in(ctx)))


class CategoryPage(DeclaredPage):
    async def choices(self, ctx: UpdateContext) -> Choices:
        labels = labelled(ctx, [ANY, *await categories(ctx)], CATEGORY.labels)
        return Choices(labels, CATEGORY.of(ctx) if CATEGORY.of(ctx) in labels else ANY)

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        CATEGORY.store(ctx, "" if choice == ANY else choice)


class TopicsPage(DeclaredPage):
    def is_offered(self, ctx: UpdateContext) -> bool:
        chat = ctx.update.effective_chat
        return super().is_offered(ctx) and bool(chat and chat.is_forum)

    async def choices(self, ctx: UpdateContext) -> Choices:
        topics, here = TOPICS.of(ctx), ctx.place.thread_id
        actions = ["all-topics", "only-topic"]
        if topics and topics != [here]:
            actions.append("remove-topic" if here in topics else "add-topic")
        status = str(len(topics)) if topics else ctx.t.plain("choice-names", name="all-topics")
        return Choices(labelled(ctx, actions), status=status)

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        here = ctx.place.thread_id
        toggled = sorted(set(TOPICS.of(ctx)) ^ {here})
        TOPICS.store(ctx, {"all-topics": [], "only-topic": [here]}.get(choice, toggled))


PAGES = [
    LanguagePage(),
    WordLanguagePage(WORD_LANGUAGE),
    AttemptsPage(ATTEMPTS),
    CategoryPage(CATEGORY),
    TopicsPage(TOPICS),
]
