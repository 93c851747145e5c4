# Messages are HTML, except those under "Plain text", which also go on buttons, in toasts
# and to the terminal. After a command, $at is "@botname" in a group and empty in private.
# A Turkish suffix depends on the sounds before it, so no variable takes one. A noun after a
# number stays singular. A clue is "ipucu", and a hint is "joker".

## Welcome and help

welcome-private =
    <b>Adam Asmaca</b>
    Ben bir kelime tutarım, sen de çizim bitmeden onu harf harf bulursun.

    Arkadaşlarınla oynamak için beni bir gruba ekle. Gerisi için: /help
welcome-group =
    Merhaba! Ben <b>Adam Asmaca</b> oynatırım.
    /play{ $at } herkes için bir oyun başlatır, /secret{ $at } ile de kelimeyi biriniz seçer.
help-private =
    <b>Nasıl oynanır?</b>
    Bir harfe dokun, harfi yaz ya da kelimenin tamamını yaz. Her yanlış bir hak götürür.
help-private-play = başla ya da devam et; örneğin <code>/play hayvanlar zor</code> ya da <code>/play kurnaz</code>
help-private-daily = günün kelimesi
help-private-duel = bir arkadaşına karşı beş kelime
help-private-secret = arkadaşına meydan oku
help-private-hint = joker; bir hak götürür
help-private-review = ne kadar iyi oynadın
help-private-practice = bilemediğin kelimeleri tekrar et
help-private-lists = kendi kelimelerin
help-private-results = skorlar
help-private-settings = dil ve diğer ayarlar
help-private-exit = pes et
help-private-forgetme = verilerini sil
help-add-me = Birlikte oynamak için beni bir gruba ekle.
help-group-only = Bunlar gruplar için. Bu sohbetin komutları için: /help
help-group =
    <b>Nasıl oynanır?</b>
    Herkes aynı kelimeyi tahmin eder. Bir harfe dokun ya da tahtayı yanıtla. Her yanlış bir hak götürür.
help-group-play = başla ya da devam et
help-group-secret = kelime belirle
help-group-match = sırayla oynayın
help-group-race = aynı kelimeler, herkes özelde
help-group-daily = günün kelimesi
help-group-guess = tahmin et
help-group-hint = joker kullan
help-group-review = oyun analizi
help-group-results = skorlar
help-group-settings = yöneticiler için
help-group-autoplay = kendiliğinden başlayan oyunlar (yöneticiler)
help-group-timezone = sohbetin saat dilimi (yöneticiler)
help-group-bench = birini kenara al (yöneticiler)
help-group-unbench = oyuna geri al (yöneticiler)
help-group-exit = oyunu bitir
unknown-command = Bu komutu bilmiyorum. Tüm komutlar için: /help
language-kept = Burada ilk oyuncu gibi { $language } konuşacağım. Bir yönetici bunu değiştirebilir.

## The board

mode-classic = Kelimeyi bul
mode-auto = { mode-classic }
mode-secret = Gizli kelime
mode-evil = 😈 Kurnaz
mode-daily = Günün kelimesi
mode-challenge = Meydan okuma
mode-match = Maç
mode-race = Yarış
mode-duel = Düello
mode-study = { category-list }
mode-practice = Alıştırma
evil-warning = Henüz bir kelimede karar kılmadım. Her tahminden sonra tahtaya uyan en geniş kelime grubunu elimde tutuyorum.
board-letters = { $count } harf
board-setter = Soran: { $name }
board-list = Liste: { $name }
board-clue = İpucu: { $clue }
look-it-up = Anlamı için Vikisözlük'e bak
how-to-private = <i>Bir harfe dokun, harfi yaz ya da kelimenin tamamını yaz.</i>
how-to-group = <i>Bir harfe dokun ya da harfi yaz. Kelimeyi buldun mu? Bu tahtayı yanıtla.</i>
how-to-privacy = <i>Bir harfe dokun, bu tahtayı yanıtla ya da şunu kullan:</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name } tutturamadı: { $guess }
        [1] { $name } buldu: { $guess }
       *[other] { $name } buldu: { $guess } ×{ $count }
    }
how-to-buttons = <i>Bir harfe dokun ya da şunu kullan:</i> /guess{ $at }
news-clue-hint = { $name } ipucunu açtı
news-letter-hint = { $name } joker kullandı: { $guess }
credit-found = doğru: { $guesses }
credit-missed = yanlış: { $guesses }
credit-hints = { $count } joker kullandı
credit-setter = grubu yendi
credit-others = ve { $count } kişi daha
quitter-loses =
    { $audience ->
        [group] { $name } hak harcadıktan sonra pes ettiği için yenilmiş sayılıyor.
       *[solo] Hak harcadıktan sonra pes ettiğin için bu oyun yenilgi sayılıyor.
    }
ending-withdrawn = Bu oyun iptal edildi: kelimeyi soran oyuncu onu geri çekti.
ending-benched = Bu oyun iptal edildi: bir yönetici, kelimeyi soran oyuncuyu kenara aldı.
ending-thrown-out = Bu oyun iptal edildi: kelimeyi soran oyuncu artık grupta değil.
ending-unplayed = ⌛ Bu kelimeyi kimse oynamadı, o yüzden gizli kalıyor.
points = { $points } puan
aside-solo = ⏸ Bu oyunu beklemeye aldım. /play onu geri getirir.
aside-other = ⏸ { $title }: bu oyunu beklemeye aldım.
aside-timed = Süresi işlemeye devam ediyor.
progress-complete = 🏆 { $category }: { $total } kelimenin hepsini buldun!
progress-category = { $category }: { $total } kelimeden { $found } tanesini buldun
progress-best = 🔥 Üst üste { $streak } galibiyet, en iyi serin bu!
progress-streak = 🔥 Üst üste { $streak } galibiyet. Rekorun: { $best }.
progress-to-beat = Geçmen gereken seri: { $best }.
progress-wins = { $games ->
        [1] İlk galibiyetin!
       *[other] Oynadığın { $games } oyundan { $wins } tanesini kazandın.
    }

## Secret words

secret-invitation = { $name }, kelimeni bana özelden gönder. Bu düğme yalnızca senin için ve { $minutes } dakika geçerli.
secret-exposed = Buraya yazılan kelimeyi herkes görebildiği için onu kullanmam. Lütfen başka bir kelime seç.
secret-needs-person = Anonim bir yöneticiye ya da kanala özelden yazamam. /secret{ $at } komutunu kendi hesabınla gönder.
secret-ask =
    { $title } için kelimeni ya da ifadeni gönder. İpucu vermek istersen ikinci satıra yaz:

    <i>dondurma
    Sıcak günlerde iyi gider</i>
