# en 448d1fc6
mode-daily = Kun soʻzi
# en d315ded6
daily-streak = Seriya: { $days } kun
# en 5f06220e
daily-done = Bugungi soʻzni oʻynab boʻldingiz. Yangisi har kuni yarim tunda chiqadi ({ $zone }).
# en 352d4d6b
daily-one-try = Barcha tillar uchun kuniga bitta imkoniyat beriladi. Bugungisining tili: { $language }.
# en 178612c4
daily-nobody = Bu yerda uni hali hech kim tugatmadi.
# en 08bf25f9
reminder = 🔔 Kun soʻzi sizni kutyapti.
# en 33b8c088
reminder-last = Bir haftadan beri javob yoʻq, shuning uchun bu oxirgi eslatmam. Qayta yoqish: /settings
# en 3be30ea6
reminder-zone = Bu soatlar { $zone } vaqtida. Oʻzgartirish: /timezone
# en 874fe538
about-reminder = Kun soʻzini hali oʻynamagan boʻlsangiz, shu soatda ovozsiz eslataman. Bir hafta javob boʻlmasa, toʻxtataman.
# en cbb987ad
daily-title = Kunlik «Dor» { $day }
# en 2127b66e
reminder-on = Soat { $time } da eslataman ({ $zone }).
# en e4997323
reminder-off = Eslatma oʻchirilgan.
# en 929a2067
setting-reminder = Kunlik eslatma
# en 51aebbc7
button-reminder = 🔔 Eslatib turish
# en 3324344f
button-reminder-stop = Boshqa eslatilmasin
# en 6c392d17
button-daily = Kun soʻzini oʻynash
