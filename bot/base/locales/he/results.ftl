# en 7debec24
about-podium = אחרי שבוע שהיו בו שלושה משחקים לפחות, אפרסם ביום שני בבוקר את שלושת המקומות הראשונים, בלי צליל.
# en 1dc32345
about-reset = למחוק את כל התוצאות בצ׳אט הזה? אי אפשר לבטל את זה.
# en f752ae3c
results-title-own = <b>התוצאות שלכם</b>
# en e24c199e
results-title-chat = <b>טבלת התוצאות</b>
# en f9c7b78f
results-title-global = <b>הטבלה העולמית</b>
# en 32271bba
global-rules = <i>מופיעים בה רק שחקנים שהצטרפו אליה. משחק נחשב אם המילה מהמאגר שלי, יש בו 6 ניסיונות, לא נבחרה קטגוריה והרמז לא מוצג מההתחלה.</i>
# en dc03a0ce
card-caption = הסטטיסטיקה של { $name } בצ׳אט הזה
# en dc53fd34
results-empty-chat = עוד אין כאן נקודות. כדי להתחיל משחק: /play{ $at }
# en 75ba4406
results-empty-last-week = בשבוע שעבר לא נצברו נקודות.
# en 047d1267
champions-none = עוד אין אלופים. סיימו שבוע עם הכי הרבה נקודות, והכתר שלכם 👑
# en e18d13ef
champion-row = השבוע של { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>הפודיום של השבוע שעבר</b>
# en 4d2d5a5a
podium-new-week = שבוע חדש התחיל, והכתר מחכה לכם.
# en 34307b4b
results-empty-global = לשחקנים שהצטרפו אליה אין משחקים שנחשבים לתקופה הזאת.
# en db640f57
results-own =
    ניצחונות: { $wins }
    הפסדים: { $losses }
    אחוז הניצחונות: { $rate }%
    רצף: { $streak } (שיא: { $best })
# en b1cabf86
results-points = נקודות: { $points }
# en f6e389fe
column-points = נק׳
# en 89945469
column-wins = נצ׳
# en c5f2e31f
column-losses = הפ׳
# en a1add7f3
global-joined = השם שלכם מופיע עכשיו בטבלה העולמית.
# en 2532ca01
global-joined-unscored = הצטרפתם. השם שלכם יופיע אחרי שתסיימו משחק שנחשב.
# en 365c6b01
global-left = השם שלכם מוסתר מהטבלה העולמית.
# en 34807555
card-empty = סיימו כאן קודם משחק אחד.
# en 1e76bfeb
card-games = משחקים
# en 41bcd466
card-rate = אחוז ניצחונות
# en e4f7cc06
card-points = נקודות
# en 9d7612ea
card-rating = דירוג
# en 76e2d989
card-provisional = דירוג (זמני)
# en 2bb4201c
card-streak = רצף
# en 5f2d59b0
card-best = שיא הרצף
# en 3f5221a6
card-misses = משחקים לפי מספר הטעויות
# en a89f3c06
card-lost = הפסד
# en c5e19f2b
setting-podium = פודיום שבועי
# en 801eddd2
setting-reset = איפוס התוצאות
# en a24139ba
scores-erased = התוצאות נמחקו.
# en dc199582
scores-being-erased = התוצאות נמחקות. זה ייקח כמה שניות.
# en c207b889
button-global = 🌍 עולמי
# en 1146aeac
button-chat = הצ׳אט הזה
# en f7995a75
button-global-join = להציג אותי
# en 772a3751
button-global-leave = להסתיר אותי
# en 2450375b
button-card = 📊 הנתונים שלי
# en 1930c6b8
period-names =
    { $name ->
        [day] היום
        [week] השבוע
        [month] החודש
        [all] מאז ומעולם
        [last-week] שבוע שעבר
        [champions] אלופים
       *[other] { $name }
    }
# en 1a200a74
column-player = שם
# en ca907297
button-periods = תקופות אחרות…
