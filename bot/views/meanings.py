"""What a word means to its reader, whose language it may not be in."""

from urllib.parse import quote

from babel import Locale
from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.names import user_text
from bot.views.view import joined, lines
from game.core import Term, glossary
from game.courses import meaning_as_clue, senses_in_a_list
from game.words import in_pack
from storage.games.records import GameRecord


def language_name(t: Translator, language: str) -> str:
    name: str = Locale(t.language).languages[language]
    return name[:1].upper() + name[1:]


def term_row(t: Translator, term: Term, *, is_hidden: bool = False) -> Markup:
    """Write "🐕 el perro – dog"."""
    own = glossary(t.language).get(term.concept.id)
    meaning = own.written if own and own is not term else term.clue
    if is_hidden:
        return joined(" ", [term.concept.emoji, "? –", meaning_as_clue(term, t.language)])
    return joined(" ", [term.concept.emoji, user_text(term.with_article), "–", meaning])


def definition_as_clue(t: Translator, record: GameRecord) -> str:
    """Put the meaning before a clue of ours that is in another language than the reader's."""
    details = record.details
    is_foreign = record.game.alphabet.language != t.language and not details.concept
    term = _defined_term(record) if is_foreign else None
    meaning = meaning_as_clue(term, t.language) if term else ""
    return " · ".join(dict.fromkeys(filter(None, [meaning, details.definition])))


def explanation(t: Translator, record: GameRecord) -> Markup:
    """Explain a finished game's word."""
    word, language = record.game.word, record.game.alphabet.language
    term, definition = _defined_term(record), record.details.definition
    if term and record.details.concept:
        return term_row(t, term)
    clue = user_text(definition, "i") if definition else None
    if language == t.language and clue:
        return joined(" ", [term.concept.emoji if term else "", clue])
    known = [] if language == t.language else [term] if term else senses_in_a_list(word, language)
    if rows := [term_row(t, each) for each in known if each.concept.id in glossary(t.language)]:
        return lines([*rows, clue])
    page = f"https://{t.language}.wiktionary.org/wiki/{quote(word)}"
    link = Markup('<a href="{}">{}</a>').format(page, t("look-it-up"))
    entry = in_pack(word, language)
    return lines([clue, link if entry and (language != t.language or not entry.clue) else None])


def _defined_term(record: GameRecord) -> Term | None:
    """Find the term that the game's definition is of, unless that is somebody's own."""
    language, concept = record.game.alphabet.language, record.details.concept
    entry = in_pack(record.game.word, language) if not concept else None
    if entry and entry.concept and entry.clue == record.details.definition:
        concept = entry.concept.id
    return glossary(language).get(concept) if concept else None
