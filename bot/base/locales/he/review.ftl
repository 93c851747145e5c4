# en 19c7b1ab
review-title = <b>ניתוח</b> · { $word }
# en 97943716
review-unknown = המילה הזאת לא במילון שלי, ולכן אין לי עליה מספרים אמינים.
# en f4af4e80
review-legend = <i>לכל ניחוש: כמה מהמילים שלי עוד התאימו, מה היה הסיכוי לקלוע, ומה הייתה האות הטובה ביותר.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] מיומנות: הקבוצה ניצלה { $percent }% מהסיכוי הטוב ביותר לקלוע.
       *[solo] מיומנות: ניצלתם { $percent }% מהסיכוי הטוב ביותר לקלוע.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] המזל היה עם הקבוצה: מספר הקליעות היה גבוה ב-{ $hits } מהצפוי.
       *[solo] המזל היה איתכם: מספר הקליעות היה גבוה ב-{ $hits } מהצפוי.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] המזל היה נגד הקבוצה: מספר הקליעות היה נמוך ב-{ $hits } מהצפוי.
       *[solo] המזל היה נגדכם: מספר הקליעות היה נמוך ב-{ $hits } מהצפוי.
    }
# en d813236d
review-luck-even = המזל כמעט לא השפיע.
# en c01d3faa
review-luck-unfair = המזל לא השפיע בכלל: אני התחמקתי.
# en 1c4ba0b0
column-guess = ניחוש
# en 42467f2c
column-words = מילים
# en e5c1467c
column-chance = סיכוי
# en 7984f377
column-best = עדיף
# en d12cae85
review-nothing = אין משחק שהסתיים ושיש בו ניחושים לנתח.
# en 89cb35bc
review-not-now = הניתוח יחכה עד סוף המשחק.
