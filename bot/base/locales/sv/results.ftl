# en 7debec24
about-podium = Efter en vecka med minst tre spel visar jag veckans tre bästa spelare på måndag morgon, utan ljud.
# en 1dc32345
about-reset = Vill du radera alla resultat i den här chatten? Det går inte att ångra.
# en f752ae3c
results-title-own = <b>Dina resultat</b>
# en e24c199e
results-title-chat = <b>Topplista</b>
# en f9c7b78f
results-title-global = <b>Global topplista</b>
# en 32271bba
global-rules = <i>Här syns bara spelare som har gått med. Ett spel räknas om det har ett av mina egna ord, 6 försök, ingen vald kategori och ingen ledtråd från början.</i>
# en dc03a0ce
card-caption = Statistik för { $name } i den här chatten
# en dc53fd34
results-empty-chat = Ingen har tagit poäng än. /play{ $at } startar ett spel.
# en 75ba4406
results-empty-last-week = Ingen tog poäng förra veckan.
# en 047d1267
champions-none = Ingen mästare än. Den som har flest poäng när veckan är slut får bära 👑.
# en e18d13ef
champion-row = Veckan från { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>Förra veckans prispall</b>
# en 4d2d5a5a
podium-new-week = En ny vecka har börjat, och kronan står på spel igen.
# en 34307b4b
results-empty-global = Ingen av dem som har gått med har något spel som räknas för den här perioden.
# en db640f57
results-own =
    Vinster: { $wins }
    Förluster: { $losses }
    Vinstandel: { $rate } %
    Svit: { $streak } (rekord { $best })
# en b1cabf86
results-points = Poäng: { $points }
# en f6e389fe
column-points = P
# en 89945469
column-wins = V
# en c5f2e31f
column-losses = F
# en a1add7f3
global-joined = Nu syns ditt namn på den globala topplistan.
# en 2532ca01
global-joined-unscored = Du har gått med. Ditt namn syns när du har spelat klart ett spel som räknas.
# en 365c6b01
global-left = Ditt namn är dolt på den globala topplistan.
# en 34807555
card-empty = Spela klart ett spel här först.
# en 1e76bfeb
card-games = Spel
# en 41bcd466
card-rate = Vinstandel
# en e4f7cc06
card-points = Poäng
# en 9d7612ea
card-rating = Rating
# en 76e2d989
card-provisional = Rating (preliminär)
# en 2bb4201c
card-streak = Svit
# en 5f2d59b0
card-best = Bästa svit
# en 3f5221a6
card-misses = Spel efter antal missar
# en a89f3c06
card-lost = Förlust
# en c5e19f2b
setting-podium = Veckans prispall
# en 801eddd2
setting-reset = Nollställ topplistan
# en a24139ba
scores-erased = Resultaten är raderade.
# en dc199582
scores-being-erased = Resultaten raderas. Det tar några sekunder.
# en c207b889
button-global = 🌍 Globalt
# en 1146aeac
button-chat = Den här chatten
# en f7995a75
button-global-join = Visa mig
# en 772a3751
button-global-leave = Dölj mig
# en 2450375b
button-card = 📊 Min statistik
# en 1930c6b8
period-names =
    { $name ->
        [day] I dag
        [week] Vecka
        [month] Månad
        [all] Totalt
        [last-week] Förra veckan
        [champions] Mästare
       *[other] { $name }
    }
# en 1a200a74
column-player = Spelare
# en ca907297
button-periods = Andra perioder…
