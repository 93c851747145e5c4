import unicodedata
from random import Random

import pytest

from game import Game, Outcome, Reason, Refused, alphabet, parse_secret, spell_out
from game.alphabets import alphabets
from game.coach import review
from game.evil import dodge
from game.index import WordIndex
from game.lists.reader import Wishes, read_word_list
from game.lists.result import Guess
from game.secret import fit_clue, gives_away
from game.spacing import Recall, recall_in
from game.text import is_mark, script_of

RELEASED = {
    "cs": "abcčdďeěfghijklmnňopqrřsštťuvwxyzžáéíóúůý",
    "de": "abcdefghijklmnopqrstuvwxyzäöüß",
    "es": "abcdefghijklmnñopqrstuvwxyzáéíóúü",
    "fr": "abcdefghijklmnopqrstuvwxyzàâçéèêëîïôùûüÿ",
    "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюяё",
    "tr": "abcçdefgğhıijklmnoöprsştuüvyzâîû",
}


def a_word_of(letters, random):
    if letters.script == "HANGUL":
        return "".join(chr(random.randrange(0xAC00, 0xD7A4)) for _ in range(random.randint(1, 4)))
    block = map(chr, range(first := ord(letters.keys[0][0]) & ~0x7F, first + 0x80))
    signs = [c for c in block if is_mark(c) and script_of(c) == letters.script and first >= 0x900]
    own, marks = [*letters.keys, *map(chr, letters.folds)], [*signs, *letters.loose_accents]
    cells = (
        random.choice(own) + random.choice([*marks, *[""] * (len(marks) + 1)]) for _ in range(30)
    )
    playable = [cell for cell in cells if not letters.stranger_in(letters.normalize(cell))]
    return "".join(playable[: random.randint(2, 7)])


def test_there_are_over_a_hundred_of_every_main_script_and_old_buttons_keep_their_places():
    scripts = {alphabet(code).script for code in alphabets()}
    wanted = "LATIN CYRILLIC GREEK ARMENIAN GEORGIAN HEBREW ARABIC DEVANAGARI BENGALI TAMIL THAI"
    assert (len(alphabets()) > 100, scripts >= {*wanted.split(), "HANGUL", "HIRAGANA"}) == (
        True,
        True,
    )
    assert {code: alphabet(code, strict=True).letters for code in RELEASED} == RELEASED


@pytest.mark.parametrize("strict", [False, True])
def test_words_of_each_alphabet_are_played_by_keys_and_by_typing(strict):
    for code in alphabets():
        letters, random = alphabet(code, strict=strict), Random(code)
        assert len(set(letters.labels)) == len(letters.keys) <= 80
        for _ in range(12):
            typed = a_word_of(letters, random)
            game = Game(typed, letters)
            for form in ("NFC", "NFD"):
                same = Game(unicodedata.normalize(form, typed), letters)
                assert same.word == game.word
                same.guess(unicodedata.normalize(form, typed))
                assert (same.outcome, same.mask) == (Outcome.WON, game.word), (code, typed)
            keys = list({key: None for cell in game.cells for key in cell.keys})
            for key in random.sample(keys, len(keys)):
                before, label = game.shown, letters.labels[letters.keys.index(key)]
                move = game.guess(random.choice([key, label, unicodedata.normalize("NFD", key)]))
                changed = sum(old != new for old, new in zip(before, game.shown, strict=True))
                assert changed == move.revealed > 0, (code, typed, key)
            assert (game.outcome, game.misses) == (Outcome.WON, 0)


@pytest.mark.parametrize(
    ("code", "word", "guesses", "board", "cells"),
    [
        ("ko", "한국어", "ㄱ", "_ ㄱ_ㄱ _", 3),
        ("ko", "한국어", "ㅎ ㅏ ㅇ ㅓ", "하_ _ 어", 3),
        ("ko", "닭", "ㄹ", "__ㄹ_", 1),
        ("ko", "꽈배기", "ㄱ ㅗ", "꼬_ _ ㄱ_", 3),
        ("hi", "किताब", "त", "◌ि ता _", 3),
        ("hi", "क्षमा", "क", "क्◌ ◌ा", 2),
        ("th", "น้ำแข็ง", "น", "น้ำ _ ◌็ _", 4),
        ("ar", "مَدْرَسَة", "ه م", "م _ _ _ ة", 5),
        ("ar", "أسـد", "ا", "أ _ _", 3),
        ("fa", "كتاب\u200cها", "ك ب", "ک _ _ ب\u200c _ _", 6),
        ("he", "שָׁלוֹם", "מ", "_ _ _ ם", 4),
        ("he", "ג׳ירפה", "ג", "ג ' _ _ _ _", 5),
        ("el", "σεισμός", "Σ ο", "Σ _ _ Σ _ Ο Σ", 7),
        ("el", "πρωτεΐνη", "ι", "_ _ _ _ _ Ϊ _ _", 8),
        ("uz", "qo‘ng`iroq", "o' G’", "_ Oʻ _ Gʻ _ _ _ _", 8),
        ("uz", "choshgoh", "sh h", "_ _ SH _ _ H", 6),
        ("ja", "コーヒーぎゅう", "こ き ゆ", "コ ー _ ー ぎ ゅ _", 5),
        ("ka", "ვაშლი", "ვ", "ვ _ _ _ _", 5),
        ("vi", "bánh mì", "a i", "_ Á _ _   _ Ì", 6),
        ("yo", "ọ̀rẹ́", "e", "_ _ Ẹ́", 3),
    ],
)
def test_boards(code, word, guesses, board, cells):
    game = Game(word, alphabet(code))
    for guess in guesses.split():
        game.guess(guess)
    shown = spell_out([game.alphabet.capitals(cell) for cell in game.shown])
    assert (shown, game.letter_count, game.misses) == (board, cells, 0)


