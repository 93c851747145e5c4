# en 34244685
variant-evil = Diabolique
# en 2de8c7f8
category-names =
    { $name ->
        [animals] Animaux
        [body] Corps
        [clothing] Vêtements
        [countries] Pays
        [food] Nourriture
        [home] Maison
        [jobs] Métiers
        [music] Musique
        [nature] Nature
        [phrases] Expressions
        [programming] Programmation
        [school] École
        [sports] Sports
        [transport] Transports
        [actions] Actions
        [art] Art
        [city] Ville
        [colors] Couleurs
        [drinks] Boissons
        [family] Famille
        [feelings] Émotions
        [games] Jeux
        [health] Santé
        [kitchen] Cuisine
        [numbers] Nombres
        [people] Personnes
        [plants] Plantes
        [qualities] Qualités
        [science] Sciences
        [shopping] Achats
        [technology] Technologie
        [time] Temps
        [tools] Outils
        [travel] Voyages
        [weather] Météo
        [work] Travail
        [list] Liste
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
        [adaptive] Adaptatif
       *[other] { $name }
    }
