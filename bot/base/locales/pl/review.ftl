# en 19c7b1ab
review-title = <b>Analiza</b> · { $word }
# en 97943716
review-unknown = Nie mam tego słowa w słowniku, więc nie podam dla niego rzetelnych liczb.
# en f4af4e80
review-legend = <i>Przy każdym ruchu: ile moich słów jeszcze pasowało, jaka była szansa trafienia i która litera była wtedy najlepsza.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Umiejętności: ruchy grupy miały { $percent }% najlepszej możliwej szansy.
       *[solo] Umiejętności: twoje ruchy miały { $percent }% najlepszej możliwej szansy.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] Szczęście sprzyjało grupie: trafień było o { $hits } więcej, niż wynikało z szans.
       *[solo] Szczęście ci sprzyjało: trafień było o { $hits } więcej, niż wynikało z szans.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] Szczęście nie sprzyjało grupie: trafień było o { $hits } mniej, niż wynikało z szans.
       *[solo] Szczęście ci nie sprzyjało: trafień było o { $hits } mniej, niż wynikało z szans.
    }
# en d813236d
review-luck-even = Szczęście nie miało większego znaczenia.
# en c01d3faa
review-luck-unfair = Szczęście nie miało znaczenia: robiłem uniki.
# en 1c4ba0b0
column-guess = Ruch
# en 42467f2c
column-words = Słowa
# en e5c1467c
column-chance = Szansa
# en 7984f377
column-best = Najl.
# en d12cae85
review-nothing = Nie ma zakończonej gry z ruchami do analizy.
# en 89cb35bc
review-not-now = Analiza będzie dostępna po zakończeniu gry.
