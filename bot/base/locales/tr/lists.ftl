# en e788e938
mode-study = Liste
# en ece61d29
about-list = /play{ $at } liste komutunun kullanacağı listeyi seç ya da bana özelden yenisini gönder.
# en 12fe586d
list-ask =
    { $title } için listeyi gönder: her satıra bir kelime ya da ifade, istersen noktalı virgülden sonra da ipucu yaz.

    <i>yanardağ; Tepesinden lav püskürür
    çöl; Çok kurak arazi</i>

    Uzun listeler için en fazla 1 MB ve 20.000 kayıtlık bir metin ya da CSV dosyası yükle.
# en 42247d63
list-waiting = { $title } için kelime listesini bekliyorum. Metin ya da dosya olarak gönderip kaydet veya /cancel gönder.
# en 36b63b1d
list-not-saved-yet = “{ button-save }” düğmesine dokunana kadar hiçbir şey kaydedilmez.
# en 3a4b3edc
list-preview-adding = { $name } listesine eklenecek: { $count } kelime
# en 5ff54e28
list-heading = 📚 { $name } · { $count } kelime
# en 2b03b9d8
list-save-first = Listenin altındaki “{ button-save }” düğmesine dokun ya da /cancel gönder.
# en c48adf0f
list-remove-ask = Bu sohbetin { $count } kelimelik listesi kaldırılsın mı? Geri getirilemez.
# en 670b5db3
list-empty = Oynanabilecek bir kelime bulamadım.
# en 4dc7f60d
list-not-fetched = Bu dosyayı indiremedim.
# en 0c72220a
list-unchanged = Hiçbir şey değişmedi. Başka bir liste ya da /cancel gönder.
# en 5c22dcb5
list-more-notes = … ve { $count } tane daha.
# en 041127cc
list-timed-out = Artık listeni beklemiyorum; hiçbir şey kaydetmedim. Hazır olunca yeniden gönder.
# en bbff1289
list-withdrawn = { $name }, kelime listesi gönderme isteğini iptal ettim.
# en fa584029
list-choose-columns = Liste nasıl başlamalı? Her düğmede önce bir kelime, sonra ipucu var.
# en b4fc7ba5
list-alphabets-fit = Harflerine birkaç alfabe uyuyor. Benim seçimim: { $alphabet }. Diğerleri “{ button-list-alphabet }” düğmesinde: { $others }
# en b710fc7d
list-choose-alphabet = Hangi alfabeyle oynansın?
# en 837274d6
list-saved = Kaydedildi: { list-heading }
# en 11886cf6
list-link =
    Bu bağlantıyı alan herkes listeyi baştan sona oynayabilir; sonuçlarını /report ile görürsün:
    { $link }
# en a5250bb1
list-link-closed = Bağlantısı kapalı.
# en 3679a8b5
list-how = Tüm listelerini /lists gösterir. Bunu bir grupta kullanmak için grubun /settings menüsünden “{ setting-list }” seçeneğini seç.
# en 8eb6c35c
list-in-group = { $title } grubunda artık bu liste geçerli. Tüm listelerini /lists gösterir.
# en ecf7056a
list-attached = 📚 { $name } artık bu sohbetin listesi: /play{ $at } liste. Sahibi, kimin hangi kelimeyi bilemediğini görür.
# en 8a40e2e2
list-detach-ask = { $name } ({ $count } kelime) bu sohbetten çıkarılsın mı? Liste sahibinde kalır.
# en b5fdd927
list-delete-ask =
    { list-heading }
    Bağlantısı ve sonuçlarıyla birlikte buradan ve tüm gruplardan silinsin mi? Bu işlem geri alınamaz.
