# en e788e938
mode-study = רשימה
# en ece61d29
about-list = בחרו מאיזו רשימה יגיעו המילים של /play{ $at } list, או שלחו לי רשימה חדשה בפרטי.
# en 12fe586d
list-ask =
    שלחו לי את הרשימה עבור { $title }: מילה או ביטוי בכל שורה, ואם תרצו, גם רמז אחרי נקודה-פסיק.

    <i>מפל; מים שנופלים מגובה
    מדבר; אזור יבש מאוד</i>

    לרשימה ארוכה, העלו קובץ טקסט או CSV של עד 1 מגה-בייט ועד 20,000 ערכים.
# en 42247d63
list-waiting = אני מחכה לרשימת המילים עבור { $title }. שלחו אותה כטקסט או כקובץ ושמרו אותה, או שלחו /cancel.
# en 36b63b1d
list-not-saved-yet = שום דבר לא נשמר עד שתלחצו על "{ button-save }".
# en 3a4b3edc
list-preview-adding = להוספה אל { $name }: { $count ->
        [one] מילה אחת
       *[other] { $count } מילים
    }
# en 5ff54e28
list-heading = 📚 { $name } · { $count ->
        [one] מילה אחת
       *[other] { $count } מילים
    }
# en 2b03b9d8
list-save-first = לחצו על "{ button-save }" מתחת לרשימה, או שלחו /cancel.
# en c48adf0f
list-remove-ask =
    { $count ->
        [one] להסיר את הרשימה של הצ׳אט, שיש בה מילה אחת? לא יהיה אפשר לשחזר אותה.
       *[other] להסיר את הרשימה של הצ׳אט, שיש בה { $count } מילים? לא יהיה אפשר לשחזר אותה.
    }
# en 670b5db3
list-empty = לא מצאתי אף מילה שאפשר לשחק בה.
# en 4dc7f60d
list-not-fetched = לא הצלחתי להוריד את הקובץ.
# en 0c72220a
list-unchanged = שום דבר לא השתנה. שלחו רשימה אחרת, או /cancel.
# en 5c22dcb5
list-more-notes = … ועוד { $count }.
# en 041127cc
list-timed-out = הפסקתי לחכות לרשימה, ולא שמרתי דבר. שלחו אותה שוב כשתהיו מוכנים.
# en bbff1289
list-withdrawn = { $name }, ביטלתי את הבקשה שלכם לשלוח רשימת מילים.
# en fa584029
list-choose-columns = איך הרשימה צריכה להתחיל? בכל כפתור מופיעה מילה, ואחריה הרמז שלה.
# en b4fc7ba5
list-alphabets-fit = האותיות שלה מתאימות ליותר מאלפבית אחד. הבחירה שלי: { $alphabet }. בכפתור "{ button-list-alphabet }" תמצאו את השאר: { $others }
# en b710fc7d
list-choose-alphabet = באיזה אלפבית לשחק בה?
# en 837274d6
list-saved = נשמרה: { list-heading }
# en 11886cf6
list-link =
    עם הקישור הזה כולם יכולים לשחק בכל הרשימה, ודרך /report תראו איך הלך להם:
    { $link }
# en a5250bb1
list-link-closed = הקישור שלה סגור.
# en 3679a8b5
list-how = כל הרשימות שלכם: /lists. כדי לשחק ברשימה הזאת בקבוצה, שלחו שם /settings ובחרו "{ setting-list }".
# en 8eb6c35c
list-in-group = עכשיו זאת הרשימה הפעילה בקבוצה { $title }. כל הרשימות שלכם: /lists
# en ecf7056a
list-attached = 📚 { $name } היא עכשיו הרשימה של הצ׳אט: /play{ $at } list. בעלי הרשימה רואים אילו מילים פספסתם.
# en 8a40e2e2
list-detach-ask = להוציא את { $name } ({ $count ->
        [one] מילה אחת
       *[other] { $count } מילים
    }) מהצ׳אט הזה? היא תישאר אצל בעליה.
