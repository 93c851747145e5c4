# en f7314a96
about-autoplay = Ich starte hier lautlos ein Spiel: alle paar Stunden von 9:00 bis 21:00 oder einmal am Tag. Für eine andere Uhrzeit sende <code>/autoplay{ $at } 18:30</code>.
# en 2e02b585
about-autoplay-posts = Ein Spielbrett ist ein Wort für die ganze Gruppe, eine Party sind zehn gegen die Uhr. Ein Rennen sind fünf Wörter, die alle privat spielen. Die Tabelle zeigt, wie ihr beim Wort des Tages abgeschnitten habt.
# en 8428ef2b
autoplay-off = Auto-Spiel ist aus.
# en cf6470f6
autoplay-every =
    { $hours ->
        [one] Auto-Spiel: jede Stunde ein Spiel, von 9:00 bis 21:00 ({ $zone }).
       *[other] Auto-Spiel: alle { $hours } Stunden ein Spiel, von 9:00 bis 21:00 ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Auto-Spiel: jeden Tag um { $time } ein Spiel ({ $zone }).
# en 5ff15254
autoplay-next = Das nächste kommt um { $time }.
# en 9bd70a63
autoplay-options = Wortauswahl: { $options }
# en 9844d8d0
autoplay-elsewhere = Es gilt für ein anderes Thema. Wähle erneut, um es hierher zu holen.
# en 3a32d175
autoplay-is-paused = Es ist gestoppt, bis jemand spielt.
# en 9827e849
autoplay-is-daily = Die letzten Spiele blieben liegen, deshalb poste ich vorerst einmal am Tag, wenn ihr am meisten spielt. Nächstes Mal: { $time }. Sobald jemand spielt, geht es wie gewohnt weiter.
# en 1101a84e
autoplay-is-weekly = In letzter Zeit hat niemand gespielt, deshalb poste ich vorerst einmal pro Woche. Nächstes Mal: { $time }. Sobald jemand spielt, geht es wie gewohnt weiter.
# en f7431148
autoplay-now-posts-table = Ich poste jedes Mal die Tabelle zum Wort des Tages, mit einem Button zum Mitspielen.
# en 61465f75
evening-zone = Wie spät ist es bei euch? Fehlt eure Uhrzeit, sende /timezone{ $at } mit eurer Stadt und tippe noch mal auf „Jeden Abend spielen“.
# en df064fd9
evening-is-on = 🎉 Jeden Abend um { $time } ({ $zone }) starte ich lautlos eine Party, und montags zeige ich das Wochenpodest. Mit /autoplay{ $at } lässt sich das ändern oder ausschalten.
# en d89f0c34
autoplay-no-topic = In seinem Thema wird nicht mehr gespielt, also poste ich nichts.
# en a62d26ae
time-zone-is-utc = Für eure Ortszeit sende /timezone{ $at }.
# en 298c4b63
autoplay-has-no-words = Die Wörter für das Auto-Spiel gibt es nicht mehr, deshalb ist es aus. Ein Admin kann es mit /autoplay{ $at } neu einstellen.
# en f39173d0
autoplay-usage =
    Ich kann alle 1, 3 oder 6 Stunden oder einmal am Tag ein Spiel starten:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Dieser Befehl ist für die Admins einer Gruppe. Sende ihn dort.
# en 9476ffa2
exit-not-mine = Ein Spiel, das ich gestartet habe, kann nur ein Admin beenden, bis es gespielt wurde und { $minutes } Minuten ruht.
# en 78f545e4
setting-autoplay = Auto-Spiel
# en 195fcbb6
setting-autoplay-posts = Postet
# en e909afd6
autoplay-choice-every = { $hours ->
        [one] Stündlich
       *[other] Alle { $hours } Std.
    }
