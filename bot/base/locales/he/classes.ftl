# en 2177ea9b
class-how = כדי לפתוח כיתה, שלחו את שמה: <code>/class 7B</code>. תקבלו קישור לתלמידים, ותוכלו לתת להם מטלות מהרשימות שלכם (/lists) או מהקורסים שלי. תלמידים מצטרפים בקישור שקיבלו מהמורה.
# en 51e4e02b
class-yours = <b>הכיתות שלכם</b>
# en 71fcb8c2
class-size =
    { $count ->
        [one] תלמיד אחד
       *[other] { $count } תלמידים
    }
# en 577baa70
class-link =
    התלמידים מצטרפים פעם אחת, בקישור הזה:
    { $link }
# en d17ededc
class-link-is-closed = הקישור שלה סגור, ואי אפשר להצטרף.
# en 32cc2e42
class-is-archived = הכיתה הזאת בארכיון. הציונים נשמרים, אבל אי אפשר להצטרף או להכין מטלות.
# en 8034ccc9
class-kept = אני שומר כל מטלה ואת הציונים שלה במשך שנה ממועד ההגשה. כיתה שלא היו בה מטלות במשך שנה נמחקת.
# en f81cf64c
class-gone = כבר אין לכם כיתה כזאת. הכיתות שלכם: /class
# en 9fe1ff7d
class-limit = אתם מלמדים { $limit } כיתות, וזה המקסימום. מחקו קודם אחת.
# en 0b8f7b9c
class-renew-ask = ליצור קישור חדש? הישן יפסיק לפעול. התלמידים נשארים, וגם מי שהסרתם יוכלו להצטרף בקישור החדש.
# en e8735841
class-delete-ask = למחוק את הכיתה, עם כל המטלות והציונים, אצל כל המורים והתלמידים? אי אפשר לבטל את זה.
# en c806c65e
class-deleted = הכיתה נמחקה.
# en 80323eb6
class-teachers-link =
    שלחו את הקישור הזה רק למורה שתרצו לצרף. החשבון הראשון שיפתח אותו יראה את כל השמות והציונים, ויוכל לעשות כל מה שאתם יכולים. הקישור תקף לשבוע.
    { $link }
# en a294e6a1
class-new-teacher = מעכשיו גם { $name } בצוות המורים של הכיתה.
# en 9bd5b38a
class-not-for-pupils = הקישור הזה מיועד למורים, ואתם למדתם בכיתה הזאת.
# en 63137a66
class-link-closed = הקישור הזה לכיתה כבר לא פועל. בקשו מהמורה קישור חדש.
# en 880f5bd2
class-full = הכיתה מלאה: יש בה { $limit } תלמידים. הודעתי למורה.
# en a6c9ec8c
class-full-teacher = ניסיון הצטרפות נכשל, כי בכיתה יש { $limit } תלמידים, וזה המקסימום. פנו מקום, או פתחו כיתה נוספת.
# en 2ee04c42
class-too-many = אתם רשומים ב-{ $limit } כיתות, וזה המקסימום. עזבו קודם אחת, דרך /class.
# en aad0cb49
class-too-many-teacher = ניסיון הצטרפות נכשל, כי החשבון כבר רשום ב-{ $limit } כיתות. צריך לעזוב קודם אחת מהן.
# en 336f6e95
class-joined =
    🏫 הצטרפתם לכיתה { $name }. מורה: { $teachers }.
    המורים רואים את השם ואת המטלות שלכם, ולא שום משחק אחר. תלמידים אחרים לא רואים דבר מזה. מטלות חדשות אשלח לכאן; דרך /class אפשר לראות אותן, להשתיק או לעזוב.
# en 2ee44bbb
class-muted = לא אשלח לכם הודעות על הכיתה הזאת. המטלות שלה עדיין מופיעות דרך /class.
# en 66b2134b
class-unmuted = אודיע לכם שוב על מטלות חדשות.
# en 9dc591ca
class-leave-ask = לעזוב את { $name }? הציונים שלכם יישמרו אצל המורה 90 יום, ויחכו לכם אם תחזרו.
# en 91efffc1
class-left = עזבתם את { $name }.
# en 56d94e3e
class-removed = צוות המורים הסיר אתכם מהכיתה { $name }.
# en 1f918de5
pupils-how = לחצו על שם כדי להחליף אותו בשם האמיתי, או כדי להסיר מהכיתה.
# en f9cb69d6
pupil-name-ask = שלחו לי את השם האמיתי של { $title }, עד 40 אותיות.
# en 54005bca
pupil-name-timed-out = הפסקתי לחכות לשם.
# en f6e3bdd6
pupil-remove-ask = להסיר מהכיתה ולמחוק את הציונים? הצטרפות מחדש תתאפשר רק אחרי שתחדשו את הקישור.
# en b6df9dc5
teacher-remove-ask = להסיר מצוות המורים? הגישה לכיתה תבוטל.
# en e6c59d72
pupil-gone = החשבון הזה כבר לא בכיתה.
# en 99e592d4
assign-which-class = לאיזו כיתה?
# en 12836420
assign-what = מה תהיה המטלה? בחרו רשימה, או שפה כדי לקחת מילים מהקורס שלה.
# en 4c4e3bed
assign-words =
    { $count ->
        [one] { $name } · מילה אחת
       *[other] { $name } · { $count } מילים
    }