secret-would-replace = { $word } kelimen orada hâlâ sırada. Yenisi onun yerine geçer.
secret-waiting = { $title } için kelimeni bekliyorum. Metin olarak yaz ya da /cancel gönder.
secret-started = Aldım! { $title } grubunda oyun başladı.
secret-queued =
    { $ahead ->
        [0] Aldım! { $title } grubunda bir oyun sürüyor; ondan sonra senin kelimen oynanacak.
       *[other] Aldım! { $title } grubunda bir oyun sürüyor ve seninkinden önce { $ahead } kelime var.
    }
secret-replaced = { $word } kelimesinin yerine geçti; sırası değişmedi.
secret-language = { $language } dilinde oynanır; bu, tahtada da yazar.
secret-unknown = Bu kelime sözlüğümde yok, yazımını kontrol et. Her zamanki gibi oynanır ama sana puan kazandırmaz.
secret-queue-full = Orada zaten { $limit } kelime bekliyor; sınır bu kadar. Her oyunla bir yer açılır.
secret-taken-back = { $word } kelimesini geri çektin. Oynanmayacak.
secret-superseded = { $word } kelimesini yeni bir kelimeyle değiştirdin.
secret-over =
    { $outcome ->
        [won] 🎉 { $title } grubu { $word } kelimeni buldu.
        [lost] 💀 { $word } kelimen { $title } grubunu yendi.
       *[other] { $title } grubunda { $word } kelimenle oynanan oyun erken bitti.
    }
secret-dropped = { $word } kelimen oynanmayacak. { $why }
secret-unplayed = { $word } kelimeni süresi içinde kimse oynamadı. Onu göstermedim, yeniden sorabilirsin.
secret-withdrawn = { $name }, kelime belirleme isteğini iptal ettim.
secret-withdrawn-here = { $name } kelimesini geri çekti.
game-goes-on = Oyun devam ediyor.
secret-timed-out = Artık kelimeni beklemiyorum. Hazır olunca yeniden /secret gönder.
word-taken-already = Kelimeni zaten aldım, o yüzden bu mesajı kullanmadım.
how-to-add-clue = Bu bir ipucuysa “İpucu ekle” düğmesine dokun ve yeniden gönder.
how-to-withdraw = Kelimeyi geri almak için “{ button-withdraw }” düğmesine dokun.
secret-clue-ask = Kelimenin ipucunu gönder.
secret-clue-waiting = İpucunu bekliyorum. Metin olarak yaz ya da /cancel gönder.
secret-clue-timed-out = Artık ipucunu beklemiyorum.
clue-added = Kelimene ipucu eklendi.
try-again = Yeniden dene ya da /cancel gönder.
invitation-expired = Bu bağlantının süresi dolmuş ya da bağlantı kullanılmış. Grupta yenisini iste.
invitation-not-yours = Bu bağlantı başkası için. Grupta kendi bağlantını iste.
question-cancelled = İptal edildi.
nothing-to-cancel = Senden bir metin beklemiyorum; düğmeler de sen dokunmadıkça bir şey yapmaz. Oyunu bitirmek için /exit{ $at } gönder.
guess-again = Bu, oyunundaki bir tahminse yeniden gönder.
exit-again = Oyununda pes etmek için yeniden /exit gönder.
exit-which = { $name }, burada sırada bekleyen bir kelimen var. Ne yapmak istersin?

## Challenges

challenge-ask = Bana bir kelime ya da ifade gönder, arkadaşların için bağlantı hazırlayayım. İpucu vermek istersen ikinci satıra yaz.
challenge-waiting = Meydan okuman için kelimeni bekliyorum. Metin olarak yaz ya da /cancel gönder.
challenge-link =
    Kelimemi bulabilir misin? { $link }

    <i>Bunu ilet. Her arkadaşın bir hafta içinde bir kez deneyebilir; sonucu sana bildiririm.</i>
challenge-report =
    { $outcome ->
        [won] { $name }, { $word } kelimeni buldu.
        [lost] { $name }, { $word } kelimeni bulamadı.
       *[other] { $name }, { $word } kelimende pes etti.
    }
challenge-from = { $name } kelimeni oynadı ve sana da bir kelime gönderdi.
challenge-sent = Ayrıca şu kişiye de gönderdim: { $name }.
challenge-not-sent = Bunu { $name } adlı oyuncuya ulaştıramadım, kendin ilet.
challenge-limit = { $limit } açık meydan okuman var; sınır bu kadar. Her biri bir hafta sürer.
challenge-timed-out = Artık kelimeni beklemiyorum. Hazır olunca yeniden /secret gönder.
challenge-clue-ask = { secret-clue-ask }
challenge-clue-waiting = { secret-clue-waiting }
challenge-clue-timed-out = { secret-clue-timed-out }

## The daily word

daily-streak = Seri: { $days } gün
daily-done = Bugünün kelimesini oynadın. Yeni kelime her gün gece yarısı gelir ({ $zone }).
daily-one-try = Tüm diller için günde tek oyun var; bugünkü oyunun dili { $language }.
daily-nobody = Burada henüz bitiren olmadı.
reminder = 🔔 Günün kelimesi seni bekliyor.
reminder-last = Bir haftadır yanıt gelmediği için bu son hatırlatmam. /settings ile yeniden açabilirsin.
reminder-zone = Bu saatler { $zone } dilimine göredir. /timezone ile değiştirebilirsin.

## Matches

match-lobby =
    <b>Maç</b> · { $fewest }–{ $most } oyuncu
    Sırayla oynanan { $rounds } tur. Bilirsen sıra sende kalır; yanılırsan ya da { $seconds } saniye geçerse sıra başkasına geçer.
match-round = Tur { $round }/{ $rounds }
match-turn = 👉 Sıra sende, { $name } ({ $seconds } sn)
match-too-slow = { $name } süreyi aştı
match-dropped = { $name } sırasını iki kez kaçırdı ve elendi
match-has-left = { $name } ayrıldı
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } bildi. Kelime: { $word }.
        [lost] Kimse bilemedi. Kelime: { $word }.
       *[other] Tur yarıda kaldı. Kelime: { $word }.
    }
match-podium = <b>Maç bitti</b>
match-row-left = { $name } { $points } (ayrıldı)
match-row-dropped = { $name } { $points } (sırasını kaçırdığı için elendi)
match-cancelled = Maç iptal edildi.
match-needs-group = Maç için grup gerekir. Beni bir gruba ekle ve orada /match gönder.

