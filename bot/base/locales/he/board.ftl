# en 7f7eef92
mode-classic = נחשו את המילה
# en 829f3a21
mode-evil = 😈 מרושע
# en 520a01ab
evil-warning = עוד לא החלטתי על מילה. אחרי כל ניחוש אני נשאר עם קבוצת המילים הגדולה ביותר שמתאימה ללוח.
# en 7fa547e7
board-letters =
    { $count ->
        [one] אות אחת
       *[other] { $count } אותיות
    }
# en a08a5395
board-setter = המילה של { $name }
# en 81794944
board-list = מתוך { $name }
# en 4a286fcb
board-clue = רמז: { $clue }
# en 33fe90d9
look-it-up = הפירוש בוויקימילון
# en 96dd4f92
how-to-private = <i>לחצו על אות, הקלידו אותה, או כתבו את כל המילה.</i>
# en a1a51026
how-to-group = <i>לחצו על אות או הקלידו אותה. יודעים מה המילה? השיבו ללוח הזה.</i>
# en 128b8b37
how-to-privacy = <i>לחצו על אות, השיבו ללוח הזה, או שלחו</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name }: אין { $guess }
        [1] { $name }: יש { $guess }
       *[other] { $name }: יש { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>לחצו על אות, או שלחו</i> /guess{ $at }
# en 24be5522
news-clue-hint = הרמז נחשף לבקשת { $name }
# en c00fc08b
news-letter-hint = עזרה לבקשת { $name }: { $guess }
# en 74031b17
credit-found = בזכות { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] בקשת עזרה אחת
       *[other] { $count } בקשות עזרה
    }
# en f9233312
credit-setter = ניצחון על הקבוצה
# en a7a8af5d
credit-others = ועוד { $count }
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] הוויתור של { $name } בא אחרי שכבר ירד ניסיון, ולכן הוא נרשם כהפסד.
       *[solo] ויתרתם אחרי שכבר ירד ניסיון, ולכן זה נחשב הפסד.
    }
# en 10efa7fe
ending-withdrawn = המשחק בוטל: מי שקבעו את המילה ביטלו אותה.
# en d68919e3
points =
    { $points ->
        [one] { $points } נקודה
       *[other] { $points } נקודות
    }
# en e30d6e9f
aside-solo = ⏸ שמתי את המשחק הזה בצד. כדי לחזור אליו: /play
# en 09cf1967
aside-other = ⏸ { $title }: שמתי את המשחק הזה בצד.
# en e6db558a
progress-complete = 🏆 { $category }: מצאתם את כל { $total } המילים!
# en 2ea32f31
progress-category = { $category }: מצאתם { $found } מתוך { $total }
# en 02701184
progress-best = 🔥 { $streak } ניצחונות ברצף, שיא חדש!
# en c1a599a1
progress-streak = 🔥 { $streak } ניצחונות ברצף. השיא שלכם: { $best }.
# en 780be37c
progress-to-beat = שיא הרצף שצריך לשבור: { $best }.
# en dfce81ba
progress-wins = { $games ->
        [1] הניצחון הראשון שלכם!
       *[other] ניצחתם ב-{ $wins } מתוך { $games } משחקים.
    }
# en 27694aa4
board-missed = טעויות: { $guesses }
# en 370d8355
board-attempts = ניסיונות שנותרו: { $left }/{ $total }
# en b486206a
board-attempts-each = ניסיונות: { $left }/{ $total } לכל אחד
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ אין { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 הנה הרמז
# en 67fc49ac
toast-letter-hint = 💡 יש במילה { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 ניצחתם יחד! המילה הייתה { $word }.
       *[solo] 🎉 ניצחתם! המילה הייתה { $word }.
    }
# en cb7a7bfb
ending-lost = 💀 הפסדתם. המילה הייתה { $word }.
# en 4736a4e9
ending-given-up = המשחק הופסק. המילה הייתה { $word }.
# en 3f669ff3
ending-expired = ⌛ פג תוקף המשחק. המילה הייתה { $word }.
# en 7fa8b081
game-over = המשחק הזה כבר נגמר.
# en e83ee774
repeated-letter = כבר ניחשו את האות { $letter }.
# en 4180c80c
repeated-word = כבר ניחשו את המילה הזאת.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] סימן ניקוד או הטעמה לבדו אינו אות. הקלידו אותו עם האות שלו.
        [invisible] יש שם תו בלתי נראה. הקלידו שוב, בלי להדביק.
       *[visible] התו "{ $character }" לא שייך לאלפבית של המשחק הזה ({ $language }).
    }
# en 1b73a160
wrong-keyboard = האות "{ $character }" היא מאלפבית אחר. החליפו את שפת המקלדת ({ $language }), או השתמשו בכפתורים.
# en 7318f365
ligature = התו { $character } נחשב במשחק לשתי אותיות: { $letters }.
# en c29f25b2
wrong-length = נחשו אות אחת, או את כל המילה, שיש בה { $letters } אותיות.
# en 262936c4
hint-on-last-attempt = אין עזרה בניסיון האחרון.
# en cfd3493a
hint-for-last-letter = אין עזרה באות האחרונה.
# en 48db1be3
board-not-out = זה הגיע לפני הלוח החדש, ולכן לא נחשב.
# en 801dbab1
button-play = ▶ לשחק
# en 79c35f8d
button-again = ▶ עוד משחק
# en d96e6e1a
button-hint = 💡 עזרה (עולה ניסיון)
# en 7d6418b8
button-review = 🎓 ניתוח הניחושים
# en d8c672f5
button-change = קטגוריה אחרת
# en c66f8ffc
button-more = עוד…
# en 607f5050
change-ask = בחרו רמת קושי או קטגוריה למילה הבאה.
# en 06d8f22c
more-ask = עוד על המשחק הזה:
# en f83983c3
tip-daily = 💡 בכל יום יש מילה אחת שכולם מקבלים: /daily
# en 60844a5d
tip-duel = 💡 שחקו נגד חברים באותן חמש מילים: /duel
# en 6c329f96
tip-evil = 💡 רוצים שארמה? /play evil
