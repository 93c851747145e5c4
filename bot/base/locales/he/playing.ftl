# en ba560b7f
game-goes-on = המשחק נמשך.
# en 1beb7e33
nothing-to-cancel = אני לא מחכה לשום טקסט מכם, וכפתור לא עושה כלום עד שלוחצים עליו. כדי לסיים משחק, שלחו /exit{ $at }.
# en e7ff5214
exit-which = { $name }, מילה שלכם מחכה כאן. מה תרצו לעשות?
# en 4ea7d170
options-unknown = אין לי אפשרות בשם { $option }. אחרי /{ $command }{ $at } אפשר להוסיף את אלה:
# en 25c3f72b
options-no-level = בקטגוריה הזאת אין מילים ברמה { $level }. נסו רמה אחרת, או אל תציינו רמה.
# en f59a6f2c
options-categories = <b>קטגוריה:</b> { $choices }
# en 316af2f3
options-difficulties = <b>רמת קושי:</b> { $choices }
# en 669c5802
options-languages = <b>שפה:</b> { $choices }
# en d044d370
options-variants = <b>מצב משחק:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }, אתם כאן על הספסל, ולכן זה לא נחשב.
# en c639078e
forget-wait = אני עדיין מוחק את הנתונים שלכם. נסו שוב בעוד כמה שניות.
# en dd94c546
ask-again = בתשובה שלי הופיע שם של חשבון שהנתונים שלו נמחקו בינתיים. בקשו שוב.
# en 6966a57e
no-hints-here = במצב המשחק הזה אין עזרה.
# en e4235bb5
cooling-down = תנו הזדמנות גם לאחרים: חכו { $seconds } שנ׳.
# en 5acaa59c
share-spent = ניצלתם את החלק שלכם בניסיונות, אז במילה הזאת תנו לאחרים לשחק.
# en 1d21cd1d
on-the-bench = המנהלים הושיבו אתכם על הספסל, ובינתיים לא תוכלו לשחק בקבוצה.
# en 9ee1d1d9
thrown-out = אתם כבר לא בקבוצה הזאת.
# en 208efbcc
admins-only = כאן רק מנהלים יכולים לעשות את זה.
# en cea63b72
admins-only-there = רק מנהלי הקבוצה ההיא יכולים לעשות את זה.
# en 95536a15
could-not-check = לא הצלחתי לבדוק מי המנהלים. נסו שוב בעוד רגע; יעזור אם תמנו אותי למנהל בקבוצה.
# en 045838a8
could-not-check-member = לא הצלחתי לבדוק שאתם בקבוצה. נסו שוב בעוד רגע; יעזור אם תמנו אותי למנהל בקבוצה.
# en 3677231c
members-only = זה רק לחברי הקבוצה. אם אתם מנהלים אנונימיים שם, מנו אותי למנהל כדי שאוכל לראות אתכם.
# en 0ec7effa
admin-unseen = אני לא רואה אתכם בין המנהלים. אם אתם מנהלים אנונימיים, מנו אותי למנהל כדי שאוכל לבדוק.
# en 41d7e195
cannot-post-there = כרגע אני לא יכול לכתוב בקבוצה ההיא.
# en 5856ab2a
not-in-this-topic = אני לא משחק בנושא הזה.
# en 9c02952f
guess-usage = כתבו את הניחוש אחרי הפקודה: /guess{ $at } א
# en e9132314
use-the-buttons = מנהלים אנונימיים וערוצים יכולים לנחש בעזרת הכפתורים.
# en aa8367b3
no-game = אין כרגע משחק. כדי להתחיל: /play{ $at }
# en 1ae287a7
no-game-but-aside = אין כרגע משחק, אבל אחד מחכה בצד: הכפתור שלו למעלה יחזיר אותו. אפשר גם לשלוח /play.
# en d4a04cec
no-game-but-race = כרגע מתנהל רק מרוץ, ומשחקים בו בפרטי. נכנסים אליו מההודעה שלו, ומסיימים אותו עם /race{ $at } stop.
# en a32ba971
game-is-aside = המשחק הזה מחכה בצד. החזירו אותו קודם.
# en aca7e89b
already-playing = כבר מתנהל משחק.
# en 3a7e6ea9
exit-not-yours = רק מי שהתחילו את המשחק, או מנהלים, יכולים לסיים אותו. אחרי { $minutes } דק׳ בלי פעילות, כולם יכולים.
# en cf4d34e3
exit-too-soon = המשחק ההוא נגמר, וכבר התחיל חדש. כדי לסיים גם אותו, חכו כמה שניות.
# en 606e0b64
question-first = ענו קודם על השאלה שלי, או שלחו /cancel.
# en 4588e69f
question-gone = השאלה הזאת כבר סגורה, ולכן לא עשיתי עם זה כלום.
# en 53b592f3
meant-for-last-game = המשחק ההוא נגמר. אם התכוונתם למשחק החדש, שלחו שוב.
# en d615d63c
option-not-here = האפשרות "{ $option }" לא מתאימה למצב המשחק הזה.
# en a57560fd
button-expired = הכפתור הזה כבר לא פועל.
# en 55181f51
question-not-yours = השאלה הזאת לא מיועדת לכם.
# en 5f2b078c
word-reported = תודה. דיווחתי למפעילי הבוט על המילה ועל הרמז שלה.
# en 51e1c120
word-reported-already = כבר דיווחתם על המילה הזאת.
# en 963dcda6
slow-down = זה היה מהיר מדי בשבילי, ולכן לא נחשב. חכו כמה שניות.
# en 646af49d
button-resume = להמשיך בו
# en dc8a2bd1
button-switch = לוותר ולהתחיל את החדש
# en 98fa3d66
button-withdraw-word = לבטל את המילה שלי
# en f135d104
button-end-game = לסיים את המשחק הנוכחי
# en 15e15c6d
button-report-word = ⚑ דיווח על המילה
# en 9baa996e
button-report-yes = כן, לדווח
# en b1d1fe15
word-report-ask = משהו לא בסדר במילה { $word } או ברמז שלה? אני יכול לדווח על כך למפעילי הבוט.
# en 59f615d6
word-report-again = כדי לדווח על המילה למפעילי הבוט, לחצו שוב.
