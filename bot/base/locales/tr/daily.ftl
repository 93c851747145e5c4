# en 448d1fc6
mode-daily = Günün kelimesi
# en d315ded6
daily-streak = Seri: { $days } gün
# en 5f06220e
daily-done = Bugünün kelimesini oynadın. Yeni kelime her gün gece yarısı gelir ({ $zone }).
# en 352d4d6b
daily-one-try = Tüm diller için günde tek oyun var; bugünkü oyunun dili { $language }.
# en 178612c4
daily-nobody = Burada henüz bitiren olmadı.
# en 08bf25f9
reminder = 🔔 Günün kelimesi seni bekliyor.
# en 33b8c088
reminder-last = Bir haftadır yanıt gelmediği için bu son hatırlatmam. /settings ile yeniden açabilirsin.
# en 3be30ea6
reminder-zone = Bu saatler { $zone } dilimine göredir. /timezone ile değiştirebilirsin.
# en 874fe538
about-reminder = Günün kelimesini oynamadıysan bu saatte sessizce hatırlatırım. Bir hafta yanıt gelmezse bırakırım.
# en cbb987ad
daily-title = Günlük Adam Asmaca { $day }
# en 2127b66e
reminder-on = Sana hatırlatacağım saat: { $time } ({ $zone }).
# en e4997323
reminder-off = Hatırlatma kapalı.
# en 929a2067
setting-reminder = Günlük hatırlatma
# en 51aebbc7
button-reminder = 🔔 Hatırlat
# en 3324344f
button-reminder-stop = Artık hatırlatma
# en 6c392d17
button-daily = Günün kelimesini oyna
