# en 62deda4b
welcome-private = Ini <b>Hangman</b>: aku memikirkan satu kata, dan kamu menebaknya huruf demi huruf sebelum gambarnya selesai. Ketuk Main, atau kirim /help untuk selengkapnya.
# en cf25867d
welcome-group =
    Halo! Ayo main <b>Hangman</b> satu grup: aku memikirkan satu kata, dan kalian menebaknya bersama.
    /play{ $at } memulai satu kata, dan /party{ $at } sepuluh kata adu cepat.
# en 160d7573
help-private =
    <b>Cara bermain</b>
    Ketuk atau ketik satu huruf, atau ketik seluruh katanya. Tiap tebakan salah mengurangi satu nyawa.
# en 1d48e85f
help-add-me = Tambahkan aku ke grup untuk main bersama.
# en 81bfc29f
help-group-only = Perintah ini untuk grup. Perintah untuk obrolan ini ada di /help.
# en 61a94a47
help-group =
    <b>Cara bermain</b>
    Semua menebak kata yang sama. Ketuk satu huruf, atau balas pesan papannya. Tiap tebakan salah mengurangi satu nyawa.
# en 41f5cbec
language-kept = Di sini aku akan memakai bahasa { $language }, seperti pemain pertama. Admin bisa mengubahnya.
# en f94f71c5
setting-language = Bahasa
# en 44ce9575
button-all-commands = Semua perintah
# en b7620db8
button-daily-word = 📅 Kata hari ini
# en 908c7bb1
button-add-me = 👥 Tambahkan aku ke grup
# en 5aa35cbb
button-evening = 🌙 Main tiap malam
