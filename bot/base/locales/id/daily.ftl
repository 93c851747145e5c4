# en 448d1fc6
mode-daily = Kata harian
# en d315ded6
daily-streak = Beruntun: { $days } hari
# en 5f06220e
daily-done = Jatahmu hari ini sudah terpakai. Kata harian hadir setiap tengah malam ({ $zone }).
# en 352d4d6b
daily-one-try = Jatahnya sekali sehari untuk semua bahasa, dan jatah hari ini dalam bahasa { $language }.
# en 178612c4
daily-nobody = Di sini belum ada yang menyelesaikannya.
# en 08bf25f9
reminder = 🔔 Kata hari ini sudah menunggumu.
# en 33b8c088
reminder-last = Sudah seminggu tanpa jawaban, jadi ini pengingat terakhirku. Aktifkan lagi lewat /settings.
# en 3be30ea6
reminder-zone = Jam-jam ini menurut zona { $zone }. Ubah dengan /timezone.
# en 874fe538
about-reminder = Pada jam ini aku mengingatkanmu tentang kata harian, tanpa suara, kecuali kamu sudah memainkannya. Aku berhenti setelah seminggu tanpa jawaban.
# en cbb987ad
daily-title = Hangman harian { $day }
# en 2127b66e
reminder-on = Aku akan mengingatkanmu pukul { $time } ({ $zone }).
# en e4997323
reminder-off = Pengingat nonaktif.
# en 929a2067
setting-reminder = Pengingat harian
# en 51aebbc7
button-reminder = 🔔 Ingatkan aku
# en 3324344f
button-reminder-stop = Matikan pengingat
# en 6c392d17
button-daily = Mainkan kata hari ini
