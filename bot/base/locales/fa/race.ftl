# en 423aef38
mode-race = مسابقه
# en 07b2be4e
mode-duel = دوئل
# en 52138b49
aside-timed = زمانش همچنان می‌گذرد.
# en 1bc4fa89
run-progress = کلمهٔ { $number } از { $total }
# en 80af3492
run-paused = { $count } کلمه مانده، برای هر وقت که آماده بودی.
# en 8f72879d
run-figures = { $solved } حل‌شده · { $misses } خطا
# en 41a78850
run-words = کلمه‌ها: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = همه در چت خصوصی { $count } کلمهٔ یکسان می‌گیرند، با { $attempts } فرصت برای هر کلمه. هر که بیشتر حل کند می‌برد؛ در تساوی، خطای کمتر و بعد زمان کمتر.
# en a00d3f5e
race-until = ⏱ { $length }، تا { $time }
# en e16128c3
race-nobody-yet = هنوز کسی وارد نشده.
# en 160ed49a
race-running = یک مسابقه در جریان است.
# en fefad14a
race-wait = تمام کردی. رتبه‌ات را آخر مسابقه می‌گویم.
# en b0725072
race-over = 🏁 <b>مسابقه تمام شد</b>
# en 42c305fc
race-forfeited = { $name } مسابقه را پیش از معلوم شدن نتیجه تمام کرد و رتبه‌ای نمی‌گیرد.
# en f8ba5d04
race-unplayed = 🏁 مسابقه پیش از آنکه کسی کلمه‌ای را تمام کند به پایان رسید.
# en 5e7ebe3e
race-place = مسابقه تمام شد. رتبهٔ تو: <b>{ $place }</b> از { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ تو را به دوئل دعوت می‌کنم! { $link }
# en 19bfd9d8
duel-forward = <i>این را فوروارد کن. اولین دوستی که بازش کند حریف توست.</i>
# en 74625f28
duel-rules = <i>هر دو تا { $time } وقت دارید { $count } کلمهٔ یکسان را بازی کنید. هر که بیشتر حل کند می‌برد؛ در تساوی، خطای کمتر.</i>
# en e8375f34
duel-entered = ⚔️ حریفت { $name } است.
# en d0723bfb
duel-rematch = ⚔️ { $name } بازی برگشت می‌خواهد.
# en 3a1e3bde
duel-wait = وقتی { $name } تمام کند، نتیجهٔ هر دو را نشان می‌دهم.
# en c95607fc
duel-won = 🏆 دوئل را از { $name } بردی!
# en 4bf1c795
duel-lost = ⚔️ { $name } دوئل را برد.
# en b5b12510
duel-drawn = 🤝 دوئلت با { $name } مساوی شد.
# en 1583e258
duel-tally = همهٔ دوئل‌هایتان: تو { $wins }، { $name } { $losses }، مساوی { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ این دوئل نتیجه‌ای ندارد: یک طرف بازی نکرد یا کنار کشید.
# en 16e82e7a
autoplay-now-posts-race = هر پست یک مسابقه است که تا پست بعدی باز می‌ماند.
# en c2a6191d
rating = ریتینگ: { $rating }
# en f0e1a96f
rating-provisional = ریتینگ: { $rating }، موقت
# en 515874bb
column-you = تو
# en fbd57563
run-over = تمام شده است و لینک و دکمه‌هایش دیگر کار نمی‌کنند.
# en f266d351
run-done = این کلمه‌ها را قبلاً بازی کرده‌ای.
# en c1616c50
race-full = ظرفیت آن مسابقه پر است: حداکثر { $limit } بازیکن.
# en ea6ae46c
race-length = مسابقه از یک دقیقه تا یک روز طول می‌کشد: /race{ $at } 30m یا /race{ $at } 1h یا /race{ $at } 1d.
# en 9e570a85
race-none = اینجا مسابقه‌ای در جریان نیست.
# en 9091a1a1
race-not-yours = فقط مدیر یا کسی که این مسابقه را شروع کرده می‌تواند تمامش کند.
# en f8ae1d53
race-end-by-button = نمی‌توانم بفهمم مدیر ناشناس در مسابقه هست یا نه. لطفاً این دکمه را بزن.
# en 485668ca
race-needs-group = مسابقه گروه می‌خواهد. برای بازی با یک دوست، /duel را بفرست.
# en 9f8f105c
duel-needs-private = دوئل در چت خصوصی من شروع می‌شود. اینجا /race{ $at } برای همه هست.
# en 4fd4ae52
duel-share = پنج کلمه هنگ‌من، من و تو. هستی؟
# en 9a79cfda
duel-taken = کس دیگری آن دوئل را قبول کرده است. با /duel دوئل خودت را شروع کن.
# en f2ce3d75
duel-limit = { $limit } دوئل باز داری و بیشتر از این نمی‌شود. هر کدام سه روز باز می‌ماند.
# en c9da6e12
duel-rival-gone = آن حریف دیگر بازی نمی‌کند. با /duel برای حریف دیگری لینک بساز.
# en 80cda009
button-race = 🏁 ورود به مسابقه
# en 727a2c0d
button-race-end = الان تمامش کن
# en 3db3fb9a
button-rematch = ⚔️ بازی برگشت