## Races and duels

run-progress = Kelime { $number }/{ $total }
run-paused = { $count } kelime kaldı; hazır olunca devam et.
run-figures = { $solved } çözüldü · { $misses } yanlış
run-words = Kelimeler: { $words }
race-title = 🏁 <b>{ mode-race }</b>
race-rules = Herkes özelde aynı { $count ->
        [one] kelimeyi
       *[other] { $count } kelimeyi
    } oynar; kelime başına { $attempts } hak var. En çok çözen kazanır; eşitlikte yanlış sayısına, sonra süreye bakılır.
race-until = ⏱ { $length }, bitiş: { $time }
race-nobody-yet = Henüz katılan yok.
race-running = Zaten bir yarış sürüyor.
race-wait = Bitirdin. Yarış sona erince kaçıncı olduğunu söyleyeceğim.
race-over = 🏁 <b>Yarış bitti</b>
race-forfeited = { $name } yarışı sonuç belli olmadan bitirdi, bu yüzden sıralamaya girmedi.
race-unplayed = 🏁 Yarış, kimse bir kelime bitiremeden sona erdi.
race-place = Yarış bitti. { $of } kişi içindeki sıran: <b>{ $place }</b>
duel-title = ⚔️ <b>{ mode-duel }</b>
duel-link = ⚔️ Seni düelloya davet ediyorum! { $link }
duel-forward = <i>Bunu ilet. İlk açan arkadaşın rakibin olur.</i>
duel-rules = <i>İkiniz de aynı { $count ->
        [one] kelimeyi
       *[other] { $count } kelimeyi
    } oynarsınız. Bitiş: { $time }. En çok çözen kazanır; eşitlikte yanlış sayısına bakılır.</i>
duel-entered = ⚔️ Rakibin: { $name }.
duel-rematch = ⚔️ { $name } rövanş istiyor.
duel-wait = { $name } bitirince ikinizin de sonuçlarını göstereceğim.
duel-won = 🏆 { $name } ile düellonu kazandın!
duel-lost = ⚔️ Düelloyu { $name } kazandı.
duel-drawn = 🤝 { $name } ile düellon berabere bitti.
duel-tally = Tüm düellolarınız: sen { $wins }, { $name } { $losses }, beraberlik { $draws }
duel-unfought = ⚔️ Bu düellonun sonucu yok: taraflardan biri oynamadı ya da çekildi.

## Inline mode

inline-message = Haydi <b>Adam Asmaca</b> oynayalım! Buradaki herkes tahmin edebilir.

## The coach

review-title = <b>Analiz</b> · { $word }
review-unknown = Bu kelime sözlüğümde yok, o yüzden güvenilir bir hesap yapamam.
review-legend = <i>Her tahmin için: kelimelerimden kaçı hâlâ uyuyordu, tahminin tutma şansı neydi ve o an en iyi harf hangisiydi.</i>
review-skill =
    { $audience ->
        [group] Beceri: grubun tahminleri, en iyi şansa göre %{ $percent } düzeyindeydi.
       *[solo] Beceri: tahminlerin, en iyi şansa göre %{ $percent } düzeyindeydi.
    }
review-luck-good =
    { $audience ->
        [group] Şans gruptan yanaydı: isabet sayısı beklenenden { $hits } fazla.
       *[solo] Şans senden yanaydı: isabet sayın beklenenden { $hits } fazla.
    }
review-luck-bad =
    { $audience ->
        [group] Şans gruptan yana değildi: isabet sayısı beklenenden { $hits } eksik.
       *[solo] Şans senden yana değildi: isabet sayın beklenenden { $hits } eksik.
    }
review-luck-even = Şansın pek payı olmadı.
review-luck-unfair = Şansın hiç payı olmadı: tahminlerden kaçıyordum.

## Options of /play

options-unknown = { $option } diye bir seçeneğim yok. /{ $command }{ $at } komutundan sonra şunları ekleyebilirsin:
options-categories = <b>Kategori:</b> { $choices }
options-difficulties = <b>Zorluk:</b> { $choices }
options-languages = <b>Dil:</b> { $choices }
options-variants = <b>Mod:</b> { $choices }

## Settings and own lists

settings-title =
    <b>Ayarlar</b>
    Değişiklikler bir sonraki oyundan itibaren geçerli olur.
about-language = Mesajlarımın dili. Kelimeler için başka bir dil seçmezsen onlar da bu dilde olur.
about-word-language = Yalnızca kelimelerin dili; dil öğrenenler için. Mesajlarım aynı kalır.
about-clues = Kelimenin ipucu ne zaman görünsün? Normalde bir hak götürür ama kolay oyunlarda ve kendi listelerinde baştan gösterilir.
about-attempts = Oyunun kaç yanlışta kaybedileceği.
about-difficulty = Kelimelerin ne kadar zor olduğu. Uyarlamalı, sonuçlarına bakar ve dört oyundan üçünü kazanmanı hedefler.
about-category = Kelimelerin konusu.
about-strict-accents = Açıkken â gibi işaretli harflerin ayrı düğmesi olur ve düz harf onları açmaz. Türkçede ç, ğ, ı, ö, ş ve ü her zaman ayrı harftir.
about-starters = Kimlerin oyun başlatabileceği.
about-setters = Kimlerin gizli kelime sorabileceği.
about-typed-guesses = Kapalıyken yalnızca düğmeler ve /guess{ $at } geçerlidir.
about-cool-down = İki kişi tahmin yaptıktan sonra, yanılan ya da joker kullanan 5 saniye bekler.
about-fair-share = Bir oyuncu, oyundaki hakların yarısını harcayabilir. Sonrasında, başkaları oynadığı sürece bekler.
about-clean-words = Açıkken hakaret ya da küfür içeren gizli kelimeleri ve ipuçlarını kabul etmem, böyle tahminleri de göstermem.
about-time-zone = Bu sohbetin günü, haftası ve ayı buna göre belirlenir. Günün kelimesi de buna göre değişir.
about-autoplay = Burada sessizce oyun başlatırım: 9:00 ile 21:00 arasında birkaç saatte bir ya da günde bir kez. Başka bir saat için <code>/autoplay{ $at } 18:30</code> gönder.
about-autoplay-posts = Tahta, bütün grup için tek kelimedir. Yarış ise her birinizin özelde oynadığı beş kelimedir.
about-reminder = Günün kelimesini oynamadıysan bu saatte sessizce hatırlatırım. Bir hafta yanıt gelmezse bırakırım.
about-podium = En az üç oyun oynanan bir haftanın en iyi üç oyuncusunu pazartesi sabahı sessizce duyururum.
about-topics = Oyunların nerede başlayabileceği. Bir konuyu seçmek için o konuda /settings{ $at } gönder.
about-list = /play{ $at } liste komutunun kullanacağı listeyi seç ya da bana özelden yenisini gönder.
about-reset = Bu sohbetteki tüm skorlar silinsin mi? Bu işlem geri alınamaz.
list-ask =
    { $title } için listeyi gönder: her satıra bir kelime ya da ifade, istersen noktalı virgülden sonra da ipucu yaz.

    <i>yanardağ; Tepesinden lav püskürür
    çöl; Çok kurak arazi</i>

    Uzun listeler için en fazla 1 MB ve 20.000 kayıtlık bir metin ya da CSV dosyası yükle.
