# en ba560b7f
game-goes-on = بازی ادامه دارد.
# en 1beb7e33
nothing-to-cancel = منتظر متنی از تو نیستم، و دکمه‌ها هم تا نزنی کاری نمی‌کنند. برای پایان بازی /exit{ $at } را بفرست.
# en e7ff5214
exit-which = { $name }، اینجا یک کلمه در صف داری. می‌خواهی چه کار کنی؟
# en 4ea7d170
options-unknown = گزینه‌ای به نام { $option } ندارم. هر کدام از این‌ها را می‌توانی بعد از /{ $command }{ $at } بنویسی:
# en 25c3f72b
options-no-level = این موضوع در سطح { $level } کلمه‌ای ندارد. سطح دیگری را امتحان کن یا سطح را ننویس.
# en f59a6f2c
options-categories = <b>موضوع:</b> { $choices }
# en 316af2f3
options-difficulties = <b>سختی:</b> { $choices }
# en 669c5802
options-languages = <b>زبان:</b> { $choices }
# en d044d370
options-variants = <b>حالت:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }، اینجا نیمکت‌نشین هستی، پس این حساب نشد.
# en c639078e
forget-wait = هنوز دارم اطلاعاتت را پاک می‌کنم. چند ثانیهٔ دیگر امتحان کن.
# en dd94c546
ask-again = در جوابم نام کسی بود که حالا اطلاعاتش را پاک کرده است. لطفاً دوباره بپرس.
# en 6966a57e
no-hints-here = این حالت راهنمایی ندارد.
# en e4235bb5
cooling-down = به بقیه هم مجال بده: { $seconds } ثانیه صبر کن.
# en 5acaa59c
share-spent = سهمت از فرصت‌ها را خرج کرده‌ای، پس این کلمه را به بقیه بسپار.
# en 1d21cd1d
on-the-bench = مدیر نیمکت‌نشینت کرده و فعلاً نمی‌توانی در گروه بازی کنی.
# en 9ee1d1d9
thrown-out = دیگر عضو آن گروه نیستی.
# en 208efbcc
admins-only = اینجا فقط مدیران می‌توانند این کار را بکنند.
# en cea63b72
admins-only-there = فقط مدیران آن گروه می‌توانند این کار را بکنند.
# en 95536a15
could-not-check = نتوانستم ببینم چه کسی مدیر است. کمی بعد دوباره امتحان کن؛ اگر مرا مدیر گروه کنی، کمک می‌کند.
# en 045838a8
could-not-check-member = نتوانستم ببینم عضو آن گروه هستی یا نه. کمی بعد دوباره امتحان کن؛ اگر من مدیر گروه باشم، کمک می‌کند.
# en 3677231c
members-only = این فقط برای اعضای گروه است. اگر آنجا مدیر ناشناس هستی، مرا مدیر کن تا بتوانم تو را ببینم.
# en 0ec7effa
admin-unseen = تو را میان مدیران نمی‌بینم. اگر مدیر ناشناس هستی، مرا مدیر کن تا بتوانم بررسی کنم.
# en 41d7e195
cannot-post-there = فعلاً نمی‌توانم در آن گروه پیام بفرستم.
# en 5856ab2a
not-in-this-topic = در این تاپیک بازی نمی‌کنم.
# en 9c02952f
guess-usage = حدست را بعد از دستور بنویس: /guess{ $at } ب
# en e9132314
use-the-buttons = مدیران ناشناس و کانال‌ها می‌توانند با دکمه‌ها حدس بزنند.
# en aa8367b3
no-game = بازی‌ای در جریان نیست. با /play{ $at } شروع کن.
# en 1ae287a7
no-game-but-aside = بازی‌ای در جریان نیست، ولی یکی کنار گذاشته شده: با دکمه‌اش در بالا برمی‌گردد. یا /play را بفرست.
# en d4a04cec
no-game-but-race = فقط یک مسابقه در جریان است که در چت خصوصی بازی می‌شود. از پیام مسابقه وارد شو، یا با /race{ $at } stop تمامش کن.
# en a32ba971
game-is-aside = آن بازی کنار گذاشته شده. اول برش گردان.
# en aca7e89b
already-playing = یک بازی در جریان است.
# en 3a7e6ea9
exit-not-yours = فقط مدیر یا کسی که این بازی را شروع کرده می‌تواند تمامش کند. اگر { $minutes } دقیقه کسی بازی نکند، همه می‌توانند.
# en cf4d34e3
exit-too-soon = آن بازی تمام شده و بازی تازه‌ای شروع شده است. برای تمام کردن این یکی، چند ثانیه صبر کن.
# en 606e0b64
question-first = اول به سؤالم جواب بده، یا /cancel را بفرست.
# en 4588e69f
question-gone = آن سؤال بسته شده، پس این را نادیده گرفتم.
# en 53b592f3
meant-for-last-game = آن بازی تمام شده است. اگر منظورت بازی تازه بود، دوباره بفرست.
# en d615d63c
option-not-here = این حالت گزینهٔ «{ $option }» را ندارد.
# en a57560fd
button-expired = این دکمه دیگر کار نمی‌کند.
# en 55181f51
question-not-yours = این سؤال برای کس دیگری است.
# en 5f2b078c
word-reported = ممنون. این کلمه و سرنخش را به گردانندهٔ ربات گزارش دادم.
# en 51e1c120
word-reported-already = این کلمه را قبلاً گزارش داده‌ای.
# en 963dcda6
slow-down = برای من زیادی سریع بود و حساب نشد. چند ثانیه صبر کن.
# en 646af49d
button-resume = ادامهٔ همان بازی
# en dc8a2bd1
button-switch = تسلیم و شروع بازی تازه
# en 98fa3d66
button-withdraw-word = پس گرفتن کلمه‌ام
# en f135d104
button-end-game = پایان بازی فعلی
# en 15e15c6d
button-report-word = ⚑ گزارش کلمه
# en 9baa996e
button-report-yes = بله، گزارش بده
# en b1d1fe15
word-report-ask = کلمهٔ { $word } یا سرنخش ایرادی دارد؟ می‌توانم به گردانندهٔ ربات گزارش بدهم.
# en 59f615d6
word-report-again = برای گزارش این کلمه به گردانندهٔ ربات، دوباره بزن.
