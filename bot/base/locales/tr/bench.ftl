# en 2d4e17d8
bench-choose = Kim { $term ->
        [hour] bir saatliğine
        [day] bir günlüğüne
       *[open] bir yönetici izin verene kadar
    } kenara alınsın? Burada tahmin yapamayacak, oyun başlatamayacak ve kelime soramayacak.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } bir saatliğine kenara alındı.
        [day] { $name } bir günlüğüne kenara alındı.
       *[open] { $name }, bir yönetici /unbench{ $at } gönderene kadar kenara alındı.
    }
# en 4265eb39
unbench-choose = Kim oyuna geri dönsün?
# en 70cb423b
unbench-done = { $name } yeniden oynayabilir.
# en ee7fc0ba
unbench-needless = { $name } kenarda değil.
# en d976ae73
scores-choose = Kimin skorlarını sileyim? Silmeden önce soracağım.
# en 3ae96f2e
scores-remove-ask = { $name } adlı oyuncunun bu sohbetteki tüm puanları, galibiyetleri ve şampiyonlukları silinsin mi? Bu işlem geri alınamaz.
# en 6b0ecdb8
scores-removed = { $name } adlı oyuncunun bu sohbetteki skorlarını sildim.
# en 418df296
scores-none = { $name } adlı oyuncunun bu sohbette skoru yok.
# en 4d7a0050
bench-needs-person = Bu mesaj bir bottan, kanaldan ya da anonim yöneticiden gelmiş. Oyuncu listesi için yalnızca /bench{ $at } gönder.
# en 602634e7
bench-usage = /bench{ $at } komutundan sonra 1h, 1d ya da forever yazabilirsin. Hiçbir şey yazmazsan süre bir gündür.
# en e39563d2
bench-not-admins = Yöneticiler kenara alınamaz.
# en 196bf0ea
bench-no-players = Burada henüz oynayan yok. Birini kenara almak için mesajını /bench{ $at } ile yanıtla.
# en 797b4477
bench-is-empty = Kenarda kimse yok.
# en 10db1eba
button-unbench = Oyuna geri al
# en 0535ee68
button-remove-scores = Skorları sil…
# en 8b9841af
button-remove-their-scores = Evet, sil
# en 1b132738
button-bench =
    { $term ->
        [hour] Bir saat
        [day] Bir gün
       *[open] Süresiz
    }
