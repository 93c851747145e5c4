# en 2d4e17d8
bench-choose = Kim { $term ->
        [hour] bir soatga
        [day] bir kunga
       *[open] admin qaytarguncha
    } chetlatilsin? U bu yerda taxmin qila olmaydi, oʻyin boshlay olmaydi va soʻz yashira olmaydi.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } bir soatga chetlatildi.
        [day] { $name } bir kunga chetlatildi.
       *[open] { $name } admin /unbench{ $at } yuborguncha chetlatildi.
    }
# en 4265eb39
unbench-choose = Kim oʻyinga qaytsin?
# en 70cb423b
unbench-done = { $name } yana oʻynashi mumkin.
# en ee7fc0ba
unbench-needless = { $name } chetlatilmagan.
# en d976ae73
scores-choose = Kimning natijalarini oʻchiray? Avval tasdiq soʻrayman.
# en 3ae96f2e
scores-remove-ask = { $name } bu chatda toʻplagan barcha ochko, gʻalaba va unvonlar oʻchirilsinmi? Buni ortga qaytarib boʻlmaydi.
# en 6b0ecdb8
scores-removed = { $name } bu chatda toʻplagan natijalarni oʻchirdim.
# en 418df296
scores-none = { $name } bu chatda hali natija qayd etmagan.
# en 4d7a0050
bench-needs-person = Bu xabar bot, kanal yoki anonim admindan kelgan. Oʻyinchilar roʻyxati uchun /bench{ $at } buyrugʻining oʻzini yuboring.
# en 602634e7
bench-usage = /bench{ $at } buyrugʻidan keyin 1h, 1d yoki forever yozish mumkin. Hech narsa yozilmasa, muddat bir kun boʻladi.
# en e39563d2
bench-not-admins = Adminni chetlatib boʻlmaydi.
# en 196bf0ea
bench-no-players = Bu yerda hali hech kim oʻynamagan. Birovni chetlatish uchun uning xabariga /bench{ $at } deb javob yozing.
# en 797b4477
bench-is-empty = Hech kim chetlatilmagan.
# en 10db1eba
button-unbench = Oʻyinga qaytarish
# en 0535ee68
button-remove-scores = Natijani oʻchirish…
# en 8b9841af
button-remove-their-scores = Ha, oʻchirilsin
# en 1b132738
button-bench =
    { $term ->
        [hour] Bir soat
        [day] Bir kun
       *[open] Muddatsiz
    }
