# en 046a98d3
command-play =
    { $where ->
        [private] להתחיל או להמשיך; נסו <code>/play animals hard</code> או <code>/play evil</code>
        [group] להתחיל או להמשיך
       *[menu] להתחיל משחק, או להחזיר את הלוח
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] לאתגר חברים
        [group] לקבוע מילה
       *[menu] לקבוע מילה שאחרים ינחשו
    }
# en a841db83
command-guess =
    { $where ->
        [group] לנחש
       *[menu] לנחש אות או את כל המילה
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] עזרה, במחיר ניסיון
        [group] לקבל עזרה
       *[menu] לקבל רמז או אות במחיר ניסיון
    }
# en 89689574
command-settings =
    { $where ->
        [private] שפה ועוד
        [group] למנהלים
       *[menu] שפה, רמת קושי ועוד
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] משחקים שמתחילים מעצמם (מנהלים)
       *[menu] משחקים שמתחילים מעצמם
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] אזור הזמן של הצ׳אט (מנהלים)
       *[menu] לקבוע את אזור הזמן של הצ׳אט
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] להושיב על הספסל (מנהלים)
       *[menu] להושיב על הספסל, מחוץ למשחק
    }
# en 72649247
command-unbench =
    { $where ->
        [group] להחזיר למשחק (מנהלים)
       *[menu] להחזיר מהספסל למשחק
    }
# en f14c269a
command-daily =
    { $where ->
        [private] המילה היומית
        [group] המילה היומית
       *[menu] המילה היומית, אותה מילה לכולם
    }
# en f03497c4
command-match =
    { $where ->
        [group] תחרות לפי תור
       *[menu] תחרות של שלושה סיבובים, לפי תור
    }
# en 24db923c
command-party =
    { $where ->
        [group] עשר מילים מהירות לכולם
       *[menu] עשר מילים מהירות לכולם
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] אותן מילים לכולם, בפרטי
       *[menu] אותן חמש מילים לכולם, בפרטי
    }
# en 11053d64
command-duel =
    { $where ->
        [private] חמש מילים, ראש בראש
       *[menu] דו-קרב של חמש מילים נגד חברים
    }
# en 2313e867
command-review =
    { $where ->
        [private] כמה טוב שיחקתם
        [group] ניתוח המשחק
       *[menu] לראות כמה טוב שיחקתם במשחק האחרון
    }
# en 433397d3
command-learn =
    { $where ->
        [private] ללמוד שפה
       *[menu] ללמוד שפה, כמה מילים בכל פעם
    }
# en 782617d7
command-practice =
    { $where ->
        [private] לחזור על מילים שפספסתם
       *[menu] לשחק שוב במילים שפספסתם
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] מילים משלכם
       *[menu] רשימות המילים שלכם
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] כיתות ומטלות
       *[menu] הכיתות והמטלות שלכם
    }
# en 9150bc86
command-report =
    { $where ->
        [private] איך הלך לאחרים ברשימות שלכם
       *[menu] איך הלך לאחרים ברשימות שלכם
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] תוצאות
        [group] תוצאות
       *[menu] להציג את התוצאות
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] לוותר
        [group] לסיים את המשחק
       *[menu] לסיים את המשחק
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] למחוק את הנתונים שלכם
       *[menu] למחוק את הנתונים שלי
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] איך משחקים
    }
# en b957fb5d
bot-description = איש תלוי, לבד או עם כל הקבוצה. אני חושב על מילה, ואתם מגלים אותה אות אחר אות. יש לי גם מילה יומית, מסיבות, קורסי שפות ומטלות לכיתות.
# en aebac017
bot-short-description = איש תלוי, לבד או עם כל הקבוצה, עם מילה יומית וקורסי שפות.
