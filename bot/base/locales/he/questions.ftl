# en b32eb70c
unknown-command = אני לא מכיר את הפקודה הזאת. כל הפקודות: /help
# en 93d49ef0
try-again = נסו שוב, או שלחו /cancel.
# en 6f529038
invitation-expired = הקישור הזה כבר נוצל, או שפג תוקפו. בקשו חדש בקבוצה.
# en a66fd93f
invitation-not-yours = הקישור הזה לא מיועד לכם. בקשו קישור משלכם בקבוצה.
# en ffbb951a
question-cancelled = בוטל.
# en f56476a4
guess-again = אם זה היה ניחוש במשחק שלכם, שלחו אותו שוב.
# en 102d8bd1
exit-again = כדי לוותר על המשחק, שלחו שוב /exit.
# en 50d7bfc2
cannot-take-that = אני מבין אותיות, מילים, רשימות מילים ואת הפקודות שמופיעות תחת /help.
# en 800f6d20
done = סיום
# en fc23b996
button-cancel = ביטול
# en 38368d09
or-choose = או בחרו אחת שכבר יש לכם:
