# en 032507d1
mode-match = תחרות
# en 84fa6b71
match-lobby =
    <b>תחרות</b> · { $fewest } עד { $most } שחקנים
    { $rounds } סיבובים, לפי תור. ניחוש נכון משאיר את התור אצלכם; אחרי טעות, או אחרי { $seconds } שניות, הוא עובר הלאה.
# en 62080674
match-round = סיבוב { $round } מתוך { $rounds }
# en 361e31c0
match-turn = 👈 התור של { $name } ({ $seconds } שנ׳)
# en 36084302
match-too-slow = הזמן של { $name } נגמר
# en e9cff10a
match-dropped = { $name } בחוץ, אחרי שני תורות בלי ניחוש
# en 0cf9f2e2
match-has-left = { $name } כבר לא בתחרות
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 כל הכבוד, { $name }! המילה הייתה { $word }.
        [lost] המילה לא נפתרה. היא הייתה { $word }.
       *[other] הסיבוב נקטע. המילה הייתה { $word }.
    }
# en 2a741fa5
match-podium = <b>התחרות נגמרה</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (פרישה)
# en 580e8465
match-row-dropped = { $name } { $points } (הדחה על החמצת תורות)
# en 55965dd8
match-cancelled = התחרות בוטלה.
# en 071d40aa
match-needs-group = לתחרות צריך קבוצה. הוסיפו אותי לקבוצה, ושלחו שם /match.
# en df69b6c7
match-not-started = התחרות עוד לא התחילה.
# en 1933008c
match-join-first = לחצו קודם על "להצטרף".
# en 548b6fdf
match-wait-your-turn = זה לא התור שלכם.
# en 5084e61c
match-joined = אתם בפנים.
# en 86be753f
match-left = יצאתם.
# en 5bd57c7a
match-full = התחרות מלאה: { $limit } שחקנים לכל היותר.
# en 0dd20fa0
match-too-few = לתחרות צריך לפחות { $limit } שחקנים.
# en 96501328
match-exit-after-leaving = אתם כבר לא בתחרות הזאת, ולכן לא תוכלו לסיים אותה.
# en 8212873e
button-join = להצטרף
# en e823df80
button-leave = לעזוב
# en 93681abf
button-start = ▶ להתחיל
