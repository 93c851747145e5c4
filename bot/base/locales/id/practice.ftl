# en eb1e48c1
mode-practice = Latihan
# en c6b2b31e
alone-summary = Kamu berhasil menebak <b>{ $solved }</b> dari { $total }.
# en f5f7b69f
alone-missed = Yang tidak tertebak:
# en 26a7c1be
practice-changed = Sebagian kata ini hilang bersama daftarnya. Kirim /practice untuk melatih sisanya.
# en 38cc66ed
practice-empty = Belum ada yang perlu dilatih. Kata yang gagal kamu tebak, atau kamu tebak dengan bantuan, akan muncul lagi di sini.
# en bbf9d123
practice-next = Belum ada yang perlu diulang sekarang. Kata berikutnya: { $when }.
# en baaab85f
private-only = Perintah itu untuk obrolan pribadi denganku. Kirim di sana, ya.
# en c083fb49
button-continue = ▶ Lanjut
# en a4c66b04
button-retry = ▶ Ulangi yang gagal
