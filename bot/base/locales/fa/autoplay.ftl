# en f7314a96
about-autoplay = اینجا بی‌صدا بازی می‌فرستم: هر چند ساعت یک بار از 9:00 تا 21:00، یا روزی یک بار. برای ساعتی دیگر، <code>/autoplay{ $at } 18:30</code> را بفرست.
# en 2e02b585
about-autoplay-posts = تخته یک کلمه برای کل گروه است و دورهمی ده کلمه با وقت محدود. مسابقه پنج کلمه است که هر کس در چت خصوصی بازی می‌کند. جدول هم نتیجهٔ همه را در کلمهٔ روز نشان می‌دهد.
# en 8428ef2b
autoplay-off = بازی خودکار خاموش است.
# en cf6470f6
autoplay-every = بازی خودکار: هر { $hours } ساعت یک بازی، از 9:00 تا 21:00 ({ $zone }).
# en 1e2a823e
autoplay-daily = بازی خودکار: هر روز ساعت { $time } ({ $zone }).
# en 5ff15254
autoplay-next = بازی بعدی: { $time }.
# en 9bd70a63
autoplay-options = کلمه‌هایش: { $options }
# en 9844d8d0
autoplay-elsewhere = برای تاپیک دیگری تنظیم شده است. دوباره انتخاب کن تا به اینجا بیاید.
# en 3a32d175
autoplay-is-paused = تا کسی بازی نکند، متوقف می‌ماند.
# en 9827e849
autoplay-is-daily = چند پست آخر را کسی بازی نکرده، پس فعلاً روزی یک بار می‌فرستم، وقتی که بیشتر بازی می‌کنید. بعدی: { $time }. با یک بازی به روال قبل برمی‌گردد.
# en 1101a84e
autoplay-is-weekly = مدتی است کسی بازی نکرده، پس فعلاً هفته‌ای یک بار می‌فرستم. بعدی: { $time }. با یک بازی به روال قبل برمی‌گردد.
# en f7431148
autoplay-now-posts-table = هر پست، جدول کلمهٔ روز است با دکمه‌ای برای بازی کردنش.
# en 61465f75
evening-zone = آنجا ساعت چند است؟ اگر ساعتت اینجا نیست، /timezone{ $at } را با نام شهرت بفرست و دوباره «بازی هر شب» را بزن.
# en df064fd9
evening-is-on = 🎉 هر شب ساعت { $time } ({ $zone }) بی‌صدا یک دورهمی می‌فرستم و دوشنبه‌ها سکوی هفته را. با /autoplay{ $at } می‌شود تغییرش داد یا خاموشش کرد.
# en d89f0c34
autoplay-no-topic = تاپیکش دیگر جای بازی نیست، پس چیزی فرستاده نمی‌شود.
# en a62d26ae
time-zone-is-utc = برای استفاده از ساعت محلی، /timezone{ $at } را بفرست.
# en 298c4b63
autoplay-has-no-words = کلمه‌های بازی خودکار دیگر وجود ندارند، پس خاموش شد. مدیر می‌تواند با /autoplay{ $at } دوباره تنظیمش کند.
# en f39173d0
autoplay-usage =
    می‌توانم هر 1، 3 یا 6 ساعت، یا روزی یک بار بازی بفرستم:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = این دستور برای مدیران گروه است. آن را در گروه بفرست.
# en 9476ffa2
exit-not-mine = بازی‌ای را که من شروع کرده‌ام فقط مدیر می‌تواند تمام کند، مگر اینکه کسی بازی کند و بعد { $minutes } دقیقه رها بماند.
# en 78f545e4
setting-autoplay = بازی خودکار
# en 195fcbb6
setting-autoplay-posts = پست‌ها
# en e909afd6
autoplay-choice-every = هر { $hours } ساعت
