# en b32eb70c
unknown-command = Bunday buyruqni bilmayman. Barcha buyruqlar: /help
# en 93d49ef0
try-again = Qayta urinib koʻring yoki /cancel yuboring.
# en 6f529038
invitation-expired = Bu havola eskirgan yoki ishlatib boʻlingan. Guruhda yangisini soʻrang.
# en a66fd93f
invitation-not-yours = Bu havola boshqa odam uchun. Guruhda oʻzingizga alohida soʻrang.
# en ffbb951a
question-cancelled = Bekor qilindi.
# en f56476a4
guess-again = Bu oʻyindagi taxminingiz boʻlsa, qayta yuboring.
# en 102d8bd1
exit-again = Oʻyinda taslim boʻlish uchun yana /exit yuboring.
# en 50d7bfc2
cannot-take-that = Men harf, soʻz, soʻzlar roʻyxati va /help ichidagi buyruqlarni tushunaman.
# en 800f6d20
done = Tayyor
# en fc23b996
button-cancel = Bekor qilish
# en 38368d09
or-choose = Yoki oʻzingizda borlaridan tanlang:
