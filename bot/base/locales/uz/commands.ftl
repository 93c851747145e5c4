# en 046a98d3
command-play =
    { $where ->
        [private] boshlash yoki davom etish; masalan, <code>/play hayvonlar qiyin</code> yoki <code>/play ayyor</code>
        [group] boshlash yoki davom etish
       *[menu] Oʻyin boshlash yoki taxtani qaytarish
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] doʻstga jumboq yuborish
        [group] soʻz yashirish
       *[menu] Boshqalar topishi uchun soʻz yashirish
    }
# en a841db83
command-guess =
    { $where ->
        [group] taxmin qilish
       *[menu] Harfni yoki butun soʻzni aytish
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] yordam, bitta urinish evaziga
        [group] yordam olish
       *[menu] Bitta urinish evaziga taʼrif yoki harf olish
    }
# en 89689574
command-settings =
    { $where ->
        [private] til va boshqalar
        [group] adminlar uchun
       *[menu] Til, qiyinlik va boshqalar
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] oʻzi boshlanadigan oʻyinlar (adminlar)
       *[menu] Oʻzi boshlanadigan oʻyinlar
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] chatning vaqt mintaqasi (adminlar)
       *[menu] Chatning vaqt mintaqasini belgilash
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] oʻyindan chetlatish (adminlar)
       *[menu] Birovni bu yerda oʻyindan chetlatish
    }
# en 72649247
command-unbench =
    { $where ->
        [group] oʻyinga qaytarish (adminlar)
       *[menu] Birovni oʻyinga qaytarish
    }
# en f14c269a
command-daily =
    { $where ->
        [private] kun soʻzi
        [group] kun soʻzi
       *[menu] Kun soʻzi, hamma uchun bitta
    }
# en f03497c4
command-match =
    { $where ->
        [group] navbat bilan oʻynash
       *[menu] Bellashuv: navbat bilan uch raund
    }
# en 24db923c
command-party =
    { $where ->
        [group] hamma uchun oʻnta tezkor soʻz
       *[menu] Bazm: hamma uchun oʻnta tezkor soʻz
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] bir xil soʻzlar, har kim shaxsiy chatda
       *[menu] Poyga: hammaga bir xil beshta soʻz, shaxsiy chatda
    }
# en 11053d64
command-duel =
    { $where ->
        [private] doʻstga qarshi beshta soʻz
       *[menu] Doʻstga qarshi beshta soʻz
    }
# en 2313e867
command-review =
    { $where ->
        [private] qanday oʻynaganingiz
        [group] oʻyin tahlili
       *[menu] Oxirgi oʻyin tahlilini koʻrish
    }
# en 433397d3
command-learn =
    { $where ->
        [private] til oʻrganish
       *[menu] Oz-ozdan soʻz yodlab, til oʻrganish
    }
# en 782617d7
command-practice =
    { $where ->
        [private] topolmagan soʻzlarni takrorlash
       *[menu] Topolmagan soʻzlarni qayta oʻynash
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] oʻz soʻzlaringiz
       *[menu] Oʻz soʻz roʻyxatlaringiz
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] sinflar va uy vazifalari
       *[menu] Sinflaringiz va uy vazifalari
    }
# en 9150bc86
command-report =
    { $where ->
        [private] roʻyxatlaringiz boʻyicha hisobot
       *[menu] Boshqalar roʻyxatlaringizni qanday oʻynagani
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] natijalar
        [group] natijalar
       *[menu] Natijalarni koʻrsatish
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] taslim boʻlish
        [group] oʻyinni tugatish
       *[menu] Oʻyinni tugatish
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] maʼlumotlaringizni oʻchirish
       *[menu] Maʼlumotlarimni oʻchirish
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Qanday oʻynaladi
    }
# en b957fb5d
bot-description = «Dor» soʻz oʻyini: yolgʻiz yoki butun guruh bilan. Men soʻz oʻylayman, siz uni harfma-harf topasiz. Menda yana kun soʻzi, soʻz bazmlari, til kurslari va sinflar uchun uy vazifalari ham bor.
# en aebac017
bot-short-description = «Dor» soʻz oʻyini: yolgʻiz yoki butun guruh bilan. Kun soʻzi va til kurslari ham bor.
