# en b32eb70c
unknown-command = این دستور را نمی‌شناسم. همهٔ دستورها در /help هست.
# en 93d49ef0
try-again = دوباره امتحان کن، یا /cancel را بفرست.
# en 6f529038
invitation-expired = این لینک منقضی یا استفاده شده است. در گروه لینک تازه بگیر.
# en a66fd93f
invitation-not-yours = این لینک برای کس دیگری است. لینک خودت را در گروه بگیر.
# en ffbb951a
question-cancelled = لغو شد.
# en f56476a4
guess-again = اگر حدسی برای بازی‌ات بود، دوباره بفرست.
# en 102d8bd1
exit-again = برای تسلیم شدن، دوباره /exit را بفرست.
# en 50d7bfc2
cannot-take-that = من حرف، کلمه، فهرست کلمه و دستورهای /help را می‌فهمم.
# en 800f6d20
done = انجام شد
# en fc23b996
button-cancel = لغو
# en 38368d09
or-choose = یا از آن‌هایی که داری انتخاب کن:
