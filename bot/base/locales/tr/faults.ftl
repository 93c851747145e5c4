# en eb8149c5
toast-fault = Bir sorun çıktı. Lütfen yeniden dene.
# en 4d3950a7
message-fault = Üzgünüm, bende bir sorun çıktı ve hiçbir işlem yapılmadı. Lütfen yeniden dene. Sorun sürerse /exit{ $at } burada takılan ne varsa temizler.
# en ba35e3b6
damaged-game = Buradaki bir oyunun bendeki kaydı bozuldu, bu yüzden oyunu iptal etmek zorunda kaldım. Üzgünüm! /play{ $at } yenisini başlatır.
# en 6d005507
damaged-run = Bir yarışın ya da başka bir kelime serisinin bendeki kaydı bozuldu, bu yüzden oyun iptal edildi. Üzgünüm!
# en 9e0f284a
damaged-runner = Bir yarıştaki ya da başka bir kelime serisindeki ilerlemenin bendeki kaydı bozuldu, bu yüzden devam edemezsin. Üzgünüm! Çözdüklerin yine de sayılır.
# en eac27415
damaged-settings = Bu sohbetin bazı ayarlarının bendeki kaydı bozuldu ve bu ayarlar varsayılana döndü. Üzgünüm! Lütfen /settings{ $at } ile gözden geçir.
# en ad998335
damaged-question = Sana ne sorduğumu unuttum. Üzgünüm! Lütfen baştan başla.
# en 756cfedc
banned =
    { $who ->
        [chat] Botu işleten kişi bu sohbeti engelledi. Yalnızca /forgetme{ $at } komutuna yanıt vereceğim.
       *[player] Botu işleten kişi seni engelledi. Yalnızca /forgetme{ $at } komutuna yanıt vereceğim.
    }
# en 3949e425
damaged-list = { $name } listendeki bazı kelimelerin bendeki kaydı bozuldu ve bu kelimeler kayboldu. Üzgünüm! Geri getirmek için listeyi yeniden gönder.
