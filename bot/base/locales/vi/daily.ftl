# en 448d1fc6
mode-daily = Từ của ngày
# en d315ded6
daily-streak = Chuỗi thắng: { $days } ngày
# en 5f06220e
daily-done = Hôm nay bạn chơi rồi. Từ mới sẽ có lúc nửa đêm ({ $zone }).
# en 352d4d6b
daily-one-try = Mỗi ngày chỉ chơi một lần, tính chung mọi ngôn ngữ, và hôm nay bạn đã chọn { $language }.
# en 178612c4
daily-nobody = Ở đây chưa ai chơi xong.
# en 08bf25f9
reminder = 🔔 Từ của ngày đang chờ bạn đấy.
# en 33b8c088
reminder-last = Đã một tuần không thấy bạn, nên đây là lần nhắc cuối. Bạn có thể bật lại trong /settings.
# en 3be30ea6
reminder-zone = Các giờ này tính theo { $zone }. Dùng /timezone để đổi.
# en 874fe538
about-reminder = Vào giờ này, nếu bạn chưa chơi từ của ngày thì mình sẽ nhắc, không báo chuông. Sau một tuần không có hồi âm, mình sẽ thôi nhắc.
# en cbb987ad
daily-title = Đoán chữ mỗi ngày · { $day }
# en 2127b66e
reminder-on = Mình sẽ nhắc bạn lúc { $time } ({ $zone }).
# en e4997323
reminder-off = Đã tắt lời nhắc.
# en 929a2067
setting-reminder = Nhắc hằng ngày
# en 51aebbc7
button-reminder = 🔔 Nhắc tôi
# en 3324344f
button-reminder-stop = Đừng nhắc nữa
# en 6c392d17
button-daily = Chơi từ của ngày