# en b5fdd927
list-delete-ask =
    { list-heading }
    למחוק אותה, עם הקישור והתוצאות, כאן ובכל הקבוצות? אי אפשר לבטל את זה.
# en 7e4cdfeb
list-which = איזו רשימה? הוסיפו את שמה אחרי המילה "רשימה":
# en 4468b8cc
list-ended = 📚 זאת הייתה המילה האחרונה ברשימה. במשחק הבא היא תתחיל מחדש.
# en e5880dfa
list-owner-sees = בעלי הרשימה רואים את השם ואת התוצאות שלכם. למחיקה: /forgetme
# en 401294b9
list-full = { $name }, ברשימה { $list } כבר נרשמו { $limit } שחקנים, וזה המקסימום. אפשר לשחק בה, אבל בעליה לא יראו את התוצאות שלכם.
# en 80d86f23
list-name-ask = שלחו לי את השם החדש עבור { $title }.
# en 4453e866
list-name-waiting = אני מחכה לשם החדש עבור { $title }. שלחו אותו כטקסט, או שלחו /cancel.
# en 1bbf30c2
list-name-timed-out = הפסקתי לחכות לשם החדש של הרשימה.
# en 87dfb7f6
lists-title = <b>הרשימות שלכם</b>
# en b94c3d27
lists-none = עוד אין לכם רשימות.
# en 989fe331
lists-how = כדי ליצור רשימה, שלחו לי גיליון אלקטרוני או קובץ טקסט, או הדביקו שלוש שורות לפחות: מילה בכל שורה, ואם תרצו גם רמז.
# en 60e2a609
report-which = איזו רשימה?
# en 7d35d6be
report-title = 📊 דוח על { $name }
# en b991ec4d
report-empty = עוד לא שיחקו בה.
# en f101d266
report-word = { $word } · כישלונות: { $failed } מתוך { $count }
# en 1d82c520
report-finished = סיימו ({ $count }): { $names }
# en 701b725b
report-begun = עוד לא ({ $count }): { $names }
# en 8758f814
report-cut = בקובץ יש מקום ל-{ $limit } תוצאות לכל היותר, ולכן חלק מהשחקנים חסרים בו.
# en a1f49763
report-full = ברשימה הזאת נרשמו { $limit } שחקנים, וזה המקסימום. שחקנים חדשים לא נרשמים, ומקבלים על כך הודעה. בשבילם, שמרו אותה שוב כרשימה חדשה.
# en 2a45267b
report-columns = שם, מילה, משחקים, כישלונות, בקשות עזרה
# en 9decf3c3
list-not-text = זה לא קובץ טקסט או חוברת עבודה שאני יודע לקרוא. שמרו אותו בפורמט xlsx, כקובץ CSV או כטקסט פשוט.
# en 5890f0a7
list-unknown-format = זה דף אינטרנט, XML או נתונים שאני לא יודע לקרוא כרשימה. שמרו את הקובץ בפורמט xlsx, כקובץ CSV או כטקסט פשוט.
# en d86c952f
list-unpacks-too-big = אחרי פריסה, חוברת העבודה תופסת יותר מ-{ $megabytes } מגה-בייט, או שיש בה יותר ממיליון תאים. העתיקו את המילים לחוברת חדשה.
# en dbbe044d
list-too-big = הקובץ חורג מהמקסימום, { $megabytes } מגה-בייט.
# en 1addeca5
list-too-long = הרשימה חורגת מהמקסימום, { $limit } ערכים.
# en 2fdc826a
line-is-heading = היא נראית כמו כותרת.
# en cd361b96
line-in-other-alphabet = היא לא מתאימה לאלפבית של הרשימה, ומשחקים בה באלפבית אחר ({ $language }).
# en cfa624fb
line-is-duplicate = היא חוזרת על שורה { $line }.
# en 420ffba6
line-skipped = דילגתי על שורה { $line }: { $why }
# en 26b6770d
line-taken = שורה { $line } נקלטה: { $why }
# en 5d074707
line-without-clue = שורה { $line } נקלטה בלי הרמז: { $why }
# en 5e57d22e
assumed-encoding = הנחתי שהקובץ בקידוד { $name }. אם האותיות נראות משובשות, שמרו אותו בקידוד UTF-8.
# en 55071727
assumed-every-cell = הנחתי שכל תא הוא מילה, ושאין רמזים.
# en 92250f4f
assumed-columns = הנחתי שהמילים בעמודה { $word }, והרמזים בעמודה { $clue }.
# en 38b5fc6b
assumed-not-chinese = אי אפשר לנחש סימניות סיניות אות אחר אות, ולכן לקחתי את המילים מעמודה אחרת. לשינוי, לחצו על "{ button-list-columns }".
# en 7c636d8f
assumed-sheet = קראתי את הגיליון "{ $name }".
# en 2588e1be
list-sheet-unread = לא הצלחתי לקרוא את הגיליון "{ $name }". { $why }
# en 56575978
lists-busy = אני עדיין קורא רשימה אחרת, ולכן לא קלטתי את זאת. שלחו אותה שוב בעוד דקה.
# en 669e7bf4
lists-in-a-group = רשימות יוצרים בצ׳אט הפרטי איתי. את הרשימה של הצ׳אט הזה בוחרים המנהלים דרך /settings{ $at }, תחת "{ setting-list }".
# en fb7ac446
list-none-here = אין כאן רשימה כזאת. שלחו לי אחת בפרטי, או בחרו "{ setting-list }" דרך /settings{ $at }.
# en 6984b1bd
list-limit = יש לכם { $limit } רשימות, וזה המקסימום. מחקו אחת דרך /lists, ואז שמרו את זאת.
# en b02f9cd3
list-paste-too-long = הטקסט שהדבקתם חורג מהמקסימום, { $limit } תווים. שלחו אותו כקובץ.
# en edf2c0c8
list-superseded = רשימה חדשה יותר החליפה את זאת. השתמשו בכפתורים שמתחתיה.
# en 5dc6a340
list-gone = הרשימה הזאת כבר לא קיימת.
# en 6b24a0f2
list-closed = בעלי הרשימה סגרו את הקישור שלה.
# en 24c37c7d
list-deleted = הרשימה נמחקה.
# en 65e3a382
setting-list = רשימה משלכם
# en 612678f0
see-below = ראו את ההודעה שלי למטה.
# en 9d6326b0
button-back = ‹ חזרה
# en 1a743e3c
button-save = שמירה
# en eacf4662
button-list-update = עדכון { $name }
# en 16489ce8
button-list-other = בדרך אחרת…
# en 2e820605
button-list-edit = ✏️ עריכת מילים
# en 84597250
button-undo = ↩ ביטול השינוי
# en ad30d6d0
button-list-swap = ⇄ החלפה
# en c1731eb8
button-list-columns = עמודות…
# en 01385709
button-list-alphabet = אלפבית…
# en 37515f34
button-list-notes = שורות שלא נקלטו
# en d080ce4e
button-list-every-cell = כל תא הוא מילה
# en 087e6aa2
button-list-no-clues = { $word } (בלי רמזים)
# en 0902666c
button-list-report = דוח
# en 3f716b40
button-list-action =
    { $name ->
        [add] הוספת מילים
        [rename] שינוי שם
        [download] הורדה
        [close] סגירת הקישור
        [open] פתיחת הקישור
        [delete] מחיקה
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] שינוי המילה
        [remove] הסרת המילה
        [clue] הוספת רמז
        [reclue] שינוי הרמז
        [unclue] הסרת הרמז
       *[other] { $name }
    }
