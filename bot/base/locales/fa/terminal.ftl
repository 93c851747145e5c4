# en 7d0a70be
terminal-menu = برای شروع بنویس "بازی"، برای دیدن امتیاز "نتایج" و برای بیرون رفتن "خروج":
# en d1ace14e
terminal-unknown = این جزو گزینه‌ها نیست.
# en 6bc6d1c3
terminal-guess = حدس تو (یا "راهنمایی"):
# en 13ff05fa
terminal-secret = کلمهٔ مخفی (نشان داده نمی‌شود):
# en 91da9dce
terminal-command =
    { $name ->
        [play] بازی
        [results] نتایج
        [exit] خروج
        [hint] راهنمایی
       *[other] { $name }
    }
