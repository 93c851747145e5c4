# en e788e938
mode-study = فهرست
# en ece61d29
about-list = فهرستی را انتخاب کن که /play{ $at } list از آن کلمه بدهد، یا در چت خصوصی فهرست تازه‌ای برایم بفرست.
# en 12fe586d
list-ask =
    فهرست { $title } را بفرست: در هر خط یک کلمه یا عبارت، و اگر خواستی سرنخش بعد از نقطه‌ویرگول.

    <i>آتشفشان؛ کوهی که فوران می‌کند
    بیابان؛ سرزمین خیلی خشک</i>

    اگر فهرست بلند است، فایل متنی یا CSV بفرست، حداکثر 1 مگابایت و 20,000 مورد.
# en 42247d63
list-waiting = منتظر فهرست کلمه‌های { $title } هستم. آن را به شکل متن یا فایل بفرست و ذخیره کن، یا /cancel را بفرست.
# en 36b63b1d
list-not-saved-yet = تا «{ button-save }» را نزنی چیزی ذخیره نمی‌شود.
# en 3a4b3edc
list-preview-adding = برای افزودن به { $name }: { $count } کلمه
# en 5ff54e28
list-heading = 📚 { $name } · { $count } کلمه
# en 2b03b9d8
list-save-first = زیر فهرست «{ button-save }» را بزن، یا /cancel را بفرست.
# en c48adf0f
list-remove-ask = فهرست { $count } کلمه‌ای این چت حذف شود؟ دیگر نمی‌شود آن را برگرداند.
# en 670b5db3
list-empty = کلمه‌ای پیدا نکردم که بشود با آن بازی کرد.
# en 4dc7f60d
list-not-fetched = نتوانستم آن فایل را دانلود کنم.
# en 0c72220a
list-unchanged = چیزی تغییر نکرد. فهرست دیگری یا /cancel را بفرست.
# en 5c22dcb5
list-more-notes = … و { $count } مورد دیگر.
# en 041127cc
list-timed-out = دیگر منتظر فهرستت نیستم و چیزی ذخیره نکردم. هر وقت آماده بودی دوباره بفرست.
# en bbff1289
list-withdrawn = { $name }، درخواستت برای فرستادن فهرست را لغو کردم.
# en fa584029
list-choose-columns = فهرست چطور شروع شود؟ هر دکمه یک کلمه و بعد سرنخش را نشان می‌دهد.
# en b4fc7ba5
list-alphabets-fit = حروفش به چند الفبا می‌خورد. انتخاب من { $alphabet } است؛ بقیه در «{ button-list-alphabet }» هستند: { $others }
# en b710fc7d
list-choose-alphabet = با کدام الفبا بازی شود؟
# en 837274d6
list-saved = ذخیره شد: { list-heading }
# en 11886cf6
list-link =
    هر کس این لینک را داشته باشد می‌تواند فهرست را تا آخر بازی کند و تو نتیجه‌اش را در /report می‌بینی:
    { $link }
# en a5250bb1
list-link-closed = لینکش بسته است.
# en 3679a8b5
list-how = همهٔ فهرست‌هایت در /lists است. برای استفاده از این یکی در گروه، در /settings همان گروه «{ setting-list }» را انتخاب کن.
# en 8eb6c35c
list-in-group = حالا فهرست فعلی { $title } همین است. همهٔ فهرست‌هایت در /lists است.
# en ecf7056a
list-attached = 📚 حالا { $name } فهرست این چت است: /play{ $at } list. صاحبش می‌بیند چه کسی کدام کلمه را پیدا نکرده.
# en 8a40e2e2
list-detach-ask = فهرست { $name } ({ $count } کلمه) از این چت برداشته شود؟ برای صاحبش می‌ماند.
# en b5fdd927
list-delete-ask =
    { list-heading }
    با لینک و نتایجش، از اینجا و همهٔ گروه‌ها حذف شود؟ این کار برگشت ندارد.