@pytest.mark.parametrize(
    ("code", "word", "typed"),
    [
        ("fa", "کتاب\u200cها", "كتابها"),
        ("fa", "کتاب\u200cها", "کتاب ها"),
        ("ar", "مدرسة", "مَدرسه"),
        ("el", "καφές", "ΚΑΦΕΣ"),
        ("ja", "ねこ", "ﾈｺ"),
        ("ml", "അവൻ", "അവന്\u200d"),
        ("hi", "ज़मीन", "जमीन"),
        ("th", "น้ำตา", "น้ําตา"),
    ],
)
def test_what_a_keyboard_sends_for_the_word(code, word, typed):
    game = Game(word, alphabet(code))
    assert (game.could_be(typed), game.guess(typed).revealed) == (True, game.letter_count)


@pytest.mark.parametrize(
    ("text", "preferred", "code"),
    [
        ("שלום", ["en"], "he"),
        ("كتاب", ["en"], "ar"),
        ("كتاب", ["en", "fa"], "fa"),
        ("کتاب", ["en"], "fa"),
        ("blåbär", ["en"], "sv"),
        ("물", ["en"], "ko"),
        ("किताब।", ["en"], "hi"),
        ("o'qituvchi", ["uz"], "uz"),
    ],
)
def test_a_secret_finds_its_alphabet(text, preferred, code):
    assert parse_secret(text, *preferred)[1] == code


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("学校", Reason.SECRET_IS_CHINESE),
        ("食べる", Reason.SECRET_IS_CHINESE),
        ("ሰላም", Reason.SECRET_UNKNOWN_SCRIPT),
        ("שלוםa", Reason.SECRET_MIXED_ALPHABETS),
        ("ि", Reason.SECRET_BAD_CHARACTER),
        ("किताब1", Reason.SECRET_BAD_CHARACTER),
        ("ーー", Reason.SECRET_TOO_SHORT),
    ],
)
def test_why_a_secret_has_none(text, reason):
    with pytest.raises(Refused) as refused:
        parse_secret(text)
    assert refused.value.reason is reason


@pytest.mark.parametrize(
    ("word", "clue", "blanked"),
    [
        ("किताब", "यह किताब अच्छी है", "यह ___ अच्छी है"),
        ("कल", "कला और कलम", "कला और कलम"),
        ("학교", "학교에서 공부해요", "___에서 공부해요"),
        ("물", "동물은 물을 마셔요", "동물은 ___을 마셔요"),
        ("كتاب", "هذا الكتاب جيد", "هذا ال___ جيد"),
        ("שלום", "אומרים בשלום", "אומרים ב___"),
        ("แมว", "ฉันรักแมวมาก", "ฉันรัก___มาก"),
    ],
)
def test_a_word_is_found_in_its_clue(word, clue, blanked):
    assert (fit_clue(clue, word), gives_away(clue, word)) == (blanked, blanked != clue)


def test_hints_the_coach_and_evil_mode_count_cells():
    words = ["학교", "한국", "학생", "하늘"]
    index, game = WordIndex(words, alphabet("ko")), Game("학교", alphabet("ko"))
    assert (game.hint().text, game.guess("ㄱ").revealed, game.mask) == ("ㅎ", 2, "ㅎ_ㄱㄱ_")
    game.guess("학교")
    assert [step.possible for step in review(game, index).steps] == [4, 3, 1]
    assert dodge(Game("학교", alphabet("ko")), "ㅛ", index).word != "학교"