# en 464dc721
list-doubt = אפשר לקרוא את הרשימה הזאת בכמה דרכים. איזו נכונה? בכל כפתור מופיעה מילה, ואחריה הרמז שלה.
# en 202f9a53
list-bad-date = בתא { $cell } יש תאריך מחוץ לטווח. תקנו אותו, או עצבו אותו כטקסט.
# en 5c1d6be8
list-no-such-part = אין ברשימה גיליון, שורה או עמודה כאלה.
# en b2c8e8b8
line-is-no-entry = היא לא אחד מערכי הרשימה.
# en e400c124
line-is-hidden = היא מוסתרת בגיליון.
# en c6cbd24b
line-has-alternatives = יש בה כמה אפשרויות, ולקחתי את הראשונה.
# en b7603153
line-and-more = (ועוד { $count } כמוה.)
# en e9eec80c
list-is-like = זאת נראית כמו גרסה חדשה של הרשימה שלכם { $name }. עדכון ישמור על הקישור ועל התוצאות שלה; לחיצה על "{ button-save }" תיצור רשימה נוספת.
# en e4dbfe51
list-is-same = ברשימה שלכם { $name } כבר נמצאות בדיוק המילים האלה.
# en 66feaf53
list-look-again = הרשימה השתנתה בינתיים. הסתכלו בה שוב.
# en a01bba74
list-removal-ask =
    { $count ->
        [one] מילה אחת תוסר מהרשימה. להמשיך?
       *[other] { $count } מילים יוסרו מהרשימה. להמשיך?
    }
