# en 7f0cb946
mode-secret = מילה סודית
# en d8f191db
mode-challenge = אתגר
# en cbba135f
ending-benched = המשחק בוטל: המנהלים הושיבו על הספסל את מי שקבעו את המילה.
# en 70c89ad3
ending-thrown-out = המשחק בוטל: מי שקבעו את המילה כבר לא בקבוצה.
# en b118e978
ending-unplayed = ⌛ לא שיחקו במילה הזאת, ולכן היא נשארת סודית.
# en e4d997e8
secret-invitation = { $name }, שלחו לי את המילה בפרטי. הכפתור הזה שמור רק לכם, למשך { $minutes } דק׳.
# en 207745a3
secret-exposed = לא אשתמש במילה שנכתבה כאן, כי כולם יכלו לראות אותה. בחרו מילה אחרת.
# en 59c58e99
secret-needs-person = אני לא יכול לכתוב בפרטי למנהלים אנונימיים או לערוץ. שלחו /secret{ $at } מהחשבון האישי שלכם.
# en 387d3004
secret-ask =
    שלחו לי את המילה או הביטוי עבור { $title }. לרמז, הוסיפו שורה שנייה:

    <i>גלידה
    הכי טעימה ביום חם</i>
# en 6da68906
secret-would-replace = המילה שלכם { $word } עדיין מחכה שם. מילה חדשה תחליף אותה.
# en 0d94427a
secret-waiting = אני מחכה למילה שלכם עבור { $title }. שלחו אותה כטקסט, או שלחו /cancel.
# en b6827b6d
secret-started = קיבלתי! המשחק התחיל בקבוצה { $title }.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] קיבלתי! בקבוצה { $title } מתנהל משחק, והמילה שלכם הבאה בתור.
        [one] קיבלתי! בקבוצה { $title } מתנהל משחק, ויש מילה אחת לפני שלכם.
       *[other] קיבלתי! בקבוצה { $title } מתנהל משחק, ויש { $ahead } מילים לפני שלכם.
    }
# en ff942063
secret-replaced = היא מחליפה את { $word }, באותו מקום בתור.
# en c3f560c3
secret-language = שפת המשחק תהיה { $language }, וזה יצוין בלוח.
# en c5a90dd9
secret-unknown = היא לא במילון שלי, אז כדאי לבדוק את הכתיב. ישחקו בה כרגיל, אבל לא תקבלו עליה נקודות.
# en 720e90b8
secret-queue-full = כבר מחכות שם { $limit } מילים, וזה המקסימום. בכל משחק מתפנה מקום אחד.
# en 1064efbb
secret-taken-back = ביטלתם את המילה { $word }. לא ישחקו בה.
# en 827ea9a4
secret-superseded = החלפתם את { $word } במילה חדשה.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 בקבוצה { $title } גילו את המילה שלכם { $word }.
        [lost] 💀 המילה שלכם { $word } ניצחה את { $title }.
       *[other] המשחק עם המילה שלכם { $word } בקבוצה { $title } הופסק באמצע.
    }
# en b6817156
secret-dropped = לא ישחקו במילה שלכם { $word }. { $why }
# en 282f8283
secret-unplayed = לא שיחקו בזמן במילה שלכם { $word }. לא חשפתי אותה, אז אפשר לקבוע אותה שוב.
# en aa702776
secret-withdrawn = { $name }, ביטלתי את הבקשה שלכם לקבוע מילה.
# en 3d72f62a
secret-withdrawn-here = המילה של { $name } בוטלה.
# en fa2bc470
secret-timed-out = הפסקתי לחכות למילה שלכם. שלחו שוב /secret כשתהיו מוכנים.
# en 9cfa2130
word-taken-already = המילה שלכם כבר אצלי, ולכן לא עשיתי עם זה כלום.
# en 862cdc05
how-to-add-clue = אם זה רמז, לחצו על "הוספת רמז" ושלחו אותו שוב.
# en f1f88746
how-to-withdraw = אם התחרטתם, לחצו על "{ button-withdraw }".
# en 58361097
secret-clue-ask = שלחו לי את הרמז למילה שלכם.
# en 9f7b9137
secret-clue-waiting = אני מחכה לרמז שלכם. שלחו אותו כטקסט, או שלחו /cancel.
# en f3d405e5
secret-clue-timed-out = הפסקתי לחכות לרמז שלכם.
# en 4ba660eb
clue-added = עכשיו יש למילה שלכם רמז.
# en 93b6502c
challenge-ask = שלחו לי מילה או ביטוי, ואכין קישור לחברים שלכם. לרמז, הוסיפו שורה שנייה.
# en a896e475
challenge-waiting = אני מחכה למילה של האתגר שלכם. שלחו אותה כטקסט, או שלחו /cancel.
# en 50e9a204
challenge-link =
    תצליחו לנחש את המילה שלי? { $link }

    <i>העבירו את זה לחברים. יש להם שבוע לשחק, פעם אחת בלבד, ואני אספר לכם איך הלך.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] המילה שלכם { $word } נפתרה בידי { $name }.
        [lost] המילה שלכם { $word } ניצחה את { $name }.
       *[other] המשחק של { $name } במילה שלכם { $word } נגמר בוויתור.
    }