@pytest.mark.parametrize(
    ("text", "encoding", "code", "is_sure"),
    [
        ("θάλασσα - sea\nουρανός - sky\nβιβλίο - book\nσχολείο - school", "cp1253", "el", True),
        ("שולחן - table\nמחברת - notebook\nילדים - children\nחלון - window", "cp1255", "he", True),
        ("مدرسة،school\nكتاب،book\nطاولة،table\nنافذة،window", "cp1256", "ar", None),
        ("학교, school\n사과, apple\n바다, sea\n선생님, teacher", "cp949", "ko", True),
        ("โรงเรียน - school\nหนังสือ - book\nแมว - cat\nทะเล - sea", "cp874", "th", True),
        ("学校,がっこう,school\n先生,せんせい,teacher\n猫,ねこ,cat", "cp932", "ja", True),
        ("Marathi\tEnglish\nपुस्तक\tbook\nघर\thouse\nपाणी\twater", "utf-8", "mr", True),
        ("smørrebrød - sandwich\nkøkken - kitchen\næble - apple", "utf-8", "da", False),
    ],
)
def test_a_list_in_its_scripts_usual_encoding(text, encoding, code, is_sure):
    found = read_word_list(text.encode(encoding), "list.txt")
    assert ([e.word in text for e in found.entries][:3], found.alphabets[0]) == ([True] * 3, code)
    assert is_sure in (None, found.is_alphabet_sure)


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Soʻz;Taʼrif\nolma;meva\nkitob;oʻqiladi", {"olma": "meva", "kitob": "oʻqiladi"}),
        ("Từ,Gợi ý\ntáo,màu đỏ\nxe đạp,hai bánh", {"táo": "màu đỏ", "xe đạp": "hai bánh"}),
        ("Từ vựng\ntáo\nxe đạp", {"táo": "", "xe đạp": ""}),
        ("tu\nnous\nvous", {"tu": "", "nous": "", "vous": ""}),
        ("γάτα\tΤι νιαουρίζει;\nμήλο\tred;", {"γάτα": "Τι νιαουρίζει;", "μήλο": "red"}),
    ],
)
def test_headings_and_marks_of_other_languages(text, entries):
    assert {entry.word: entry.clue for entry in read_word_list(text).entries} == entries


def test_the_senders_language_settles_between_equals():
    found = read_word_list("smørbrød\nkjøkken\neple", wishes=Wishes(usual_languages=("en", "no")))
    assert found.alphabets[0] == "no"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("学校,xuéxiào,school\n朋友,péngyou,friend\n老师,lǎoshī,teacher", "xuéxiào péngyou lǎoshī"),
        (
            "学校,がっこう,school\n食べる,たべる,to eat\n先生,せんせい,teacher",
            "がっこう たべる せんせい",
        ),
    ],
)
def test_chinese_characters_give_way_to_pinyin_or_kana(text, words):
    found = read_word_list(text)
    assert ([e.word for e in found.entries], Guess.NOT_CHINESE in found.guesses) == (
        words.split(),
        True,
    )


@pytest.mark.parametrize(
    ("code", "word", "right", "wrong"),
    [
        ("hi", "घोड़ा", "घोडा", "घड़ी"),
        ("hi", "चाँद", "चांद", "चंदा"),
        ("ko", "빵집", "빵 집", "방집"),
        ("ja", "カギ", "かぎ", "かき"),
        ("hy", "երեվան", "Երևան", "երեկան"),
    ],
)
def test_a_whole_word_needs_the_signs_that_make_it_that_word(code, word, right, wrong):
    game = Game(parse_secret(word, code)[0], alphabet(code))
    assert not game.guess(wrong).revealed
    assert WordIndex([game.word], game.alphabet).possible(game)
    assert game.guess(right).revealed


@pytest.mark.parametrize(
    ("code", "word", "guesses"),
    [
        ("ko", "말", "ㅁ ㅏ ㄹ"),
        ("hi", "किताब", "क त ब"),
        ("hi", "दो", "दो"),
        ("fa", "تخم\u200cمرغ", "تخممرغ"),
    ],
)
def test_a_word_spelt_in_order_is_known(code, word, guesses):
    game = Game(word, alphabet(code))
    for guess in guesses.split():
        game.guess(guess)
    assert recall_in(game) is Recall.SURE


@pytest.mark.parametrize(
    ("word", "clue", "is_leak"),
    [
        ("bàn", "bạn ngồi học ở đây", False),
        ("bàn", "cái BÀN để học", True),
        ("ข้าว", "เม็ดสีขาว กินทุกวัน", False),
        ("ねこ", "ねこがすきです", True),
        ("งู", "งูเห่าเป็นชนิดหนึ่ง", True),
        ("물", "물입니다", True),
        ("물", "물건을 적셔요", False),
    ],
)
def test_a_clue_gives_a_word_away_by_its_own_scripts_rules(word, clue, is_leak):
    assert gives_away(clue, word) is is_leak


@pytest.mark.parametrize(
    ("text", "code", "first"),
    [
        ("китоб\nўқитувчи\nқўшиқ\nбоғ", "uzcyr", "китоб"),
        ("کيک - cake\nسيب - apple\nکتاب - book\nپنير - cheese", "fa", "کیک"),
        ("学校 (がっこう) - school\n猫 (ねこ) - cat\n犬 (いぬ) - dog", "ja", "がっこう"),
        ("你好 (nǐ hǎo) - hello\n朋友 (péngyǒu) - friend", "pinyin", "nǐ hǎo"),
    ],
)
def test_a_lists_alphabet_as_people_type_it(text, code, first):
    found = read_word_list(text)
    assert (found.alphabets[0], found.entries[0].word) == (code, first)
