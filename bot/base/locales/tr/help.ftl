# en 62deda4b
welcome-private = Oyunumuz <b>Adam Asmaca</b>: ben bir kelime tutarım, sen de çizim bitmeden onu harf harf bulursun. Oyna'ya dokun ya da gerisi için /help yaz.
# en cf25867d
welcome-group =
    Merhaba! Bütün gruba <b>Adam Asmaca</b> oynatırım: ben bir kelime tutarım, siz de birlikte bulursunuz.
    /play{ $at } tek kelime, /party{ $at } ise zamana karşı on kelime başlatır.
# en 160d7573
help-private =
    <b>Nasıl oynanır?</b>
    Bir harfe dokun, harfi yaz ya da kelimenin tamamını yaz. Her yanlış bir hak götürür.
# en 1d48e85f
help-add-me = Birlikte oynamak için beni bir gruba ekle.
# en 81bfc29f
help-group-only = Bunlar gruplar için. Bu sohbetin komutları için: /help
# en 61a94a47
help-group =
    <b>Nasıl oynanır?</b>
    Herkes aynı kelimeyi tahmin eder. Bir harfe dokun ya da tahtayı yanıtla. Her yanlış bir hak götürür.
# en 41f5cbec
language-kept = Burada ilk oyuncu gibi { $language } konuşacağım. Bir yönetici bunu değiştirebilir.
# en f94f71c5
setting-language = Dil
# en 44ce9575
button-all-commands = Tüm komutlar
# en b7620db8
button-daily-word = 📅 Günün kelimesi
# en 908c7bb1
button-add-me = 👥 Beni bir gruba ekle
# en 5aa35cbb
button-evening = 🌙 Her akşam oyna