# en 7e4cdfeb
list-which = کدام فهرست؟ نامش را بعد از کلمهٔ «فهرست» بنویس:
# en 4468b8cc
list-ended = 📚 این آخرین کلمهٔ فهرست بود. بازی بعدی از اول فهرست شروع می‌شود.
# en e5880dfa
list-owner-sees = صاحب فهرست نام و نتایجت را می‌بیند. با /forgetme پاک می‌شوند.
# en 401294b9
list-full = { $name }، فهرست { $list } به سقف { $limit } بازیکن رسیده است. می‌توانی بازی کنی، ولی صاحبش نتایجت را نمی‌بیند.
# en 80d86f23
list-name-ask = نام تازهٔ { $title } را بفرست.
# en 4453e866
list-name-waiting = منتظر نام تازهٔ { $title } هستم. آن را بنویس، یا /cancel را بفرست.
# en 1bbf30c2
list-name-timed-out = دیگر منتظر نام تازهٔ فهرست نیستم.
# en 87dfb7f6
lists-title = <b>فهرست‌های تو</b>
# en b94c3d27
lists-none = هنوز فهرستی نداری.
# en 989fe331
lists-how = برای ساختن فهرست، یک فایل اکسل یا متنی بفرست، یا پیامی با دست‌کم سه خط: در هر خط یک کلمه، و اگر خواستی سرنخش.
# en 60e2a609
report-which = کدام فهرست؟
# en 7d35d6be
report-title = 📊 گزارش { $name }
# en b991ec4d
report-empty = هنوز کسی آن را بازی نکرده.
# en f101d266
report-word = { $word } · ناموفق: { $failed } از { $count } نفر
# en 1d82c520
report-finished = تمام کرده‌اند ({ $count }): { $names }
# en 701b725b
report-begun = هنوز نه ({ $count }): { $names }
# en 8758f814
report-cut = فایل حداکثر برای { $limit } نتیجه جا دارد، پس بعضی بازیکن‌ها در آن نیستند.
# en a1f49763
report-full = این فهرست به سقف { $limit } بازیکن رسیده است. بازیکن تازه ثبت نمی‌شود و این را به او می‌گویم. برای آن‌ها فهرست را دوباره به‌عنوان فهرستی تازه ذخیره کن.
# en 2a45267b
report-columns = نام, کلمه, دفعات, ناموفق, راهنمایی‌ها
# en 9decf3c3
list-not-text = این فایل متنی یا اکسلی نیست که بتوانم بخوانم. آن را با قالب xlsx یا CSV یا متن ساده ذخیره کن.
# en 5890f0a7
list-unknown-format = این صفحهٔ وب، XML یا داده‌ای است که نمی‌توانم مثل فهرست بخوانم. آن را با قالب xlsx یا CSV یا متن ساده ذخیره کن.
# en d86c952f
list-unpacks-too-big = این فایل اکسل بعد از باز شدن بیش از { $megabytes } مگابایت است، یا بیش از یک میلیون خانه دارد. کلمه‌ها را در فایل تازه‌ای کپی کن.
# en dbbe044d
list-too-big = این فایل از سقف { $megabytes } مگابایت بزرگ‌تر است.
# en 1addeca5
list-too-long = این فهرست از سقف { $limit } مورد بلندتر است.
# en 2fdc826a
line-is-heading = به نظر عنوان می‌آید.
# en cd361b96
line-in-other-alphabet = به الفبای فهرست نمی‌خورد و با الفبای دیگری ({ $language }) بازی می‌شود.
# en cfa624fb
line-is-duplicate = تکرار خط { $line } است.
# en 420ffba6
line-skipped = خط { $line } رد شد: { $why }
# en 26b6770d
line-taken = خط { $line } پذیرفته شد: { $why }
# en 5d074707
line-without-clue = خط { $line } بدون سرنخش پذیرفته شد: { $why }
# en 5e57d22e
assumed-encoding = فرض کردم کدگذاری فایل { $name } است. اگر حروفش به‌هم‌ریخته است، آن را با UTF-8 ذخیره کن.
# en 55071727
assumed-every-cell = فرض کردم هر خانه یک کلمه است و هیچ‌کدام سرنخ نیست.
# en 92250f4f
assumed-columns = فرض کردم کلمه‌ها در ستون { $word } هستند و سرنخ‌ها در ستون { $clue }.
# en 38b5fc6b
assumed-not-chinese = نویسه‌های چینی را نمی‌شود حرف‌به‌حرف حدس زد، پس کلمه‌ها را از ستون دیگری برداشتم. با «{ button-list-columns }» می‌توانی عوضش کنی.
# en 7c636d8f
assumed-sheet = برگهٔ «{ $name }» را خواندم.
# en 2588e1be
list-sheet-unread = نتوانستم برگهٔ «{ $name }» را بخوانم. { $why }
# en 56575978
lists-busy = هنوز دارم فهرست دیگری را می‌خوانم و این یکی را نگرفتم. یک دقیقهٔ دیگر دوباره بفرست.
# en 669e7bf4
lists-in-a-group = فهرست‌ها در چت خصوصی من ساخته می‌شوند. فهرست این چت را مدیر از بخش «{ setting-list }» در /settings{ $at } انتخاب می‌کند.
# en fb7ac446
list-none-here = اینجا چنین فهرستی نیست. در چت خصوصی یکی برایم بفرست، یا در /settings{ $at } «{ setting-list }» را انتخاب کن.
# en 6984b1bd
list-limit = { $limit } فهرست داری و بیشتر از این نمی‌شود. در /lists یکی را حذف کن و بعد این را ذخیره کن.
# en b02f9cd3
list-paste-too-long = این متن از سقف { $limit } نویسه بلندتر است. آن را به شکل فایل بفرست.
# en edf2c0c8
list-superseded = فهرست تازه‌تری جای آن را گرفته است. دکمه‌های زیر همان را بزن.
# en 5dc6a340
list-gone = آن فهرست دیگر وجود ندارد.
# en 6b24a0f2
list-closed = صاحب آن فهرست لینکش را بسته است.
# en 24c37c7d
list-deleted = فهرست حذف شد.
# en 65e3a382
setting-list = فهرست شخصی
# en 612678f0
see-below = پیامم را در پایین ببین.
# en 9d6326b0
button-back = ‹ برگشت
# en 1a743e3c
button-save = ذخیره
# en eacf4662
button-list-update = به‌روزرسانی { $name }
# en 16489ce8
button-list-other = جور دیگر…
# en 2e820605
button-list-edit = ✏️ ویرایش کلمه‌ها
# en 84597250
button-undo = ↩ لغو تغییر
# en ad30d6d0
button-list-swap = ⇄ جابه‌جایی
# en c1731eb8
button-list-columns = ستون‌ها…
# en 01385709
button-list-alphabet = الفبا…
# en 37515f34
button-list-notes = خط‌های ردشده
# en d080ce4e
button-list-every-cell = هر خانه یک کلمه است
# en 087e6aa2
button-list-no-clues = { $word } (بدون سرنخ)
# en 0902666c
button-list-report = گزارش
# en 3f716b40
button-list-action =
    { $name ->
        [add] افزودن کلمه
        [rename] تغییر نام
        [download] دانلود
        [close] بستن لینک
        [open] فعال کردن لینک
        [delete] حذف
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] تغییر کلمه
        [remove] حذف کلمه
        [clue] افزودن سرنخ
        [reclue] تغییر سرنخ
        [unclue] حذف سرنخ
       *[other] { $name }
    }
