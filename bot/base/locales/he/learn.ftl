# en 810dc9fa
mode-lesson = שיעור
# en 4a1214f6
learn-which = איזו שפה תרצו ללמוד?
# en eb827b91
learn-level = מאיפה נתחיל?
# en 41651272
level-names =
    { $name ->
        [a1] זה חדש לי
        [a2] יש לי בסיס
       *[b1] השפה די מוכרת לי
    }
# en ef95e2e7
learn-topic = בחרו קטגוריה.
# en 7009d7c5
learn-lesson = בחרו שיעור.
# en 4f184af9
learn-unknown = אין לי קורס, רמה או קטגוריה בשם { $option }.
# en e1062d90
learn-own-language = זאת השפה שבה אני מדבר איתכם, ולכן אין לי לאן לתרגם אותה. את השפה שלי אפשר להחליף דרך /settings.
# en 8ab63f63
learn-due =
    { $count ->
        [one] מילה אחת מחכה לתרגול.
       *[other] { $count } מילים מחכות לתרגול.
    }
# en 82330025
learn-finished = 🏆 פגשתם את כל המילים בקורס. תרגול יעזור לזכור אותן.
# en 5c2a7f71
learn-reminder = 🔔 השיעור הבא מחכה לכם.
# en edaadf28
lesson-how = <i>הסתכלו היטב. כשתתחילו, אסתיר את המילים ואשאל על כל אחת לפי הפירוש שלה.</i>
# en 065897eb
lesson-unfinished = אתם באמצע שיעור.
# en 69f01264
lesson-skipped = סימנתי שאתם יודעים אותן. אבדוק בעוד חודש.
# en d86331c1
lesson-gone = השיעור הזה כבר לא קיים. שאר השיעורים: /learn
# en 85e11f8d
lesson-limit = יש לכם { $limit } שיעורים פתוחים. סיימו קודם אחד.
# en 87a05f20
lesson-synonym = גם זה מתאים לרמז, ולכן לא ירד ניסיון. אני מחפש מילה אחרת.
# en 31681bef
lesson-not-that =
    { $count ->
        [one] לא זאת. במילה שלי יש אות אחת.
       *[other] לא זאת. במילה שלי יש { $count } אותיות.
    }
# en 4b1b5614
lesson-accents = ✍️ שימו לב לסימנים שעל האותיות.
# en 68616d6f
lesson-article = ✍️ שימו לב לתווית היידוע.
# en 0e345c9f
lesson-summary = ידעתם <b>{ $solved }</b> מתוך { $total }.
# en b9d25287
lesson-not-yet = אלה יחזרו בקרוב:
# en 06c569d2
how-to-recall = <i>כתבו את כל המילה, או אייתו אותה בכפתורים.</i>
# en daf4d3e8
recall-sure = ✅ ידעתם: { $word }.
# en b38a23c6
recall-shaky = 👍 בסוף הצלחתם: { $word }.
# en 04755f14
recall-forgotten = 🔁 עוד לא: { $word }. המילה תחזור.
# en e5eb860e
recall-passed = המילה תחזור.
# en bbe6ec1d
progress-known =
    { $count ->
        [one] מילה מוכרת אחת
       *[other] { $count } מילים מוכרות
    }
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 יום אחד
        [two] 🔥 יומיים ברצף
       *[other] 🔥 { $days } ימים ברצף
    }
# en 651ae95d
progress-row = { $name }: { $known } מתוך { $total }
# en a8ffe304
card-known = מילים מוכרות
# en cd2f5199
card-days = ימים ברצף
# en 3a7c2dd8
card-due = לתרגול עכשיו
# en 68cbd7c0
card-by-level = לפי רמה וקטגוריה
# en 0e540994
setting-learning-reminder = תזכורת ללמוד
# en 2ba5377f
about-learning-reminder = בשעה הזאת אזכיר לכם את הקורס, בלי צליל, אם עוד לא למדתם באותו יום. אחרי שבוע בלי תשובה אפסיק.
# en 187972f4
tip-learn = 💡 אני יכול ללמד אתכם שפה נוספת, שמונה מילים בכל פעם: /learn
# en 3487b536
button-start-lesson = ▶ להתחיל
# en 7e43faa8
button-know-these = אלה מוכרות לי
# en 2929b26f
button-pass = 🤷 אין לי מושג
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 לתרגל מילה אחת
       *[other] 🔁 לתרגל { $count } מילים
    }
# en c7912b47
button-new-words = ▶ השיעור הבא
# en b5fdad25
button-topics = קטגוריות
# en 194cd8b1
button-progress = 📈 התקדמות
# en 6a6b83a0
button-picture = כתמונה
# en 5b525536
button-level = שינוי רמה
# en 9fff22d4
button-languages = שפות אחרות
