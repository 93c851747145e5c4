# en eb1e48c1
mode-practice = Alıştırma
# en c6b2b31e
alone-summary = { $total } kelimeden <b>{ $solved }</b> tanesini çözdün.
# en f5f7b69f
alone-missed = Bilemediklerin:
# en 26a7c1be
practice-changed = Bu kelimelerin bazıları listesiyle birlikte silindi. Kalanlar için /practice gönder.
# en 38cc66ed
practice-empty = Tekrar edilecek bir şey yok. Bilemediğin ya da joker kullandığın kelimeler buraya gelir.
# en bbf9d123
practice-next = Şu an tekrar zamanı gelen kelime yok. Sıradaki kelimen: { $when }.
# en baaab85f
private-only = Bu komut özel sohbet için. Onu bana özelden gönder.
# en c083fb49
button-continue = ▶ Devam et
# en a4c66b04
button-retry = ▶ Bunları tekrarla
