# en 34244685
variant-evil = Ζαβολιά
# en 2de8c7f8
category-names =
    { $name ->
        [animals] Ζώα
        [body] Σώμα
        [clothing] Ρούχα
        [countries] Χώρες
        [food] Φαγητό
        [home] Σπίτι
        [jobs] Επαγγέλματα
        [music] Μουσική
        [nature] Φύση
        [phrases] Φράσεις
        [programming] Προγραμματισμός
        [school] Σχολείο
        [sports] Αθλητισμός
        [transport] Μεταφορές
        [actions] Ενέργειες
        [art] Τέχνη
        [city] Πόλη
        [colors] Χρώματα
        [drinks] Ροφήματα
        [family] Οικογένεια
        [feelings] Συναισθήματα
        [games] Παιχνίδια
        [health] Υγεία
        [kitchen] Κουζίνα
        [numbers] Αριθμοί
        [people] Άνθρωποι
        [plants] Φυτά
        [qualities] Ιδιότητες
        [science] Επιστήμη
        [shopping] Ψώνια
        [technology] Τεχνολογία
        [time] Χρόνος
        [tools] Εργαλεία
        [travel] Ταξίδια
        [weather] Καιρός
        [work] Δουλειά
        [list] Λίστα
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Εύκολο
        [medium] Μέτριο
        [hard] Δύσκολο
        [adaptive] Αυτόματο
       *[other] { $name }
    }