list-or-choose = Ya da listelerinden birini seç:
list-waiting = { $title } için kelime listesini bekliyorum. Metin ya da dosya olarak gönderip kaydet veya /cancel gönder.
list-preview =
    { list-heading } · { $alphabet }
    “{ button-save }” düğmesine dokunana kadar hiçbir şey kaydedilmez.
list-preview-adding = { $name } listesine eklenecek: { $count } kelime · { $alphabet }
list-heading = 📚 { $name } · { $count } kelime
list-save-first = Listenin altındaki “{ button-save }” düğmesine dokun ya da /cancel gönder.
list-remove-ask = Bu sohbetin { $count } kelimelik listesi kaldırılsın mı? Geri getirilemez.
list-empty = Oynanabilecek bir kelime bulamadım.
list-not-fetched = Bu dosyayı indiremedim.
list-unchanged = Hiçbir şey değişmedi. Başka bir liste ya da /cancel gönder.
list-more-notes = … ve { $count } tane daha.
list-timed-out = Artık listeni beklemiyorum; hiçbir şey kaydetmedim. Hazır olunca yeniden gönder.
list-withdrawn = { $name }, kelime listesi gönderme isteğini iptal ettim.
list-choose-columns = Hangisi kelime, hangisi ipucu?
list-choose-alphabet = Hangi alfabeyle oynansın?
list-saved = Kaydedildi: { list-heading }
list-link =
    Bu bağlantıyı alan herkes listeyi baştan sona oynayabilir; sonuçlarını /report ile görürsün:
    { $link }
list-link-closed = Bağlantısı kapalı.
list-how = Tüm listelerini /lists gösterir. Bunu bir grupta kullanmak için grubun /settings menüsünden “{ setting-list }” seçeneğini seç.
list-in-group = { $title } grubunda artık bu liste geçerli. Tüm listelerini /lists gösterir.
list-attached = 📚 { $name } artık bu sohbetin listesi: /play{ $at } liste. Sahibi, kimin hangi kelimeyi bilemediğini görür.
list-detach-ask = { $name } ({ $count } kelime) bu sohbetten çıkarılsın mı? Liste sahibinde kalır.
list-delete-ask =
    { list-heading }
    Bağlantısı ve sonuçlarıyla birlikte buradan ve tüm gruplardan silinsin mi? Bu işlem geri alınamaz.
list-which = Hangi liste? Adını “liste” kelimesinden sonra yaz:
list-ended = 📚 Bu, listenin son kelimesiydi. Sonraki oyunda liste baştan başlar.
list-owner-sees = Listenin sahibi adını ve sonuçlarını görür. /forgetme bunları siler.
list-full = { $name }, { $list } listesi { $limit } oyuncu kaydederek sınırına ulaştı. Oynayabilirsin ama listenin sahibi sonuçlarını görmeyecek.
list-name-ask = { $title } için yeni adı gönder.
list-name-waiting = { $title } için yeni adı bekliyorum. Metin olarak yaz ya da /cancel gönder.
list-name-timed-out = Artık listenin yeni adını beklemiyorum.
lists-title = <b>Listelerin</b>
lists-none = Henüz listen yok.
lists-how = Liste oluşturmak için bana bir tablo ya da metin dosyası gönder veya en az üç satır yapıştır: her satıra bir kelime, istersen yanına da ipucu.

## Learning

alone-summary = { $total } kelimeden <b>{ $solved }</b> tanesini çözdün.
alone-missed = Bilemediklerin:
practice-changed = Bu kelimelerin bazıları listesiyle birlikte silindi. Kalanlar için /practice gönder.
practice-empty = Tekrar edilecek bir şey yok. Bilemediğin ya da joker kullandığın kelimeler buraya gelir.
practice-next = Şu an tekrar zamanı gelen kelime yok. Sıradaki kelimen: { $when }.
report-which = Hangi liste?
report-title = 📊 Rapor: { $name }
report-empty = Henüz oynayan olmadı.
report-word = { $word } · { $tries } denemede { $failed } kez bilinemedi
report-finished = Bitirenler ({ $count }): { $names }
report-begun = Henüz bitirmeyenler ({ $count }): { $names }
report-cut = Bir rapora en fazla { $limit } sonuç sığar, o yüzden bazı oyuncular yer almıyor.
report-full = Bu liste { $limit } oyuncu kaydederek sınırına ulaştı. Yeni gelenler kaydedilmez ve bu onlara bildirilir. Onlar için bunu yeni bir liste olarak tekrar kaydet.

## Time zones and auto-play

time-zone-is = Saat dilimi: <b>{ $zone }</b>; orada saat şu an { $time }.
time-zone-how = Büyük bir şehir ya da saat farkı yaz: <code>/timezone{ $at } Istanbul</code>, <code>/timezone{ $at } UTC+3</code>. Şehir yazarsan yaz saati de dikkate alınır.
time-zone-unknown = { $name } diye bir saat dilimi bilmiyorum, o yüzden hiçbir şey değişmedi.
time-zone-several = Bu ad birden fazla saat dilimine uyuyor. Seninki hangisi?
time-zone-near = Bunu mu demek istedin?
autoplay-off = Otomatik oyun kapalı.
autoplay-every =
    { $hours ->
        [one] Otomatik oyun: 9:00 ile 21:00 arasında saatte bir ({ $zone }).
       *[other] Otomatik oyun: 9:00 ile 21:00 arasında { $hours } saatte bir ({ $zone }).
    }