# en 40c64f43
list-saved-already = היא כבר שמורה.
# en b1c52520
list-no-change = שום דבר לא השתנה.
# en e2aac577
list-undo-late = זה כבר לא השינוי האחרון, ולכן לא ביטלתי אותו.
# en 26886e55
list-last-word = ברשימה חייבת להיות מילה אחת לפחות. כדי להיפטר ממנה, מחקו את הרשימה.
# en a9fa92e6
list-worn-out = ברשימה יש מקום ל-{ $limit } מילים בסך הכול, כולל אלה שהוסרו. שמרו את המילים האלה כרשימה חדשה.
# en 255a43c7
list-tap-a-word = לחצו על מילה כדי לשנות או להסיר אותה.
# en c9fde244
words-changed =
    { $count ->
        [one] אחת שונתה
       *[other] { $count } שונו
    }
# en c9db6549
words-added =
    { $count ->
        [one] אחת נוספה
       *[other] { $count } נוספו
    }
# en 27bf9ef6
words-removed =
    { $count ->
        [one] אחת הוסרה
       *[other] { $count } הוסרו
    }
# en 83750941
word-ask = שלחו לי את הכתיב הנכון של { $title }. התוצאות שלה יישמרו.
# en 989f2cc0
word-waiting = אני מחכה לכתיב הנכון של { $title }. שלחו אותו כטקסט, או שלחו /cancel.
# en d977dc37
word-clue-ask = שלחו לי את הרמז למילה { $title }.
# en 87498245
word-clue-waiting = אני מחכה לרמז למילה { $title }. שלחו אותו כטקסט, או שלחו /cancel.
# en e46b03a3
word-timed-out = הפסקתי לחכות, והמילה נשארה כמו שהייתה.
# en 1916eed2
word-is-there = המילה הזאת כבר ברשימה.
# en 3fbbaf5d
word-gone = המילה הזאת כבר לא ברשימה.
# en 583d251c
word-remove-ask = להסיר את { $word }? היא תוסר גם מהדוח ומהתרגול של כולם.
# en 5368c08f
word-mended = ✏️ בעלי הרשימה תיקנו את המילה הזאת, ולכן מתחילים אותה מחדש.
# en f1fae65d
words-alphabet = אלפבית: { $name }
# en e899c09d
word-loses-clue = הרמז של { $word } יוסר
# en ebf4937e
list-has-them = כל אלה כבר ברשימה.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] למילה אחת אין רמז, אז היא תקבל רמז שלי.
       *[other] ל-{ $count } מילים אין רמז, אז הן יקבלו רמזים שלי.
    }
# en ba94fd69
list-translated = תרגומים ({ $language }) בתור רמזים: { $count } מתוך { $total }.
# en 6d5a1f1f
list-translate-into = באיזו שפה יהיו הרמזים?
# en 11646f5f
button-list-translate = תרגומים בתור רמזים
# en e983a469
button-list-translate-other = תרגום לשפה אחרת
# en 25615507
button-list-no-borrow = להשאיר בלי רמזים
# en 8eaf1244
button-list-borrow = להוסיף רמזים של הבוט