# en 3113be20
assign-part = יש כאן { $total } מילים, ובמטלה יש מקום ל-{ $limit } לכל היותר. למילים הבאות, תנו מטלה נוספת.
# en 3f471af7
assign-rules = ניסיונות: { $attempts }. רמזים: { $clues }. למטלות חדשות קובעים את זה דרך /settings.
# en c43e1a06
assign-day = <b>להגשה עד סוף איזה יום?</b> ({ $zone })
# en b37f1305
assign-or-lesson = אפשר גם לבחור רק שיעור אחד מהקטגוריה, מתחת לימים.
# en b7acb515
assign-day-gone = היום הזה כבר עבר. בחרו שוב, דרך /class.
# en 44d68170
assign-limit = בכיתה יש מקום ל-{ $limit } מטלות. הורידו את גיליון הציונים, ובטלו כמה מטלות ישנות.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ המטלה נקבעה. התלמידים יקבלו אותה כשיצטרפו.
       *[other] ✅ המטלה נקבעה, ואני מודיע לתלמידים.
    }
# en 70ef4e86
mode-homework = מטלה
# en b284b04b
homework-line =
    { $count ->
        [one] 📝 { $name } · מילה אחת · עד { $day }
       *[other] 📝 { $name } · { $count } מילים · עד { $day }
    }
# en bdf1aab8
homework-again = { $name } (המילים הקשות)
# en 48d1485b
homework-new = מטלה חדשה. הציון נקבע לפי הפעם הראשונה.
# en 15902463
homework-moved = מועד ההגשה השתנה.
# en c6ce8ad2
homework-withdrawn = המטלה הזאת בוטלה.
# en 7c8d3c66
homework-reminder = צריך להגיש את זה מחר.
# en 02145171
homework-study = <a href="{ $link }">לעבור קודם על המילים</a>
# en 9f07a6bb
homework-nothing = אין מה להכין כרגע.
# en c76fc0ff
homework-none = לכיתה הזאת עוד לא היו מטלות.
# en 6aeda89b
homework-gone = המטלה הזאת כבר לא פתוחה.
# en bc26af2d
homework-not-yours = המטלה הזאת לא מיועדת לכם, או שכבר לא. המטלות שלכם: /class
# en 8a59c579
homework-handed-in = זה הציון שלכם, והוא כבר אצל המורה. אפשר לשחק שוב, לתרגול בלבד.
# en f970a6c6
homework-handed-in-late = זה הציון שלכם, והוא כבר אצל המורה, עם סימון איחור. אפשר לשחק שוב, לתרגול בלבד.
# en e848ace6
homework-finished = סיימו: { $count } מתוך { $total }
# en eb58f9b8
homework-withdraw-ask = לבטל את המטלה? הציונים שלה יימחקו, ותלמידים שלא סיימו יקבלו הודעה.
# en 776456a4
mark-begun = בתהליך
# en b005bbb7
mark-not-begun = טרם בוצע
# en ea894756
mark-late = באיחור
# en 71e456c2
mark-second-try = פעם שנייה
# en ff57a36a
mark-practised = 🔁 בוצע תרגול
# en 48cdf274
mark-not-reachable = 🚫 אי אפשר לשלוח הודעות
# en b5880b4b
mark-left = כבר לא בכיתה
# en d134f93c
book-marks = ציונים
# en 0a41558c
book-words = מילים
# en e964cdbc
book-mark-labels = שם, מועד הגשה, מילים, סך הכול, מתוך, %, איחורים, הערה
# en 55132cbd
book-word-columns = מילה, רמז, מטלה, נכשלו, שיחקו
# en a2c22d5c
forget-classes =
    { $count ->
        [one] תימחק גם כיתה אחת שאין לה מורים אחרים, עם המטלות שלה והציונים של כל התלמידים.
       *[other] יימחקו גם { $count } כיתות שאין להן מורים אחרים, עם המטלות שלהן והציונים של כל התלמידים.
    }
# en 20a524dd
forget-homework = בכיתה שיש לה מורים נוספים, מטלות מהרשימות שלכם ייסגרו, והציונים יישארו.
# en ffdbff4c
button-assign = 📝 לתת מטלה
# en 829a0d8d
button-assign-again = 📝 לתת אותן שוב
# en d93551f1
button-results = 📊 תוצאות
# en 2ea50b8d
button-pupils = תלמידים
# en da30a2d4
button-mark-book = גיליון ציונים
# en 3aa5e3f5
button-today = היום
# en 1c389d52
button-tomorrow = מחר
# en 24fd74f3
button-earlier = ‹ מוקדם יותר
# en d68e3d6a
button-later = מאוחר יותר ›
# en 20e8271c
button-move-day = שינוי המועד
# en 6efee060
button-withdraw-homework = ביטול המטלה
# en 3c1ae01f
button-homework = ▶ להכין עכשיו
# en 1f1fc062
button-close-link = סגירת הקישור
# en a2f45230
button-open-link = פתיחת הקישור
# en 997fd75b
button-renew-link = חידוש הקישור
# en 6728e836
button-add-teacher = הוספת מורה
# en 7d1e3022
button-archive = לארכיון
# en f98452b7
button-unarchive = שחזור
# en f05fd9b3
button-delete-class = מחיקה
# en ba0988ae
button-real-name = שם אמיתי
# en abeda2c7
button-remove-member = הסרה
# en 826cdbe7
button-mute = 🔕 השתקה
# en f99b00d4
button-unmute = 🔔 ביטול השתקה
