# en 7f0cb946
mode-secret = کلمهٔ مخفی
# en d8f191db
mode-challenge = چالش
# en cbba135f
ending-benched = این بازی لغو شد: مدیر، طراح کلمه را نیمکت‌نشین کرد.
# en 70c89ad3
ending-thrown-out = این بازی لغو شد: طراح کلمه دیگر در گروه نیست.
# en b118e978
ending-unplayed = ⌛ کسی این کلمه را بازی نکرد، پس مخفی می‌ماند.
# en e4d997e8
secret-invitation = { $name }، کلمه‌ات را در چت خصوصی برایم بفرست. این دکمه تا { $minutes } دقیقه فقط مال توست.
# en 207745a3
secret-exposed = کلمه‌ای را که اینجا نوشته شود قبول نمی‌کنم، چون همه آن را می‌بینند. لطفاً یکی دیگر انتخاب کن.
# en 59c58e99
secret-needs-person = نمی‌توانم به مدیر ناشناس یا کانال پیام خصوصی بدهم. دستور /secret{ $at } را با حساب خودت بفرست.
# en 387d3004
secret-ask =
    کلمه یا عبارتت را برای { $title } بفرست. اگر سرنخ هم داری، در خط دوم بنویس:

    <i>بستنی قیفی
    در روز گرم می‌چسبد</i>
# en 6da68906
secret-would-replace = کلمه‌ات، { $word }، هنوز آنجا در صف است. کلمهٔ تازه جایش را می‌گیرد.
# en 0d94427a
secret-waiting = منتظر کلمه‌ات برای { $title } هستم. آن را بنویس، یا /cancel را بفرست.
# en b6827b6d
secret-started = گرفتم! بازی در { $title } شروع شد.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] گرفتم! در { $title } یک بازی در جریان است و بعدش نوبت کلمهٔ توست.
       *[other] گرفتم! در { $title } یک بازی در جریان است و { $ahead } کلمه جلوتر از کلمهٔ توست.
    }
# en ff942063
secret-replaced = با همان نوبت، جای { $word } را می‌گیرد.
# en c3f560c3
secret-language = با الفبای { $language } بازی می‌شود و این روی تخته هم می‌آید.
# en c5a90dd9
secret-unknown = در لغت‌نامهٔ من نیست، پس املایش را بررسی کن. مثل همیشه بازی می‌شود، ولی امتیازی به تو نمی‌دهد.
# en 720e90b8
secret-queue-full = آنجا { $limit } کلمه در صف است و بیشتر از این نمی‌شود. با هر بازی یکی کم می‌شود.
# en 1064efbb
secret-taken-back = کلمهٔ { $word } را پس گرفتی. بازی نخواهد شد.
# en 827ea9a4
secret-superseded = کلمهٔ تازه‌تری را جای { $word } گذاشتی.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 { $title } کلمه‌ات را پیدا کرد: { $word }.
        [lost] 💀 کلمه‌ات، { $word }، { $title } را شکست داد.
       *[other] بازی با کلمه‌ات، { $word }، در { $title } نیمه‌کاره ماند.
    }
# en b6817156
secret-dropped = کلمه‌ات، { $word }، بازی نخواهد شد. { $why }
# en 282f8283
secret-unplayed = کسی کلمه‌ات، { $word }، را به‌موقع بازی نکرد. نشانش نداده‌ام، پس می‌توانی دوباره آن را بگذاری.
# en aa702776
secret-withdrawn = { $name }، درخواستت برای گذاشتن کلمه را لغو کردم.
# en 3d72f62a
secret-withdrawn-here = { $name } کلمه‌اش را پس گرفت.
# en fa2bc470
secret-timed-out = دیگر منتظر کلمه‌ات نیستم. هر وقت آماده بودی دوباره /secret را بفرست.
# en 9cfa2130
word-taken-already = کلمه‌ات را قبلاً گرفته‌ام، پس این را نادیده گرفتم.
# en 862cdc05
how-to-add-clue = اگر سرنخ است، «افزودن سرنخ» را بزن و دوباره بفرست.
# en f1f88746
how-to-withdraw = اگر از کلمه‌ات پشیمان شدی، «{ button-withdraw }» را بزن.
# en 58361097
secret-clue-ask = سرنخ کلمه‌ات را بفرست.
# en 9f7b9137
secret-clue-waiting = منتظر سرنخت هستم. آن را بنویس، یا /cancel را بفرست.
# en f3d405e5
secret-clue-timed-out = دیگر منتظر سرنخت نیستم.
# en 4ba660eb
clue-added = حالا کلمه‌ات سرنخ دارد.
# en 93b6502c
challenge-ask = یک کلمه یا عبارت بفرست تا برای دوستانت لینک بسازم. اگر سرنخ هم داری، در خط دوم بنویس.
# en a896e475
challenge-waiting = منتظر کلمهٔ چالشت هستم. آن را بنویس، یا /cancel را بفرست.
# en 50e9a204
challenge-link =
    می‌توانی کلمه‌ام را حدس بزنی؟ { $link }

    <i>این را فوروارد کن. هر دوستت تا یک هفته می‌تواند یک بار بازی کند و من نتیجه را خبر می‌دهم.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } کلمه‌ات را حدس زد: { $word }.
        [lost] کلمه‌ات، { $word }، { $name } را شکست داد.
       *[other] { $name } در برابر کلمه‌ات، { $word }، تسلیم شد.
    }
