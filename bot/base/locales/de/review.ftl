# en 19c7b1ab
review-title = <b>Analyse</b> · { $word }
# en 97943716
review-unknown = Dieses Wort steht nicht in meinem Wörterbuch, daher habe ich keine verlässlichen Zahlen dazu.
# en f4af4e80
review-legend = <i>Für jeden Zug: wie viele meiner Wörter noch passten, seine Trefferchance und der beste Buchstabe in dem Moment.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Können: Die Züge der Gruppe hatten { $percent } % der bestmöglichen Chance.
       *[solo] Können: Deine Züge hatten { $percent } % der bestmöglichen Chance.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] Die Gruppe hatte Glück: Ihre Trefferzahl lag um { $hits } über der Erwartung.
       *[solo] Du hattest Glück: Deine Trefferzahl lag um { $hits } über der Erwartung.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] Die Gruppe hatte Pech: Ihre Trefferzahl lag um { $hits } unter der Erwartung.
       *[solo] Du hattest Pech: Deine Trefferzahl lag um { $hits } unter der Erwartung.
    }
# en d813236d
review-luck-even = Glück spielte kaum eine Rolle.
# en c01d3faa
review-luck-unfair = Glück spielte keine Rolle: Ich bin ausgewichen.
# en 1c4ba0b0
column-guess = Zug
# en 42467f2c
column-words = Übrig
# en e5c1467c
column-chance = Quote
# en 7984f377
column-best = Ideal
# en d12cae85
review-nothing = Es gibt kein beendetes Spiel mit Zügen zum Analysieren.
# en 89cb35bc
review-not-now = Die Analyse gibt es erst nach dem Spiel.
