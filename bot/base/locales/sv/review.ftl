# en 19c7b1ab
review-title = <b>Analys</b> · { $word }
# en 97943716
review-unknown = Det ordet finns inte i min ordbok, så jag har inga pålitliga siffror för det.
# en f4af4e80
review-legend = <i>För varje gissning: hur många av mina ord som fortfarande passade, chansen till träff och den bästa bokstaven just då.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Skicklighet: gruppens gissningar nådde { $percent } % av bästa möjliga träffchans.
       *[solo] Skicklighet: dina gissningar nådde { $percent } % av bästa möjliga träffchans.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] Gruppen hade tur: antalet träffar låg { $hits } över det väntade.
       *[solo] Du hade tur: antalet träffar låg { $hits } över det väntade.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] Gruppen hade otur: antalet träffar låg { $hits } under det väntade.
       *[solo] Du hade otur: antalet träffar låg { $hits } under det väntade.
    }
# en d813236d
review-luck-even = Turen spelade ingen större roll.
# en c01d3faa
review-luck-unfair = Turen spelade ingen roll: jag slingrade mig.
# en 1c4ba0b0
column-guess = Drag
# en 42467f2c
column-words = Ord
# en e5c1467c
column-chance = Chans
# en 7984f377
column-best = Bäst
# en d12cae85
review-nothing = Det finns inget avslutat spel med gissningar att analysera.
# en 89cb35bc
review-not-now = Analysen får vänta tills spelet är slut.
