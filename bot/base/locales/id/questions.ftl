# en b32eb70c
unknown-command = Aku tidak kenal perintah itu. Semua perintah ada di /help.
# en 93d49ef0
try-again = Coba lagi, atau kirim /cancel.
# en 6f529038
invitation-expired = Tautan itu sudah kedaluwarsa atau sudah dipakai. Minta yang baru di grup.
# en a66fd93f
invitation-not-yours = Tautan itu untuk orang lain. Minta tautanmu sendiri di grup.
# en ffbb951a
question-cancelled = Dibatalkan.
# en f56476a4
guess-again = Kalau itu tebakan untuk permainanmu, kirim lagi.
# en 102d8bd1
exit-again = Untuk menyerah, kirim /exit sekali lagi.
# en 50d7bfc2
cannot-take-that = Aku bisa menerima huruf, kata, daftar kata, dan perintah yang ada di /help.
# en 800f6d20
done = Selesai
# en fc23b996
button-cancel = Batal
# en 38368d09
or-choose = Atau pilih salah satu daftarmu:
