# en 1843d602
settings-title =
    <b>הגדרות</b>
    השינויים יחולו מהמשחק הבא.
# en 69631c66
about-language = השפה של ההודעות שלי, וגם של המילים, אלא אם תבחרו להן שפה אחרת.
# en 98b77b49
about-word-language = השפה של המילים בלבד, כדי ללמוד אותה. ההודעות שלי לא ישתנו.
# en 7db1b70c
about-clues = מתי מופיע הרמז של המילה. בדרך כלל הוא ניתן בחינם כשנותרים שני ניסיונות, אבל במשחקים קלים וברשימות שלכם הוא מוצג מההתחלה.
# en a3d7e2f0
about-attempts = אחרי כמה טעויות מפסידים.
# en b4689e84
about-difficulty = כמה קשה לגלות את המילים. "מותאם" משתנה לפי התוצאות שלכם, ומכוון לשלושה ניצחונות מכל ארבעה משחקים.
# en 78a5c030
about-category = במה עוסקות המילים.
# en 70c213b6
about-strict-accents = כשזה פועל, לאות עם סימן (כמו é) יש כפתור משלה, והאות הרגילה לא חושפת אותה.
# en a6da0dec
about-starters = למי מותר להתחיל משחק.
# en 1e666d15
about-typed-guesses = כשזה כבוי, רק הכפתורים והפקודה /guess{ $at } נחשבים.
# en a7788bbd
about-cool-down = מרגע ששני אנשים ניחשו, מחכים 5 שניות אחרי כל טעות או בקשת עזרה.
# en 4bd89d3a
about-fair-share = אדם אחד יכול לנצל חצי מהניסיונות במשחק. אחר כך צריך לחכות, כל עוד אחרים משחקים.
# en 6017e435
about-clean-words = כשזה פועל, אני דוחה מילה סודית או רמז שיש בהם קללה או כינוי גנאי, ולא מציג ניחוש כזה.
# en 97de0fec
about-topics = איפה אפשר להתחיל משחקים. כדי לבחור נושא, שלחו בתוכו /settings{ $at }.
# en 7335e6a8
setting-word-language = שפת המילים
# en d88b9d33
setting-clues = רמזים
# en 57422549
setting-attempts = ניסיונות
# en 0e59fb33
setting-difficulty = רמת קושי
# en 4ddf22d2
setting-category = קטגוריה
# en 7f200403
setting-strict-accents = דיוק בסימנים
# en 3621cc76
setting-starters = התחלת משחקים
# en 5ac60107
setting-typed-guesses = הקלדת אותיות
# en 752e7383
setting-cool-down = זמן המתנה
# en 05b28e75
setting-fair-share = חלוקה הוגנת
# en 5fc0f3d2
setting-clean-words = שפה נקייה
# en 4f42b68f
setting-topics = נושאים
# en 5d8bb912
settings-saved = נשמר
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] הכול
        [same] אותה שפה
        [on] פועל
        [off] כבוי
        [everyone] כולם
        [admins] מנהלים
        [nobody] אף אחד
        [none] ללא
        [all-topics] כולם
        [add-topic] להוסיף את הנושא
        [only-topic] רק הנושא הזה
        [remove-topic] להסיר את הנושא
        [send-list] לשלוח רשימה
        [own-list] אחת מהרשימות שלי…
        [remove-list] להסיר את הרשימה
        [reset] כן, למחוק את התוצאות
        [with-autoplay] עם משחק אוטומטי
        [board] לוחות
        [race] מרוצים
        [party] מסיבות
        [table] טבלה יומית
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] מילים
        [rules] חוקים
        [conduct] הרשאות
        [time] לוח זמנים
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] כרגיל
        [shown] מההתחלה
        [late] לקראת הסוף
        [hint] במחיר ניסיון
        [off] בלי
       *[other] { $name }
    }
