# en 7d0a70be
terminal-menu = הקלידו "משחק" כדי להתחיל, "תוצאות" כדי לראות את הניקוד, או "יציאה" כדי לצאת:
# en d1ace14e
terminal-unknown = זאת לא אחת האפשרויות.
# en 6bc6d1c3
terminal-guess = הניחוש שלכם (או "עזרה"):
# en 13ff05fa
terminal-secret = מילה סודית (היא לא תוצג):
# en 91da9dce
terminal-command =
    { $name ->
        [play] משחק
        [results] תוצאות
        [exit] יציאה
        [hint] עזרה
       *[other] { $name }
    }
