# en 032507d1
mode-match = Bellashuv
# en 84fa6b71
match-lobby =
    <b>Bellashuv</b> · { $fewest }–{ $most } oʻyinchi
    Navbat bilan { $rounds } raund. Topsangiz, navbat sizda qoladi; adashsangiz yoki { $seconds } soniya oʻtsa, keyingi oʻyinchiga oʻtadi.
# en 62080674
match-round = Raund: { $round }/{ $rounds }
# en 361e31c0
match-turn = 👉 Navbat sizda, { $name } ({ $seconds } soniya)
# en 36084302
match-too-slow = { $name } ulgurmadi
# en e9cff10a
match-dropped = { $name } ikki navbatni oʻtkazib yubordi va oʻyindan chiqdi
# en 0cf9f2e2
match-has-left = { $name } chiqib ketdi
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } topdi. Soʻz { $word } edi.
        [lost] Hech kim topolmadi. Soʻz { $word } edi.
       *[other] Raund muddatidan oldin tugadi. Soʻz { $word } edi.
    }
# en 2a741fa5
match-podium = <b>Bellashuv tugadi</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (chiqib ketdi)
# en 580e8465
match-row-dropped = { $name } { $points } (navbatini oʻtkazgani uchun chiqarildi)
# en 55965dd8
match-cancelled = Bellashuv bekor qilindi.
# en 071d40aa
match-needs-group = Bellashuv uchun guruh kerak. Meni guruhga qoʻshing va u yerda /match yuboring.
# en df69b6c7
match-not-started = Bellashuv hali boshlanmadi.
# en 1933008c
match-join-first = Avval «Qoʻshilish» tugmasini bosing.
# en 548b6fdf
match-wait-your-turn = Hozir navbat sizda emas.
# en 5084e61c
match-joined = Qoʻshildingiz.
# en 86be753f
match-left = Chiqdingiz.
# en 5bd57c7a
match-full = Bellashuvda joy qolmadi: koʻpi bilan { $limit } oʻyinchi.
# en 0dd20fa0
match-too-few = Bellashuv uchun kamida { $limit } oʻyinchi kerak.
# en 96501328
match-exit-after-leaving = Siz endi bu bellashuvda emassiz, shuning uchun uni tugata olmaysiz.
# en 8212873e
button-join = Qoʻshilish
# en e823df80
button-leave = Chiqish
# en 93681abf
button-start = ▶ Boshlash
