# en 62deda4b
welcome-private = Bu — <b>«Dor» soʻz oʻyini</b>: men soʻz oʻylayman, siz esa rasm chizib boʻlinguncha uni harfma-harf topasiz. «Oʻynash» tugmasini bosing, qolgan hamma narsa uchun /help yuboring.
# en cf25867d
welcome-group =
    Salom! Men butun guruh bilan <b>«Dor» soʻz oʻyini</b>ni oʻynayman: soʻz oʻylayman, siz uni birgalikda topasiz.
    /play{ $at } — bitta soʻz, /party{ $at } — vaqtga qarshi oʻnta soʻz.
# en 160d7573
help-private =
    <b>Qanday oʻynaladi</b>
    Harfni bosing yoki yozing. Butun soʻzni yozsangiz ham boʻladi. Har bir xatoga bitta urinish ketadi.
# en 1d48e85f
help-add-me = Birga oʻynash uchun meni guruhga qoʻshing.
# en 81bfc29f
help-group-only = Bular guruhlar uchun. Shu chat buyruqlari: /help
# en 61a94a47
help-group =
    <b>Qanday oʻynaladi</b>
    Hamma bitta soʻzni topadi. Harfni bosing yoki taxtaga javob yozing. Har bir xatoga bitta urinish ketadi.
# en 41f5cbec
language-kept = Bu yerda birinchi oʻyinchining tilida gaplashaman: { $language }. Admin buni oʻzgartira oladi.
# en f94f71c5
setting-language = Til
# en 44ce9575
button-all-commands = Barcha buyruqlar
# en b7620db8
button-daily-word = 📅 Kun soʻzi
# en 908c7bb1
button-add-me = 👥 Guruhga qoʻshish
# en 5aa35cbb
button-evening = 🌙 Har oqshom oʻynash
