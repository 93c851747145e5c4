# en 19c7b1ab
review-title = <b>Analisi</b> · { $word }
# en 97943716
review-unknown = Questa parola non è nel mio dizionario, quindi non ho numeri affidabili.
# en f4af4e80
review-legend = <i>Per ogni mossa: quante mie parole erano ancora possibili, la probabilità di indovinare e la lettera migliore in quel momento.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Abilità: le mosse del gruppo valevano { $percent }% della migliore probabilità possibile.
       *[solo] Abilità: le tue mosse valevano { $percent }% della migliore probabilità possibile.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] Il gruppo ha avuto fortuna: ne ha azzeccate { $hits } più del previsto.
       *[solo] Hai avuto fortuna: ne hai azzeccate { $hits } più del previsto.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] Il gruppo ha avuto sfortuna: ne ha azzeccate { $hits } meno del previsto.
       *[solo] Hai avuto sfortuna: ne hai azzeccate { $hits } meno del previsto.
    }
# en d813236d
review-luck-even = La fortuna ha contato poco.
# en c01d3faa
review-luck-unfair = La fortuna non c'entra: stavo schivando.
# en 1c4ba0b0
column-guess = Mossa
# en 42467f2c
column-words = Voci
# en e5c1467c
column-chance = Prob.
# en 7984f377
column-best = Top
# en d12cae85
review-nothing = Non c'è una partita finita con mosse da analizzare.
# en 89cb35bc
review-not-now = Per l'analisi aspetta la fine della partita.
