# en 7d0a70be
terminal-menu = Γράψε "παίξε" για νέο παιχνίδι, "σκορ" για να δεις το σκορ ή "έξοδος" για να φύγεις:
# en d1ace14e
terminal-unknown = Αυτό δεν είναι στις επιλογές.
# en 6bc6d1c3
terminal-guess = Η μαντεψιά σου (ή "βοήθεια"):
# en 13ff05fa
terminal-secret = Μυστική λέξη (δεν θα φανεί):
# en 91da9dce
terminal-command =
    { $name ->
        [play] παίξε
        [results] σκορ
        [exit] έξοδος
        [hint] βοήθεια
       *[other] { $name }
    }
