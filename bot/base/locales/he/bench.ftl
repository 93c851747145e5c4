# en 2d4e17d8
bench-choose = את מי להושיב על הספסל { $term ->
        [hour] לשעה
        [day] ליום
       *[open] עד שהמנהלים יחליטו אחרת
    }? מהספסל אי אפשר לנחש, להתחיל משחק או לקבוע כאן מילה.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } על הספסל לשעה.
        [day] { $name } על הספסל ליום.
       *[open] { $name } על הספסל עד שהמנהלים ישלחו /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = את מי להחזיר למשחק?
# en 70cb423b
unbench-done = { $name } שוב במשחק.
# en ee7fc0ba
unbench-needless = { $name } לא על הספסל.
# en d976ae73
scores-choose = את התוצאות של מי למחוק? אבקש אישור קודם.
# en 3ae96f2e
scores-remove-ask = למחוק את כל הנקודות, הניצחונות והתארים של { $name } בצ׳אט הזה? אי אפשר לבטל את זה.
# en 6b0ecdb8
scores-removed = מחקתי את התוצאות של { $name } בצ׳אט הזה.
# en 418df296
scores-none = אין בצ׳אט הזה תוצאות של { $name }.
# en 4d7a0050
bench-needs-person = ההודעה הזאת נשלחה מבוט, מערוץ או מחשבון ניהול אנונימי. שלחו רק /bench{ $at } כדי לקבל רשימת שחקנים.
# en 602634e7
bench-usage = אחרי /bench{ $at } אפשר לכתוב 1h, 1d או forever. בלי תוספת, זה ליום אחד.
# en e39563d2
bench-not-admins = אי אפשר להושיב מנהלים על הספסל.
# en 196bf0ea
bench-no-players = עוד לא שיחקו כאן. כדי להושיב על הספסל, השיבו /bench{ $at } להודעה של מי שתרצו.
# en 797b4477
bench-is-empty = הספסל ריק.
# en 10db1eba
button-unbench = להחזיר למשחק
# en 0535ee68
button-remove-scores = מחיקת תוצאות…
# en 8b9841af
button-remove-their-scores = כן, למחוק
# en 1b132738
button-bench =
    { $term ->
        [hour] שעה
        [day] יום
       *[open] ללא הגבלה
    }
