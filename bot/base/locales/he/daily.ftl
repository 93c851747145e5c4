# en 448d1fc6
mode-daily = המילה היומית
# en d315ded6
daily-streak =
    { $days ->
        [one] רצף: יום אחד
        [two] רצף: יומיים
       *[other] רצף: { $days } ימים
    }
# en 5f06220e
daily-done = זה היה המשחק שלכם להיום. מילה חדשה מגיעה בכל לילה בחצות ({ $zone }).
# en 352d4d6b
daily-one-try = יש משחק אחד ביום לכל השפות יחד, והשפה שלכם היום היא { $language }.
# en 178612c4
daily-nobody = כאן עוד לא סיימו אותה.
# en 08bf25f9
reminder = 🔔 המילה היומית מחכה לכם.
# en 33b8c088
reminder-last = עבר שבוע בלי תשובה, אז זאת התזכורת האחרונה. אפשר לחדש את התזכורות דרך /settings.
# en 3be30ea6
reminder-zone = השעות הן לפי { $zone }. לשינוי: /timezone
# en 874fe538
about-reminder = בשעה הזאת אזכיר לכם את המילה היומית, בלי צליל, אם עוד לא שיחקתם בה. אחרי שבוע בלי תשובה אפסיק.
# en cbb987ad
daily-title = איש תלוי יומי { $day }
# en 2127b66e
reminder-on = אזכיר לכם בשעה { $time } ({ $zone }).
# en e4997323
reminder-off = התזכורת כבויה.
# en 929a2067
setting-reminder = תזכורת יומית
# en 51aebbc7
button-reminder = 🔔 להזכיר לי
# en 3324344f
button-reminder-stop = להפסיק להזכיר
# en 6c392d17
button-daily = למילה היומית