autoplay-daily = Otomatik oyun: her gün, saat { $time } ({ $zone }).
autoplay-next = Sıradaki oyun: { $time }.
autoplay-options = Kelime seçimi: { $options }
autoplay-now-posts-race = Her biri, bir sonrakine kadar açık kalan bir yarıştır.
autoplay-elsewhere = Başka bir konu için ayarlanmış. Buraya taşımak için yeniden seç.
autoplay-is-paused = Biri oynayana kadar duraklatıldı.
autoplay-no-topic = Ayarlandığı konu artık oyunlara açık değil, o yüzden hiçbir şey gönderilmiyor.
time-zone-is-utc = Yerel saatini kullanmak için /timezone{ $at } gönder.
autoplay-has-paused = Son üç oyunumu kimse oynamadığı için otomatik oyun duraklatıldı. Biri oynayınca yeniden başlar.
autoplay-has-no-words = Otomatik oyun için seçilen kelimeler artık yok, bu yüzden kapatıldı. Bir yönetici /autoplay{ $at } ile yeniden ayarlayabilir.
autoplay-usage =
    1, 3 ya da 6 saatte bir veya günde bir kez oyun başlatabilirim:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>

## The bench

bench-choose = Kim { $term ->
        [hour] bir saatliğine
        [day] bir günlüğüne
       *[open] bir yönetici izin verene kadar
    } kenara alınsın? Burada tahmin yapamayacak, oyun başlatamayacak ve kelime soramayacak.
bench-done =
    { $term ->
        [hour] { $name } bir saatliğine kenara alındı.
        [day] { $name } bir günlüğüne kenara alındı.
       *[open] { $name }, bir yönetici /unbench{ $at } gönderene kadar kenara alındı.
    }
bench-reminder = { $name }, burada kenara alındığın için bu sayılmadı.
unbench-choose = Kim oyuna geri dönsün?
unbench-done = { $name } yeniden oynayabilir.
unbench-needless = { $name } kenarda değil.
scores-choose = Kimin skorlarını sileyim? Silmeden önce soracağım.
scores-remove-ask = { $name } adlı oyuncunun bu sohbetteki tüm puanları, galibiyetleri ve şampiyonlukları silinsin mi? Bu işlem geri alınamaz.
scores-removed = { $name } adlı oyuncunun bu sohbetteki skorlarını sildim.
scores-none = { $name } adlı oyuncunun bu sohbette skoru yok.

## Erasing a player's data

forget-ask = { $name }, adını, tüm sohbetlerdeki skorlarını, oyunlarını, listelerini ve sorduğun kelimeleri sileyim mi? Bu işlem geri alınamaz.
forget-done = Tamam, verilerini sildim.
forget-under-way = Verilerini siliyorum. Bitince haber vereceğim.
forget-wait = Verilerini hâlâ siliyorum. Birkaç saniye sonra yeniden dene.
ask-again = Yanıtımda, sonradan verilerini silen birinin adı geçiyordu. Lütfen tekrar sor.
forget-failed = Üzgünüm, bir sorun çıktı ve verilerinin hepsini silemedim. Lütfen yeniden /forgetme gönder.
forget-cancelled = Hiçbir şey silinmedi.

## Results

results-title-own = <b>Sonuçların</b>
results-title-chat = <b>Puan tablosu</b>
results-title-global = <b>Genel sıralama</b>
global-rules = <i>Yalnızca katılan oyuncular listelenir ve yalnızca 6 hakla oynanan hazır kelimeler sayılır.</i>
card-caption = { $name } · bu sohbetteki istatistikler
results-empty-chat = Henüz puan alan yok. /play{ $at } bir oyun başlatır.
results-empty-last-week = Geçen hafta puan alan olmadı.
champions-none = Henüz şampiyon yok. Hafta bittiğinde en çok puanı olan 👑 takar.
champion-row = { $monday } haftası: { $name } · { $points }
podium-title = <b>Geçen haftanın kürsüsü</b>
podium-new-week = Yeni hafta başladı, taç yeni sahibini bekliyor.
results-empty-global = Katılan oyuncuların bu dönemde sayılan bir oyunu yok.

### Plain text

## Guesses and endings