# en 464dc721
list-doubt = این فهرست را چند جور می‌شود خواند. کدام درست است؟ هر دکمه یک کلمه و بعد سرنخش را نشان می‌دهد.
# en 202f9a53
list-bad-date = تاریخ خانهٔ { $cell } خارج از محدوده است. درستش کن یا قالبش را متن بگذار.
# en 5c1d6be8
list-no-such-part = فهرست چنین برگه، سطر یا ستونی ندارد.
# en b2c8e8b8
line-is-no-entry = جزو موردهای فهرست نیست.
# en e400c124
line-is-hidden = در برگه پنهان شده است.
# en c6cbd24b
line-has-alternatives = چند شکل دارد و من اولی را برداشتم.
# en b7603153
line-and-more = (و { $count } مورد مشابه دیگر.)
# en e9eec80c
list-is-like = به نظر نسخهٔ تازه‌ای از فهرست { $name } است. با به‌روزرسانی آن، لینک و نتایجش می‌ماند؛ «{ button-save }» فهرست دیگری می‌سازد.
# en e4dbfe51
list-is-same = فهرست { $name } همین حالا هم دقیقاً همین کلمه‌ها را دارد.
# en 66feaf53
list-look-again = آن فهرست در این فاصله تغییر کرده است. لطفاً دوباره نگاه کن.
# en a01bba74
list-removal-ask = با این کار { $count } کلمه از فهرست حذف می‌شود. ادامه بدهم؟
# en 40c64f43
list-saved-already = ذخیره شده است.
# en b1c52520
list-no-change = چیزی تغییر نکرد.
# en e2aac577
list-undo-late = آن دیگر آخرین تغییر نیست، پس لغوش نکردم.
# en 26886e55
list-last-word = فهرست دست‌کم یک کلمه لازم دارد. اگر آن را نمی‌خواهی، خود فهرست را حذف کن.
# en a9fa92e6
list-worn-out = هر فهرست، با احتساب حذف‌شده‌ها، حداکثر { $limit } کلمه می‌گیرد. این‌ها را در فهرستی تازه ذخیره کن.
# en 255a43c7
list-tap-a-word = برای تغییر یا حذف هر کلمه، رویش بزن.
# en c9fde244
words-changed = { $count } تغییر
# en c9db6549
words-added = { $count } اضافه
# en 27bf9ef6
words-removed = { $count } حذف
# en 83750941
word-ask = املای درست { $title } را بفرست. نتایجش می‌ماند.
# en 989f2cc0
word-waiting = منتظر املای درست { $title } هستم. آن را بنویس، یا /cancel را بفرست.
# en d977dc37
word-clue-ask = سرنخ { $title } را بفرست.
# en 87498245
word-clue-waiting = منتظر سرنخ { $title } هستم. آن را بنویس، یا /cancel را بفرست.
# en e46b03a3
word-timed-out = دیگر منتظر نیستم و کلمه همان که بود ماند.
# en 1916eed2
word-is-there = این کلمه از قبل در فهرست هست.
# en 3fbbaf5d
word-gone = آن کلمه دیگر در فهرست نیست.
# en 583d251c
word-remove-ask = { $word } حذف شود؟ از گزارش و تمرین همه هم حذف می‌شود.
# en 5368c08f
word-mended = ✏️ صاحب فهرست این کلمه را اصلاح کرد، پس از اول شروع می‌شود.
# en f1fae65d
words-alphabet = الفبا: { $name }
# en e899c09d
word-loses-clue = سرنخ { $word } حذف می‌شود
# en ebf4937e
list-has-them = همهٔ این‌ها از قبل در فهرست هستند.
# en c94be6f3
list-borrows-clues = برای { $count } کلمه که سرنخ نداشت، سرنخ خودم را می‌گذارم.
# en ba94fd69
list-translated = ترجمه ({ $language }) به‌جای سرنخ: { $count } از { $total }.
# en 6d5a1f1f
list-translate-into = سرنخ‌ها به چه زبانی باشند؟
# en 11646f5f
button-list-translate = ترجمه به‌جای سرنخ
# en e983a469
button-list-translate-other = ترجمه به زبانی دیگر
# en 25615507
button-list-no-borrow = بدون سرنخ بمانند
# en 8eaf1244
button-list-borrow = افزودن سرنخ‌های ربات