# en 7e4cdfeb
list-which = Hangi liste? Adını “liste” kelimesinden sonra yaz:
# en 4468b8cc
list-ended = 📚 Bu, listenin son kelimesiydi. Sonraki oyunda liste baştan başlar.
# en e5880dfa
list-owner-sees = Listenin sahibi adını ve sonuçlarını görür. /forgetme bunları siler.
# en 401294b9
list-full = { $name }, { $list } listesi { $limit } oyuncu kaydederek sınırına ulaştı. Oynayabilirsin ama listenin sahibi sonuçlarını görmeyecek.
# en 80d86f23
list-name-ask = { $title } için yeni adı gönder.
# en 4453e866
list-name-waiting = { $title } için yeni adı bekliyorum. Metin olarak yaz ya da /cancel gönder.
# en 1bbf30c2
list-name-timed-out = Artık listenin yeni adını beklemiyorum.
# en 87dfb7f6
lists-title = <b>Listelerin</b>
# en b94c3d27
lists-none = Henüz listen yok.
# en 989fe331
lists-how = Liste oluşturmak için bana bir tablo ya da metin dosyası gönder veya en az üç satır yapıştır: her satıra bir kelime, istersen yanına da ipucu.
# en 60e2a609
report-which = Hangi liste?
# en 7d35d6be
report-title = 📊 Rapor: { $name }
# en b991ec4d
report-empty = Henüz oynayan olmadı.
# en f101d266
report-word = { $word } · { $count } kişiden { $failed } kişi bilemedi
# en 1d82c520
report-finished = Bitirenler ({ $count }): { $names }
# en 701b725b
report-begun = Henüz bitirmeyenler ({ $count }): { $names }
# en 8758f814
report-cut = Dosyaya en fazla { $limit } sonuç sığar, o yüzden bazı oyuncular dosyada yer almıyor.
# en a1f49763
report-full = Bu liste { $limit } oyuncu kaydederek sınırına ulaştı. Yeni gelenler kaydedilmez ve bu onlara bildirilir. Onlar için bunu yeni bir liste olarak tekrar kaydet.
# en 2a45267b
report-columns = Ad, Kelime, Deneme, Bilinemeyen, Joker
# en 9decf3c3
list-not-text = Bu, okuyabildiğim bir metin dosyası ya da çalışma kitabı değil. Dosyayı .xlsx, CSV ya da düz metin olarak kaydet.
# en 5890f0a7
list-unknown-format = Bu bir web sayfası, XML ya da liste olarak okuyamadığım bir veri. Dosyayı .xlsx, CSV ya da düz metin olarak kaydet.
# en d86c952f
list-unpacks-too-big = Bu çalışma kitabı açılınca { $megabytes } MB sınırını ya da bir milyon hücreyi aşıyor. Kelimeleri yeni bir dosyaya kopyala.
# en dbbe044d
list-too-big = Bu dosya { $megabytes } MB sınırını aşıyor.
# en 1addeca5
list-too-long = Bu liste { $limit } kayıt sınırını aşıyor.
# en 2fdc826a
line-is-heading = Başlığa benziyor.
# en cd361b96
line-in-other-alphabet = Listenin alfabesine uymuyor, başka bir alfabeyle oynanacak ({ $language }).
# en cfa624fb
line-is-duplicate = { $line }. satırın tekrarı.
# en 420ffba6
line-skipped = { $line }. satır atlandı: { $why }
# en 26b6770d
line-taken = { $line }. satır alındı: { $why }
# en 5d074707
line-without-clue = { $line }. satır ipucu olmadan alındı: { $why }
# en 5e57d22e
assumed-encoding = Dosyanın { $name } kodlamasında olduğunu varsaydım. Harfler bozuk görünüyorsa UTF-8 olarak kaydet.
# en 55071727
assumed-every-cell = Her hücrenin bir kelime olduğunu, hiçbirinin ipucu olmadığını varsaydım.
# en 92250f4f
assumed-columns = Kelimelerin { $word } sütununda, ipuçlarının da { $clue } sütununda olduğunu varsaydım.
# en 38b5fc6b
assumed-not-chinese = Çince karakterler harf harf tahmin edilemez, bu yüzden kelimeleri başka bir sütundan aldım. “{ button-list-columns }” ile değiştirebilirsin.
# en 7c636d8f
assumed-sheet = “{ $name }” sayfasını okudum.
# en 2588e1be
list-sheet-unread = “{ $name }” sayfasını okuyamadım. { $why }
# en 56575978
lists-busy = Hâlâ başka bir listeyi okuduğum için bunu alamadım. Bir dakika sonra yeniden gönder.
# en 669e7bf4
lists-in-a-group = Listeler benimle özel sohbette oluşturulur. Bu sohbetin listesini bir yönetici, /settings{ $at } içindeki “{ setting-list }” bölümünden seçer.
# en fb7ac446
list-none-here = Burada böyle bir liste yok. Bana özelden bir liste gönder ya da /settings{ $at } içinden “{ setting-list }” seçeneğini seç.
# en 6984b1bd
list-limit = { $limit } listen var; sınır bu kadar. /lists ile birini sil, sonra bunu kaydet.
# en b02f9cd3
list-paste-too-long = Yapıştırdığın metin { $limit } karakter sınırını aşıyor. Dosya olarak gönder.
# en edf2c0c8
list-superseded = Bunun yerini daha yeni bir liste aldı. Onun altındaki düğmeleri kullan.
# en 5dc6a340
list-gone = Bu liste artık yok.
# en 6b24a0f2
list-closed = Listenin sahibi bağlantıyı kapattı.
# en 24c37c7d
list-deleted = Liste silindi.
# en 65e3a382
setting-list = Özel liste
# en 612678f0
see-below = Aşağıdaki mesajıma bak.
# en 9d6326b0
button-back = ‹ Geri
# en 1a743e3c
button-save = Kaydet
# en eacf4662
button-list-update = Güncelle: { $name }
# en 16489ce8
button-list-other = Başka türlü…
# en 2e820605
button-list-edit = ✏️ Kelime düzenle
# en 84597250
button-undo = ↩ Geri al
# en ad30d6d0
button-list-swap = ⇄ Yer değiştir
# en c1731eb8
button-list-columns = Sütunlar…
# en 01385709
button-list-alphabet = Alfabe…
# en 37515f34
button-list-notes = Atlanan satırlar
# en d080ce4e
button-list-every-cell = Her hücre bir kelime
# en 087e6aa2
button-list-no-clues = { $word } (ipucu yok)
# en 0902666c
button-list-report = Rapor
# en 3f716b40
button-list-action =
    { $name ->
        [add] Kelime ekle
        [rename] Adını değiştir
        [download] İndir
        [close] Bağlantıyı kapat
        [open] Bağlantıyı aç
        [delete] Sil
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Kelimeyi değiştir
        [remove] Kelimeyi çıkar
        [clue] İpucu ekle
        [reclue] İpucunu değiştir
        [unclue] İpucunu kaldır
       *[other] { $name }
    }
