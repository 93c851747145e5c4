# en 423aef38
mode-race = מרוץ
# en 07b2be4e
mode-duel = דו-קרב
# en 52138b49
aside-timed = השעון שלו ממשיך לרוץ.
# en 1bc4fa89
run-progress = מילה { $number } מתוך { $total }
# en 80af3492
run-paused = { $count ->
        [one] נותרה מילה אחת
       *[other] נותרו { $count } מילים
    }. נמשיך כשתרצו.
# en 8f72879d
run-figures = נפתרו: { $solved } · טעויות: { $misses }
# en 41a78850
run-words = המילים: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = כולם מקבלים את { $count ->
        [one] אותה המילה
       *[other] אותן { $count } מילים
    }, בפרטי, עם { $attempts } ניסיונות לכל מילה. המטרה: לפתור כמה שיותר מילים. בתיקו מכריע מספר הטעויות, ואחריו הזמן.
# en a00d3f5e
race-until = ⏱ { $length }, עד { $time }
# en e16128c3
race-nobody-yet = עוד אין משתתפים.
# en 160ed49a
race-running = כבר מתנהל מרוץ.
# en fefad14a
race-wait = סיימתם. כשהמרוץ ייגמר אודיע לכם לאיזה מקום הגעתם.
# en b0725072
race-over = 🏁 <b>המרוץ נגמר</b>
# en 42c305fc
race-forfeited = המרוץ הופסק לפני ההכרעה לבקשת { $name }, ומי שמפסיקים מרוץ לא מקבלים מקום בטבלה.
# en f8ba5d04
race-unplayed = 🏁 המרוץ נגמר לפני שהושלמה אפילו מילה אחת.
# en 5e7ebe3e
race-place = המרוץ נגמר. המקום שלכם: <b>{ $place }</b> מתוך { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ בואו לדו-קרב נגדי! { $link }
# en 19bfd9d8
duel-forward = <i>העבירו את זה לחברים. הראשון שיפתח את הקישור ישחק נגדכם.</i>
# en 74625f28
duel-rules = <i>שניכם מקבלים את { $count ->
        [one] אותה המילה
       *[other] אותן { $count } מילים
    }, עד { $time }. המטרה: לפתור כמה שיותר מילים. בתיקו מכריע מספר הטעויות.</i>
# en e8375f34
duel-entered = ⚔️ אתם משחקים נגד { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } רוצה משחק גומלין.
# en 3a1e3bde
duel-wait = אראה לכם את התוצאות של שניכם כשהמשחק של { $name } יסתיים.
# en c95607fc
duel-won = 🏆 ניצחתם בדו-קרב נגד { $name }!
# en 4bf1c795
duel-lost = ⚔️ הפסדתם בדו-קרב נגד { $name }.
# en b5b12510
duel-drawn = 🤝 הדו-קרב נגד { $name } נגמר בתיקו.
# en 1583e258
duel-tally = המאזן ביניכם: אתם { $wins }, { $name } { $losses }, תיקו { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ לדו-קרב הזה אין תוצאה: אחד הצדדים לא שיחק, או פרש.
# en 16e82e7a
autoplay-now-posts-race = בכל פעם אפרסם מרוץ, שיישאר פתוח עד המרוץ הבא.
# en c2a6191d
rating = דירוג: { $rating }
# en f0e1a96f
rating-provisional = דירוג זמני: { $rating }
# en 515874bb
column-you = אתם
# en fbd57563
run-over = זה כבר נגמר, ולכן הקישור והכפתורים שלו לא פועלים.
# en f266d351
run-done = כבר שיחקתם במילים האלה.
# en c1616c50
race-full = המרוץ מלא: { $limit } שחקנים לכל היותר.
# en ea6ae46c
race-length = מרוץ נמשך בין דקה ליום, למשל /race{ $at } 30m או /race{ $at } 1h או /race{ $at } 1d.
# en 9e570a85
race-none = לא מתנהל כאן מרוץ.
# en 9091a1a1
race-not-yours = רק מי שהתחילו את המרוץ, או מנהלים, יכולים לסיים אותו.
# en f8ae1d53
race-end-by-button = אין לי דרך לדעת אם מנהלים אנונימיים משתתפים במרוץ. השתמשו בכפתור הזה.
# en 485668ca
race-needs-group = למרוץ צריך קבוצה. כדי לשחק ראש בראש, שלחו /duel.
# en 9f8f105c
duel-needs-private = דו-קרב מתחילים בצ׳אט הפרטי איתי. כאן אפשר לשלוח /race{ $at } ולשחק עם כולם.
# en 4fd4ae52
duel-share = חמש מילים של איש תלוי, ראש בראש?
# en 9a79cfda
duel-taken = הדו-קרב הזה כבר תפוס. לדו-קרב משלכם: /duel
# en f2ce3d75
duel-limit = כבר יש לכם { $limit } הזמנות פתוחות לדו-קרב, וזה המקסימום. כל אחת תקפה לשלושה ימים.
# en c9da6e12
duel-rival-gone = הצד השני כבר לא משחק. לקישור חדש: /duel
# en 80cda009
button-race = 🏁 להצטרף למרוץ
# en 727a2c0d
button-race-end = לסיים עכשיו
# en 3db3fb9a
button-rematch = ⚔️ משחק גומלין
