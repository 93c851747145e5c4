# en 810dc9fa
mode-lesson = Lekcja
# en 4a1214f6
learn-which = Jakiego języka chcesz się uczyć?
# en eb827b91
learn-level = Od czego zaczynamy?
# en 41651272
level-names =
    { $name ->
        [a1] Zaczynam od zera
        [a2] Znam podstawy
       *[b1] Umiem się dogadać
    }
# en ef95e2e7
learn-topic = Wybierz temat.
# en 7009d7c5
learn-lesson = Wybierz lekcję.
# en 4f184af9
learn-unknown = Nie mam kursu, poziomu ani tematu o nazwie { $option }.
# en e1062d90
learn-own-language = W tym języku z tobą rozmawiam, więc nie mogę ci go tłumaczyć. Mój język zmienisz w /settings.
# en 8ab63f63
learn-due =
    { $count ->
        [one] { $count } słowo czeka na powtórkę.
        [few] { $count } słowa czekają na powtórkę.
       *[many] { $count } słów czeka na powtórkę.
    }
# en 82330025
learn-finished = 🏆 Wszystkie słowa z tego kursu już za tobą. Powtórki pomogą je utrwalić.
# en 5c2a7f71
learn-reminder = 🔔 Czeka na ciebie następna lekcja.
# en edaadf28
lesson-how = <i>Przyjrzyj się dobrze. Gdy zaczniesz, ukryję te słowa i zapytam o każde, podając jego znaczenie.</i>
# en 065897eb
lesson-unfinished = Masz niedokończoną lekcję.
# en 69f01264
lesson-skipped = Zaliczam je jako znane. Sprawdzę za miesiąc.
# en d86331c1
lesson-gone = Tej lekcji już nie ma. Pozostałe znajdziesz w /learn.
# en 85e11f8d
lesson-limit = Masz już limit niedokończonych lekcji ({ $limit }). Najpierw skończ jedną.
# en 87a05f20
lesson-synonym = To inne znaczenie wskazówki, więc nie tracisz próby. Chodzi mi jednak o inne słowo.
# en 31681bef
lesson-not-that =
    { $count ->
        [one] Nie to. Moje ma { $count } literę.
        [few] Nie to. Moje ma { $count } litery.
       *[many] Nie to. Moje ma { $count } liter.
    }
# en 4b1b5614
lesson-accents = ✍️ Uważaj na znaki diakrytyczne.
# en 68616d6f
lesson-article = ✍️ Uważaj na rodzajnik.
# en 0e345c9f
lesson-summary = Znasz <b>{ $solved }</b> z { $total }.
# en b9d25287
lesson-not-yet = Te słowa niedługo wrócą:
# en 06c569d2
how-to-recall = <i>Wpisz całe słowo albo przeliteruj je przyciskami.</i>
# en daf4d3e8
recall-sure = ✅ Znasz to: { $word }.
# en b38a23c6
recall-shaky = 👍 W końcu się udało: { $word }.
# en 04755f14
recall-forgotten = 🔁 Jeszcze nie: { $word }. To słowo wróci.
# en e5eb860e
recall-passed = To słowo jeszcze wróci.
# en bbe6ec1d
progress-known =
    { $count ->
        [one] Znasz { $count } słowo
        [few] Znasz { $count } słowa
       *[many] Znasz { $count } słów
    }
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 { $days } dzień
        [few] 🔥 { $days } dni z rzędu
       *[many] 🔥 { $days } dni z rzędu
    }
# en 651ae95d
progress-row = { $name }: { $known } z { $total }
# en a8ffe304
card-known = Znane słowa
# en cd2f5199
card-days = Dni z rzędu
# en 3a7c2dd8
card-due = Do powtórki
# en 68cbd7c0
card-by-level = Według poziomu i tematu
# en 0e540994
setting-learning-reminder = Pora nauki
# en 2ba5377f
about-learning-reminder = O tej godzinie przypominam bez dźwięku o kursie, chyba że naukę masz tego dnia za sobą. Po tygodniu bez odpowiedzi przestaję.
# en 187972f4
tip-learn = 💡 Mogę uczyć cię innego języka, po osiem słów naraz: /learn
# en 3487b536
button-start-lesson = ▶ Zacznij
# en 7e43faa8
button-know-these = Już je znam
# en 2929b26f
button-pass = 🤷 Nie wiem
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 Powtórz { $count } słowo
        [few] 🔁 Powtórz { $count } słowa
       *[many] 🔁 Powtórz { $count } słów
    }
# en c7912b47
button-new-words = ▶ Następna lekcja
# en b5fdad25
button-topics = Tematy
# en 194cd8b1
button-progress = 📈 Postępy
# en 6a6b83a0
button-picture = Jako obrazek
# en 5b525536
button-level = Zmień poziom
# en 9fff22d4
button-languages = Inne języki