# en 464dc721
list-doubt = Bu listeyi birden fazla şekilde okuyabiliyorum. Hangisi doğru? Her düğmede önce bir kelime, sonra ipucu var.
# en 202f9a53
list-bad-date = { $cell } hücresindeki tarih geçerli aralığın dışında. Düzelt ya da metin olarak biçimlendir.
# en 5c1d6be8
list-no-such-part = Listede böyle bir sayfa, satır ya da sütun yok.
# en b2c8e8b8
line-is-no-entry = Listenin kayıtlarından biri değil.
# en e400c124
line-is-hidden = Sayfada gizlenmiş.
# en c6cbd24b
line-has-alternatives = Birden fazla seçenek içeriyor, ilkini aldım.
# en b7603153
line-and-more = (Bunun gibi { $count } tane daha var.)
# en e9eec80c
list-is-like = Bu, { $name } listenin yeni bir sürümüne benziyor. Onu güncellersen bağlantısı ve sonuçları korunur; “{ button-save }” ise ayrı bir liste oluşturur.
# en e4dbfe51
list-is-same = { $name } listende zaten tam olarak bu kelimeler var.
# en 66feaf53
list-look-again = Bu arada liste değişti. Lütfen yeniden bak.
# en a01bba74
list-removal-ask = Listeden { $count } kelime çıkarılacak. Devam edilsin mi?
# en 40c64f43
list-saved-already = Zaten kaydedildi.
# en b1c52520
list-no-change = Hiçbir şey değişmedi.
# en e2aac577
list-undo-late = Bu artık son değişiklik değil, o yüzden geri almadım.
# en 26886e55
list-last-word = Listede en az bir kelime olmalı. Bunu da istemiyorsan listeyi sil.
# en a9fa92e6
list-worn-out = Bir liste, çıkarılanlar dahil toplam { $limit } kelime alabilir. Bunları yeni bir liste olarak kaydet.
# en 255a43c7
list-tap-a-word = Değiştirmek ya da çıkarmak istediğin kelimeye dokun.
# en c9fde244
words-changed = { $count } kelime değişti
# en c9db6549
words-added = { $count } kelime eklendi
# en 27bf9ef6
words-removed = { $count } kelime çıkarıldı
# en 83750941
word-ask = { $title } için doğru yazımı gönder. Sonuçları korunur.
# en 989f2cc0
word-waiting = { $title } için doğru yazımı bekliyorum. Metin olarak yaz ya da /cancel gönder.
# en d977dc37
word-clue-ask = { $title } için ipucunu gönder.
# en 87498245
word-clue-waiting = { $title } için ipucunu bekliyorum. Metin olarak yaz ya da /cancel gönder.
# en e46b03a3
word-timed-out = Artık beklemiyorum; kelime olduğu gibi kaldı.
# en 1916eed2
word-is-there = Bu kelime listede zaten var.
# en 3fbbaf5d
word-gone = Bu kelime artık listede yok.
# en 583d251c
word-remove-ask = { $word } çıkarılsın mı? Rapordan ve herkesin alıştırmalarından da silinir.
# en 5368c08f
word-mended = ✏️ Listenin sahibi bu kelimeyi düzeltti, o yüzden baştan başlıyoruz.
# en f1fae65d
words-alphabet = alfabe: { $name }
# en e899c09d
word-loses-clue = { $word } ipucusuz kalıyor
# en ebf4937e
list-has-them = Bu kelimelerin hepsi listede zaten var.
# en c94be6f3
list-borrows-clues = { $count } kelimenin ipucu yok, o yüzden benimkini kullanıyorum.
# en ba94fd69
list-translated = İpucu olarak çeviriler ({ $language }): { $count }/{ $total }.
# en 6d5a1f1f
list-translate-into = İpuçları hangi dilde olsun?
# en 11646f5f
button-list-translate = Çeviriler ipucu olsun
# en e983a469
button-list-translate-other = Başka bir dile çevir
# en 25615507
button-list-no-borrow = İpucusuz bırak
# en 8eaf1244
button-list-borrow = Botun ipuçlarını ekle
