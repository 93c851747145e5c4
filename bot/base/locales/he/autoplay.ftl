# en f7314a96
about-autoplay = אני מפרסם כאן משחק, בלי צליל: כל כמה שעות בין 9:00 ל-21:00, או פעם ביום. לשעה אחרת, שלחו <code>/autoplay{ $at } 18:30</code>.
# en 2e02b585
about-autoplay-posts = לוח הוא מילה אחת לכל הקבוצה, ומסיבה היא עשר מילים נגד השעון. מרוץ הוא חמש מילים שמשחקים לבד, בפרטי. הטבלה מראה איך הלך לכולכם במילה היומית.
# en 8428ef2b
autoplay-off = המשחק האוטומטי כבוי.
# en cf6470f6
autoplay-every =
    { $hours ->
        [one] משחק אוטומטי: כל שעה בין 9:00 ל-21:00 ({ $zone }).
        [two] משחק אוטומטי: כל שעתיים בין 9:00 ל-21:00 ({ $zone }).
       *[other] משחק אוטומטי: כל { $hours } שעות בין 9:00 ל-21:00 ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = משחק אוטומטי: כל יום בשעה { $time } ({ $zone }).
# en 5ff15254
autoplay-next = המשחק הבא: { $time }.
# en 9bd70a63
autoplay-options = המילים שלו: { $options }
# en 9844d8d0
autoplay-elsewhere = הוא מוגדר לנושא אחר. בחרו שוב כדי להעביר אותו לכאן.
# en 3a32d175
autoplay-is-paused = הוא מושהה עד שתשחקו שוב.
# en 9827e849
autoplay-is-daily = במשחקים האחרונים לא שיחקו, ולכן בינתיים אפרסם פעם ביום, בשעה שבה אתם משחקים הכי הרבה. הבא: { $time }. כל משחק יחזיר את הקצב הרגיל.
# en 1101a84e
autoplay-is-weekly = לא שיחקו כאן לאחרונה, ולכן בינתיים אפרסם פעם בשבוע. הבא: { $time }. כל משחק יחזיר את הקצב הרגיל.
# en f7431148
autoplay-now-posts-table = בכל פעם אפרסם את טבלת המילה היומית, עם כפתור למשחק.
# en 61465f75
evening-zone = מה השעה אצלכם? אם היא לא מופיעה כאן, שלחו /timezone{ $at } עם שם העיר, ולחצו שוב על "לשחק כל ערב".
# en df064fd9
evening-is-on = 🎉 כל ערב בשעה { $time } ({ $zone }) אפרסם מסיבה, בלי צליל, ובימי שני גם את הפודיום השבועי. לשינוי או לכיבוי: /autoplay{ $at }
# en d89f0c34
autoplay-no-topic = הנושא שלו כבר לא מיועד למשחקים, ולכן לא מתפרסם דבר.
# en a62d26ae
time-zone-is-utc = כדי לעבור לשעון המקומי, שלחו /timezone{ $at }.
# en 298c4b63
autoplay-has-no-words = המילים שנבחרו למשחק האוטומטי כבר אינן, ולכן הוא כבוי. מנהלים יכולים להפעיל אותו שוב עם /autoplay{ $at }.
# en f39173d0
autoplay-usage =
    אני יכול לפרסם משחק כל שעה, כל 3 או 6 שעות, או פעם ביום:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = הפקודה הזאת מיועדת למנהלי קבוצות. שלחו אותה בקבוצה.
# en 9476ffa2
exit-not-mine = משחק שאני התחלתי רק מנהלים יכולים לסיים, אלא אם שיחקו בו ואז עזבו אותו למשך { $minutes } דק׳.
# en 78f545e4
setting-autoplay = משחק אוטומטי
# en 195fcbb6
setting-autoplay-posts = מה לפרסם
# en e909afd6
autoplay-choice-every =
    { $hours ->
        [one] כל שעה
        [two] כל שעתיים
       *[other] כל { $hours } שעות
    }