# en c257db2a
challenge-from = אחרי המשחק במילה שלכם, הגיעה מילה בחזרה מאת { $name }.
# en 13a2b209
challenge-sent = שלחתי אותה גם אל { $name }.
# en 1bc34c93
challenge-not-sent = לא הצלחתי לשלוח אותה אל { $name }, אז העבירו אותה בעצמכם.
# en 564d80f5
challenge-limit = יש לכם { $limit } אתגרים פתוחים, וזה המקסימום. כל אחד תקף לשבוע.
# en e54070fb
about-setters = למי מותר לקבוע מילה סודית.
# en 553744e0
challenge-share = תצליחו לנחש את המילה שלי?
# en c2275e1f
challenge-expired = פג תוקף האתגר הזה.
# en 5fd1975d
challenge-own = זאת המילה שלכם. שלחו את הקישור לחברים.
# en 78ccf54b
challenge-tried = כבר שיחקתם במילה הזאת.
# en e5b9e378
secret-too-short = במילה צריכות להיות לפחות { $limit } אותיות.
# en 31dee788
secret-too-long = יש כאן { $length } תווים, והמקסימום הוא { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] יש כאן סימן שלא מתאים לאות שלפניו.
        [invisible] יש כאן תו בלתי נראה. הקלידו שוב, בלי להדביק.
       *[visible] אי אפשר לשחק בתו "{ $character }". השתמשו רק באותיות, ברווחים, במקפים ובגרש.
    }
# en 5a98d873
secret-unknown-letter = האות "{ $character }" עוד לא נמצאת באף אלפבית שלי.
# en 5f6b3e1d
secret-unknown-script = התו "{ $character }" שייך לכתב שאני עוד לא יודע לשחק בו ({ $script }).
# en c938191f
secret-is-chinese = אי אפשר לנחש אות אחר אות סימניות סיניות, כמו "{ $character }". כתבו את המילה בפין-יין או בקאנה.
# en 73690378
secret-mixed-alphabets = האות "{ $character }" ושאר האותיות אינן מאותו אלפבית.
# en a021c48e
clue-too-long = ברמז יש { $length } תווים, והמקסימום הוא { $limit }.
# en 4a12ab07
clue-gives-word-away = המילה מופיעה בתוך הרמז.
# en 0c608b52
not-clean =
    { $part ->
        [clue] הקבוצה ביקשה שפה נקייה, וברמז יש מילה גסה.
       *[word] הקבוצה ביקשה שפה נקייה, ויש כאן מילה גסה.
    }
# en e8dbc54e
secrets-are-off = בקבוצה הזאת כיבו את המילים הסודיות.
# en 39023405
secret-gone = המילה הזאת כבר לא בתור ולא במשחק.
# en db10bb60
no-word-of-yours = לא מחכה כאן מילה כזאת שלכם.
# en bfe256ef
secret-already-playing = כבר משחקים במילה הזאת. כדי לסיים את המשחק, שלחו /exit בקבוצה.
# en 1a8dbdcd
setter-cannot-guess = אתם קבעתם את המילה, ולכן לא תוכלו לנחש.
# en abc0f92b
setting-setters = קביעת מילה סודית
# en 2fc6f604
button-send-back = לשלוח מילה בחזרה
# en 98a61071
button-share = שיתוף
# en 3cdc1bed
button-add-clue = הוספת רמז
# en 36259df1
button-withdraw = ביטול המילה
# en 64e4bf77
button-secret = 🔒 { $name }: לקבוע מילה
