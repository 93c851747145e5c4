# en 19c7b1ab
review-title = <b>Analiz</b> · { $word }
# en 97943716
review-unknown = Bu kelime sözlüğümde yok, o yüzden güvenilir bir hesap yapamam.
# en f4af4e80
review-legend = <i>Her tahmin için: kelimelerimden kaçı hâlâ uyuyordu, tahminin tutma şansı neydi ve o an en iyi harf hangisiydi.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Beceri: grubun tahminleri, en iyi şansa göre %{ $percent } düzeyindeydi.
       *[solo] Beceri: tahminlerin, en iyi şansa göre %{ $percent } düzeyindeydi.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] Şans gruptan yanaydı: isabet sayısı beklenenden { $hits } fazla.
       *[solo] Şans senden yanaydı: isabet sayın beklenenden { $hits } fazla.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] Şans gruptan yana değildi: isabet sayısı beklenenden { $hits } eksik.
       *[solo] Şans senden yana değildi: isabet sayın beklenenden { $hits } eksik.
    }
# en d813236d
review-luck-even = Şansın pek payı olmadı.
# en c01d3faa
review-luck-unfair = Şansın hiç payı olmadı: tahminlerden kaçıyordum.
# en 1c4ba0b0
column-guess = Harf
# en 42467f2c
column-words = Kalan
# en e5c1467c
column-chance = Şans
# en 7984f377
column-best = En iyi
# en d12cae85
review-nothing = Analiz edilecek, tahmin yapılmış ve bitmiş bir oyun yok.
# en 89cb35bc
review-not-now = Analiz için oyunun bitmesi gerekiyor.
