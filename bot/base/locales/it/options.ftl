# en 34244685
variant-evil = Diabolico
# en 2de8c7f8
category-names =
    { $name ->
        [animals] Animali
        [body] Corpo
        [clothing] Vestiti
        [countries] Paesi
        [food] Cibo
        [home] Casa
        [jobs] Mestieri
        [music] Musica
        [nature] Natura
        [phrases] Frasi
        [programming] Programmazione
        [school] Scuola
        [sports] Sport
        [transport] Trasporti
        [actions] Azioni
        [art] Arte
        [city] Città
        [colors] Colori
        [drinks] Bevande
        [family] Famiglia
        [feelings] Emozioni
        [games] Giochi
        [health] Salute
        [kitchen] Cucina
        [numbers] Numeri
        [people] Persone
        [plants] Piante
        [qualities] Qualità
        [science] Scienza
        [shopping] Acquisti
        [technology] Tecnologia
        [time] Tempo
        [tools] Attrezzi
        [travel] Viaggi
        [weather] Meteo
        [work] Lavoro
        [list] Lista
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Facile
        [medium] Medio
        [hard] Difficile
        [adaptive] Adattiva
       *[other] { $name }
    }