board-missed = Yanlışlar: { $guesses }
board-attempts = Kalan hak: { $left }/{ $total }
toast-move =
    { $count ->
        [0] ✗ { $guess } yok
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
toast-clue-hint = 💡 İşte ipucu
toast-letter-hint = 💡 Kelimede { $guess } var
ending-won =
    { $audience ->
        [group] 🎉 Kazandınız! Kelime: { $word }.
       *[solo] 🎉 Kazandın! Kelime: { $word }.
    }
ending-lost = 💀 Oyun kaybedildi. Kelime: { $word }.
ending-given-up = Oyun bitirildi. Kelime: { $word }.
ending-expired = ⌛ Oyunun süresi doldu. Kelime: { $word }.
results-own =
    Galibiyet: { $wins }
    Yenilgi: { $losses }
    Kazanma oranı: %{ $rate }
    Seri: { $streak } (rekor: { $best })
results-points = Puan: { $points }
rating = Reyting: { $rating }
rating-provisional = Reyting: { $rating }, geçici
column-points = Puan
column-wins = G
column-losses = M
column-player = Oyuncu
column-you = Sen
column-guess = Harf
column-words = Kalan
column-chance = Şans
column-best = En iyi
report-columns = Ad, Kelime, Deneme, Bilinemeyen, Joker

## Modes and results

challenge-share = Kelimemi bulabilir misin?
challenge-expired = Bu meydan okumanın süresi doldu.
challenge-own = Bu senin kendi kelimen. Bağlantıyı bir arkadaşına gönder.
challenge-tried = Bu kelimeyi zaten denedin.
daily-title = Günlük Adam Asmaca { $day }
match-not-started = Maç henüz başlamadı.
match-join-first = Önce “Katıl” düğmesine dokun.
match-wait-your-turn = Sıra sende değil.
match-joined = Katıldın.
match-left = Ayrıldın.
match-full = Maç dolu: en fazla { $limit } oyuncu.
match-too-few = Maç için en az { $limit } oyuncu gerekir.
match-exit-after-leaving = Artık bu maçta olmadığın için onu bitiremezsin.
run-over = Bu sona erdi; bağlantı ve düğmeleri artık çalışmıyor.
run-done = Bu kelimeleri zaten denedin.
race-full = Bu yarış dolu: en fazla { $limit } oyuncu.
race-length = Yarış bir dakika ile bir gün arasında sürer: /race{ $at } 30m, /race{ $at } 1h ya da /race{ $at } 1d.
race-none = Burada süren bir yarış yok.
race-not-yours = Bu yarışı yalnızca başlatan kişi ya da bir yönetici bitirebilir.
race-end-by-button = Anonim bir yöneticinin yarışıp yarışmadığını göremiyorum. Lütfen bu düğmeyi kullan.
race-needs-group = Yarış için grup gerekir. Tek bir arkadaşına karşı oynamak için /duel gönder.
duel-needs-private = Düello benimle özel sohbette başlar. Burada herkes için /race{ $at } var.
duel-share = Adam Asmaca'da beş kelime, teke tek. Var mısın?
duel-taken = Bu düelloyu başkası kabul etti. /duel ile kendi düellonu başlat.
duel-limit = { $limit } açık düellon var; sınır bu kadar. Her biri üç gün sürer.
duel-rival-gone = Bu rakip artık oynamıyor. /duel başka biri için bağlantı oluşturur.
reminder-on = Sana hatırlatacağım saat: { $time } ({ $zone }).
reminder-off = Hatırlatma kapalı.
inline-title = Adam Asmaca
inline-description = Bu sohbette düğmelerle oyna
review-nothing = Analiz edilecek, tahmin yapılmış ve bitmiş bir oyun yok.
review-not-now = Analiz için oyunun bitmesi gerekiyor.
no-hints-here = Bu modda joker yok.
period-day = Bugün
period-week = Hafta
period-month = Ay
period-all = Tümü
period-last-week = Geçen hafta
period-champions = Şampiyonlar
global-joined = Adın artık genel sıralamada görünüyor.
global-joined-unscored = Katıldın. Sayılan bir oyunu bitirdiğinde adın görünecek.
global-left = Adın genel sıralamada gizlendi.
card-empty = Önce burada bir oyun bitir.
card-games = Oyun
card-rate = Kazanma oranı
card-points = Puan
card-rating = Reyting
card-provisional = Reyting (geçici)
card-streak = Seri
card-best = En iyi seri
card-misses = Yanlış sayısına göre oyunlar
card-lost = Yenilgi

## Refusals

refused-game-over = Bu oyun bitti.
refused-repeated-letter = { $letter } zaten denendi.
refused-repeated-word = Bu kelime zaten denendi.
refused-not-in-alphabet =
    { $kind ->
        [accent] Aksan işareti tek başına harf değildir. Harfiyle birlikte yaz.
        [invisible] İçinde görünmez bir karakter var. Yapıştırmadan yeniden yaz.
       *[visible] “{ $character }” bu oyunun alfabesinde yok ({ $language }).
    }
refused-wrong-keyboard = Bu “{ $character }” başka bir alfabeden. Klavye düzenini { $language } olarak değiştir ya da düğmeleri kullan.
refused-ligature = { $character } iki harf olarak oynanır: { $letters }.
refused-wrong-length = Tek bir harf ya da { $letters } harfli kelimenin tamamını yaz.
refused-hint-on-last-attempt = Son hakta joker kullanılamaz.
refused-hint-for-last-letter = Son harf için joker kullanılamaz.
refused-secret-too-short = Kelime en az { $limit } harfli olmalı.
refused-secret-too-long = Bu { $length } karakter uzunluğunda; sınır ise { $limit }.
refused-secret-bad-character =
    { $kind ->
        [accent] İçinde, önceki harfe uymayan bir aksan işareti var.
        [invisible] İçinde görünmez bir karakter var. Yapıştırmadan yeniden yaz.
       *[visible] “{ $character }” oynanamaz. Yalnızca harf, boşluk, kısa çizgi ve kesme işareti kullan.
    }
refused-secret-unknown-letter = “{ $character }” harfi henüz alfabelerimin hiçbirinde yok.
refused-secret-unknown-script = “{ $character }”, henüz oynatamadığım bir yazı sisteminden ({ $script }).
refused-secret-mixed-alphabets = “{ $character }” ile diğer harfler aynı alfabeden değil.
refused-clue-too-long = İpucu { $length } karakter uzunluğunda; sınır ise { $limit }.
refused-clue-gives-word-away = İpucunda kelimenin kendisi geçiyor.
refused-list-not-text = Bu, okuyabildiğim bir metin dosyası ya da çalışma kitabı değil. Dosyayı .xlsx, CSV ya da düz metin olarak kaydet.
refused-list-unknown-format = Bu bir web sayfası, XML ya da liste olarak okuyamadığım bir veri. Dosyayı .xlsx, CSV ya da düz metin olarak kaydet.
refused-list-unpacks-too-big = Bu çalışma kitabı açılınca { $megabytes } MB sınırını ya da bir milyon hücreyi aşıyor. Kelimeleri yeni bir dosyaya kopyala.
refused-list-unknown-encoding = Bu dosyanın kodlamasını anlayamadım. UTF-8 olarak kaydet.
refused-list-too-big = Bu dosya { $megabytes } MB sınırını aşıyor.
refused-list-too-long = Bu liste { $limit } kayıt sınırını aşıyor.
refused-line-is-heading = Başlığa benziyor.
refused-line-in-other-alphabet = Listenin alfabesine uymuyor, başka bir alfabeyle oynanacak ({ $language }).
refused-line-is-duplicate = { $line }. satırın tekrarı.
line-skipped = { $line }. satır atlandı: { $why }
line-taken = { $line }. satır alındı: { $why }
line-without-clue = { $line }. satır ipucu olmadan alındı: { $why }
assumed-encoding = Dosyanın { $name } kodlamasında olduğunu varsaydım. Harfler bozuk görünüyorsa UTF-8 olarak kaydet.
assumed-every-cell = Her hücrenin bir kelime olduğunu, hiçbirinin ipucu olmadığını varsaydım.
assumed-spaces = Kelimelerin boşlukla ayrıldığını varsaydım.
assumed-hyphen = Her satırdaki kısa çizginin kelimeyi ipucundan ayırdığını varsaydım.
assumed-columns = Kelimelerin { $word } sütununda, ipuçlarının da { $clue } sütununda olduğunu varsaydım.
assumed-first-sheet = Yalnızca ilk sayfayı okudum ({ $name }).
cooling-down = Başkalarına da fırsat ver: { $seconds } sn bekle.
share-spent = Payına düşen hakları harcadın; başkaları oynarken bu kelimede bekle.
on-the-bench = Bir yönetici seni kenara aldı; şimdilik grupta oynayamazsın.
thrown-out = Artık o grupta değilsin.
not-clean =
    { $part ->
        [clue] O grup temiz dil istiyor; ipucunda ise kaba bir söz var.
       *[word] O grup temiz dil istiyor; bunda ise kaba bir söz var.
    }
groups-only = Bu komut grup yöneticileri için. Onu grupta gönder.
private-only = Bu komut özel sohbet için. Onu bana özelden gönder.
bench-needs-person = Bu mesaj bir bottan, kanaldan ya da anonim yöneticiden gelmiş. Oyuncu listesi için yalnızca /bench{ $at } gönder.
bench-usage = /bench{ $at } komutundan sonra 1h, 1d ya da forever yazabilirsin. Hiçbir şey yazmazsan süre bir gündür.
bench-not-admins = Yöneticiler kenara alınamaz.
bench-no-players = Burada henüz oynayan yok. Birini kenara almak için mesajını /bench{ $at } ile yanıtla.
bench-is-empty = Kenarda kimse yok.
admins-only = Burada bunu yalnızca yöneticiler yapabilir.
admins-only-there = Bunu yalnızca o grubun yöneticileri yapabilir.
could-not-check = Kimlerin yönetici olduğuna bakamadım. Birazdan yeniden dene; beni grupta yönetici yapman işe yarar.
could-not-check-member = O grupta olup olmadığına bakamadım. Birazdan yeniden dene; beni grupta yönetici yapman işe yarar.
members-only = Bu yalnızca grubun üyeleri için. Orada anonim yöneticiysen seni görebilmem için beni de yönetici yap.
admin-unseen = Seni yöneticiler arasında göremiyorum. Anonim yöneticiysen bakabilmem için beni de yönetici yap.
secrets-are-off = O grupta gizli kelimeler kapalı.
cannot-post-there = Şu an o gruba mesaj gönderemiyorum.
secret-gone = Bu kelime artık sırada da değil, oyunda da.
no-word-of-yours = Burada sırada bekleyen böyle bir kelimen yok.
secret-already-playing = Bu kelime zaten oynanıyor. Oyununu bitirmek için grupta /exit gönder.
not-in-this-topic = Bu konuda oyun oynatmıyorum.
guess-usage = Tahminini komuttan sonra yaz: /guess{ $at } a
use-the-buttons = Anonim yöneticiler ve kanallar düğmelerle tahmin yapabilir.
setter-cannot-guess = Bu kelimeyi sen sorduğun için tahmin yapamazsın.
no-game = Süren bir oyun yok. /play{ $at } ile başlatabilirsin.
no-game-but-aside = Süren bir oyun yok ama bekleyen bir oyun var: yukarıdaki düğmesi onu geri getirir. Ya da /play gönder.
no-game-but-race = Yalnızca bir yarış sürüyor, o da özelde oynanıyor. Yarışın kartından katılabilir, /race{ $at } stop ile bitirebilirsin.
game-is-aside = Bu oyun beklemede. Önce onu geri getir.
already-playing = Zaten bir oyun sürüyor.
exit-not-yours = Bu oyunu yalnızca başlatan kişi ya da bir yönetici bitirebilir. { $minutes } dakika oynanmazsa herkes bitirebilir.
exit-not-mine = Benim başlattığım oyunu, oynandıktan sonra { $minutes } dakika boş kalana kadar yalnızca bir yönetici bitirebilir.
exit-too-soon = O oyun bitti ve yenisi başladı. Bunu da bitirmek için birkaç saniye bekle.
question-first = Önce sorumu yanıtla ya da /cancel gönder.
question-gone = O soru kapandı, o yüzden bu mesajı kullanmadım.
board-not-out = Bu, yeni tahtadan önce geldiği için sayılmadı.
meant-for-last-game = Bu oyun bitti. Yenisi içinse tekrar gönder.
cannot-take-that = Harfleri, kelimeleri, kelime listelerini ve /help içindeki komutları anlarım.
option-not-here = Bu modda “{ $option }” seçeneği kullanılamaz.
button-expired = Bu düğme artık çalışmıyor.
forget-needs-person = /forgetme{ $at } komutunu kendi hesabınla gönder.
question-not-yours = Bu soru başkası için.
toast-fault = Bir sorun çıktı. Lütfen yeniden dene.
message-fault = Üzgünüm, bende bir sorun çıktı ve hiçbir işlem yapılmadı. Lütfen yeniden dene. Sorun sürerse /exit{ $at } burada takılan ne varsa temizler.
damaged-game = Buradaki bir oyunun bendeki kaydı bozuldu, bu yüzden oyunu iptal etmek zorunda kaldım. Üzgünüm! /play{ $at } yenisini başlatır.
damaged-run = Bir yarışın ya da başka bir kelime serisinin bendeki kaydı bozuldu, bu yüzden oyun iptal edildi. Üzgünüm!
damaged-runner = Bir yarıştaki ya da başka bir kelime serisindeki ilerlemenin bendeki kaydı bozuldu, bu yüzden devam edemezsin. Üzgünüm! Çözdüklerin yine de sayılır.
damaged-settings = Bu sohbetin bazı ayarlarının bendeki kaydı bozuldu ve bu ayarlar varsayılana döndü. Üzgünüm! Lütfen /settings{ $at } ile gözden geçir.
damaged-question = Sana ne sorduğumu unuttum. Üzgünüm! Lütfen baştan başla.
word-reported = Teşekkürler. Bu kelimeyi ve ipucunu botu işleten kişiye bildirdim.
word-reported-already = Bu kelimeyi zaten bildirdin.
banned =
    { $who ->
        [chat] Botu işleten kişi bu sohbeti engelledi. Yalnızca /forgetme{ $at } komutuna yanıt vereceğim.
       *[player] Botu işleten kişi seni engelledi. Yalnızca /forgetme{ $at } komutuna yanıt vereceğim.
    }
lists-busy = Hâlâ başka bir listeyi okuduğum için bunu alamadım. Bir dakika sonra yeniden gönder.
lists-in-a-group = Listeler benimle özel sohbette oluşturulur. Bu sohbetin listesini bir yönetici, /settings{ $at } içindeki “{ setting-list }” bölümünden seçer.
list-none-here = Burada böyle bir liste yok. Bana özelden bir liste gönder ya da /settings{ $at } içinden “{ setting-list }” seçeneğini seç.
list-limit = { $limit } listen var; sınır bu kadar. /lists ile birini sil, sonra bunu kaydet.
list-paste-too-long = Yapıştırdığın metin { $limit } karakter sınırını aşıyor. Dosya olarak gönder.
list-superseded = Bunun yerini daha yeni bir liste aldı. Onun altındaki düğmeleri kullan.
list-gone = Bu liste artık yok.
list-closed = Listenin sahibi bağlantıyı kapattı.
list-deleted = Liste silindi.
slow-down = Bu benim için fazla hızlıydı, o yüzden sayılmadı. Birkaç saniye bekle.

## Names. A category, a difficulty or a mode that /play takes is one word, which players type.

category-animals = Hayvanlar
category-body = Vücut
category-clothing = Giyim
category-countries = Ülkeler
category-food = Yiyecekler
category-home = Ev
category-jobs = Meslekler
category-music = Müzik
category-nature = Doğa
category-phrases = Deyimler
category-programming = Programlama
category-school = Okul
category-sports = Spor
category-transport = Ulaşım
category-list = Liste
difficulty-easy = Kolay
difficulty-medium = Orta
difficulty-hard = Zor
difficulty-adaptive = Uyarlamalı
variant-evil = Kurnaz
setting-language = Dil
setting-word-language = Kelime dili
setting-clues = İpuçları
setting-attempts = Hak sayısı
setting-difficulty = Zorluk
setting-category = Kategori
setting-strict-accents = Aksanlar ayrı
setting-starters = Kim başlatır
setting-setters = Kim kelime sorar
setting-typed-guesses = Yazarak tahmin
setting-cool-down = Bekleme
setting-fair-share = Adil pay
setting-clean-words = Temiz dil
setting-time-zone = Saat dilimi
setting-autoplay = Otomatik oyun
setting-autoplay-posts = Oyun türü
setting-reminder = Günlük hatırlatma
setting-podium = Haftalık kürsü
setting-topics = Konular
setting-list = Özel liste
setting-reset = Puan tablosunu sıfırla
section-words = Kelimeler
section-rules = Kurallar
section-conduct = İzinler
section-time = Zamanlama
choice-any = Hepsi
choice-same = Aynı
choice-on = Açık
choice-off = Kapalı
choice-everyone = Herkes
choice-admins = Yöneticiler
choice-nobody = Hiç kimse
choice-none = Yok
choice-all-topics = Tümü
choice-add-topic = Bu konuyu ekle
choice-only-topic = Yalnızca bu konu
choice-remove-topic = Bu konuyu çıkar
choice-send-list = Liste gönder
choice-own-list = Listelerimden biri…
choice-remove-list = Listeyi kaldır
choice-reset = Evet, skorları sil
choice-with-autoplay = Otomatik oyunla
clues-usual = Normal
clues-shown = Baştan açık
clues-hint = Bir hak karşılığı
clues-off = { choice-off }
autoplay-choice-off = { choice-off }
autoplay-choice-every = { $hours } saatte bir
autoplay-posts-board = Tahta
autoplay-posts-race = Yarış
settings-saved = Kaydedildi
done = Tamam
label-and-value = { $label }: { $value }
see-below = Aşağıdaki mesajıma bak.
scores-erased = Skorlar silindi.
scores-being-erased = Skorlar siliniyor. Birkaç saniye sürer.

## Buttons and the command menu

button-play = ▶ Oyna
button-again = ▶ Yeniden oyna
button-hint = 💡 Joker
button-review = 🎓 Analiz
button-resume = Oyuna dön
button-continue = ▶ Devam et
button-retry = ▶ Bunları tekrarla
button-race = 🏁 Yarışa katıl
button-race-end = Şimdi bitir
button-rematch = ⚔️ Rövanş
button-send-back = Sen de sor
button-reminder = 🔔 Hatırlat
button-reminder-stop = Artık hatırlatma
button-switch = Pes et ve yenisini başlat
button-share = Paylaş
button-daily = Günün kelimesini oyna
button-join = Katıl
button-leave = Ayrıl
button-start = ▶ Başlat
button-global = 🌍 Genel
button-chat = Bu sohbet
button-global-join = Beni göster
button-global-leave = Beni gizle
button-card = 📊 İstatistiklerim
button-forget = Verilerimi sil
button-keep = Kalsın
button-back = ‹ Geri
button-all-commands = Tüm komutlar
button-add-clue = İpucu ekle
button-withdraw = Geri çek
button-withdraw-word = Kelimemi geri çek
button-end-game = Süren oyunu bitir
button-save = Kaydet
button-list-replace = “{ $name }” yerine koy
button-list-swap = ⇄ Yer değiştir
button-list-columns = Sütunlar…
button-list-alphabet = Alfabe…
button-list-notes = Atlanan satırlar
button-list-every-cell = Her hücre bir kelime
button-list-no-clues = { $word } (ipucu yok)
button-list-report = Rapor
button-list-add = Kelime ekle
button-list-rename = Adını değiştir
button-list-download = İndir
button-list-close = Bağlantıyı kapat
button-list-open = Bağlantıyı aç
button-list-delete = Sil
button-cancel = İptal
button-bench-hour = Bir saat
button-bench-day = Bir gün
button-bench-open = Süresiz
button-unbench = Oyuna geri al
button-remove-scores = Skorları sil…
button-remove-their-scores = Evet, sil
button-secret = 🔒 { $name }: kelimeyi belirle
command-play = Oyun başlat ya da tahtayı geri getir
command-secret = Başkalarının bulması için kelime belirle
command-guess = Bir harf ya da kelimenin tamamını tahmin et
command-hint = Bir hak karşılığında ipucu ya da harf al
command-settings = Dil, zorluk ve diğer ayarlar
command-autoplay = Kendiliğinden başlayan oyunlar
command-timezone = Bu sohbetin saat dilimini ayarla
command-bench = Birinin burada oynamasını durdur
command-unbench = Birini oyuna geri al
command-daily = Günün kelimesi, herkes için aynı
command-match = Sırayla oynanan üç tur
command-race = Herkese özelde aynı beş kelime
command-duel = Bir arkadaşına karşı beş kelime
command-review = Son oyunun ne kadar iyi oynandığını gör
command-practice = Bilemediğin kelimeleri yeniden oyna
command-lists = Kendi kelime listelerin
command-report = Listelerini oynayanların sonuçları
command-results = Skorları göster
command-exit = Oyunu bitir
command-forgetme = Verilerimi sil
command-help = Nasıl oynanır?

## Terminal

terminal-play = oyna
terminal-results = sonuçlar
terminal-exit = kapat
terminal-hint = joker
terminal-menu = Oyun başlatmak için "oyna", skoru görmek için "sonuçlar", çıkmak için "kapat" yaz:
terminal-unknown = Böyle bir seçenek yok.
terminal-guess = Tahminin (ya da "joker"):
terminal-secret = Gizli kelime (ekranda görünmeyecek):