# en c257db2a
challenge-from = { $name } کلمه‌ات را بازی کرد و در جواب یکی برایت فرستاد.
# en 13a2b209
challenge-sent = آن را برای { $name } هم فرستادم.
# en 1bc34c93
challenge-not-sent = نتوانستم این یکی را به { $name } برسانم، پس خودت فورواردش کن.
# en 564d80f5
challenge-limit = { $limit } چالش باز داری و بیشتر از این نمی‌شود. هر کدام یک هفته باز می‌ماند.
# en e54070fb
about-setters = چه کسانی می‌توانند کلمهٔ مخفی بگذارند.
# en 553744e0
challenge-share = می‌توانی کلمه‌ام را حدس بزنی؟
# en c2275e1f
challenge-expired = مهلت آن چالش تمام شده است.
# en 5fd1975d
challenge-own = این کلمهٔ خودت است. لینک را برای دوستت بفرست.
# en 78ccf54b
challenge-tried = این کلمه را قبلاً بازی کرده‌ای.
# en e5b9e378
secret-too-short = کلمه باید دست‌کم { $limit } حرف داشته باشد.
# en 31dee788
secret-too-long = این { $length } نویسه دارد و سقفش { $limit } است.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] نشانه‌ای دارد که به حرف قبلش نمی‌خورد.
        [invisible] یک نویسهٔ نامرئی در آن هست. خودت دوباره تایپش کن و کپی نکن.
       *[visible] با «{ $character }» نمی‌شود بازی کرد. فقط حرف، فاصله، خط تیره و آپاستروف بنویس.
    }
# en 5a98d873
secret-unknown-letter = حرف «{ $character }» هنوز در هیچ‌کدام از الفباهای من نیست.
# en 5f6b3e1d
secret-unknown-script = «{ $character }» از خطی است که هنوز نمی‌توانم با آن بازی کنم ({ $script }).
# en c938191f
secret-is-chinese = نویسه‌های چینی، مثل «{ $character }»، را نمی‌شود حرف‌به‌حرف حدس زد. کلمه را به پین‌یین یا کانا بنویس.
# en 73690378
secret-mixed-alphabets = «{ $character }» و بقیهٔ حرف‌ها از یک الفبا نیستند.
# en a021c48e
clue-too-long = سرنخ { $length } نویسه دارد و سقفش { $limit } است.
# en 4a12ab07
clue-gives-word-away = خود کلمه در سرنخ آمده است.
# en 0c608b52
not-clean =
    { $part ->
        [clue] آن گروه فقط کلمه‌های مؤدبانه می‌خواهد و در سرنخ کلمهٔ زشتی هست.
       *[word] آن گروه فقط کلمه‌های مؤدبانه می‌خواهد و در این متن کلمهٔ زشتی هست.
    }
# en e8dbc54e
secrets-are-off = کلمهٔ مخفی در آن گروه خاموش است.
# en 39023405
secret-gone = آن کلمه دیگر نه در صف است و نه در بازی.
# en db10bb60
no-word-of-yours = اینجا چنین کلمه‌ای در صف نداری.
# en bfe256ef
secret-already-playing = آن کلمه همین حالا در بازی است. با /exit در گروه، بازی‌اش تمام می‌شود.
# en 1a8dbdcd
setter-cannot-guess = این کلمه را خودت گذاشته‌ای، پس نمی‌توانی حدس بزنی.
# en abc0f92b
setting-setters = طراحان کلمهٔ مخفی
# en 2fc6f604
button-send-back = تو هم یکی بفرست
# en 98a61071
button-share = اشتراک‌گذاری
# en 3cdc1bed
button-add-clue = افزودن سرنخ
# en 36259df1
button-withdraw = پس گرفتن
# en 64e4bf77
button-secret = 🔒 { $name }: کلمه را بگذار
