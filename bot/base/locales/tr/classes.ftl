# en 2177ea9b
class-how = Sınıf açmak için adını gönder: <code>/class 7B</code>. Öğrencilerin için bir bağlantı alırsın; onlara listelerinden (/lists) ya da kurslarımdan ödev verebilirsin. Öğrenciler, öğretmenlerinin bağlantısıyla katılır.
# en 51e4e02b
class-yours = <b>Sınıfların</b>
# en 71fcb8c2
class-size = { $count } öğrenci
# en 577baa70
class-link =
    Öğrenciler bu bağlantıyla bir kez katılır:
    { $link }
# en d17ededc
class-link-is-closed = Bağlantısı kapalı, o yüzden yeni kimse katılamaz.
# en 32cc2e42
class-is-archived = Bu sınıf arşivde. Notları duruyor ama kimse katılamaz ya da ödev yapamaz.
# en 8034ccc9
class-kept = Her ödevi ve notlarını teslim gününden sonra bir yıl saklarım. Bir yıl boyunca ödev verilmeyen sınıf silinir.
# en f81cf64c
class-gone = Artık böyle bir sınıfın yok. Sınıfların için: /class
# en 9fe1ff7d
class-limit = { $limit } sınıfın var, sınır bu kadar. Önce birini sil.
# en 0b8f7b9c
class-renew-ask = Yeni bağlantı oluşturayım mı? Eskisi artık çalışmaz. Öğrenciler sınıfta kalır, çıkardıkların da yenisiyle katılabilir.
# en e8735841
class-delete-ask = Bu sınıfı bütün ödev ve notlarıyla, tüm öğretmenler ve öğrenciler için sileyim mi? Bu işlem geri alınamaz.
# en c806c65e
class-deleted = Sınıf silindi.
# en 80323eb6
class-teachers-link =
    Bu bağlantıyı yalnızca diğer öğretmene gönder. İlk açan kişi bütün adları ve notları görür, senin yapabildiğin her şeyi yapabilir. Bir hafta geçerlidir.
    { $link }
# en a294e6a1
class-new-teacher = { $name } artık seninle birlikte bu sınıfın öğretmeni.
# en 9bd5b38a
class-not-for-pupils = Bu bağlantı öğretmenler için, senin ise o sınıfta öğrenci kaydın var.
# en 63137a66
class-link-closed = Bu sınıf bağlantısı artık çalışmıyor. Öğretmenden yenisini iste.
# en 880f5bd2
class-full = Bu sınıf dolu: { $limit } öğrencisi var. Öğretmenine haber verdim.
# en a6c9ec8c
class-full-teacher = Biri katılamadı, çünkü sınıf { $limit } öğrenciyle sınırına ulaştı. Birini çıkar ya da başka bir sınıf aç.
# en 2ee04c42
class-too-many = { $limit } sınıftasın, sınır bu kadar. Önce /class ile birinden ayrıl.
# en aad0cb49
class-too-many-teacher = Biri katılamadı, çünkü zaten { $limit } sınıfta. Önce birinden ayrılması gerekiyor.
# en 336f6e95
class-joined =
    🏫 { $name } sınıfına katıldın. Öğretmen: { $teachers }.
    Öğretmenin senin adını ve ödevlerini görür, oynadığın başka hiçbir şeyi görmez. Diğer öğrenciler bunların hiçbirini görmez. Yeni ödevleri buraya göndereceğim; /class ile onları görebilir, sınıfı sessize alabilir ya da ayrılabilirsin.
# en 2ee44bbb
class-muted = Bu sınıf için sana bir şey göndermeyeceğim. Ödevlerini yine /class ile görebilirsin.
# en 66b2134b
class-unmuted = Yeni ödevleri yine haber vereceğim.
# en 9dc591ca
class-leave-ask = { $name } sınıfından ayrılmak istiyor musun? Notların 90 gün öğretmende kalır; dönersen yine senindir.
# en 91efffc1
class-left = { $name } sınıfından ayrıldın.
# en 56d94e3e
class-removed = Bir öğretmen seni { $name } sınıfından çıkardı.
# en 1f918de5
pupils-how = Gerçek adını yazmak ya da sınıftan çıkarmak için birine dokun.
# en f9cb69d6
pupil-name-ask = { $title } için gerçek adı gönder; en fazla 40 harf.
# en 54005bca
pupil-name-timed-out = Artık adı beklemiyorum.
# en f6e3bdd6
pupil-remove-ask = Bu öğrenciyi çıkarıp notlarını sileyim mi? Sen bağlantıyı yenileyene kadar yeniden katılamaz.
# en b6df9dc5
teacher-remove-ask = Bu öğretmeni çıkarayım mı? Artık sınıfı göremez.
# en e6c59d72
pupil-gone = Bu kişi artık sınıfta değil.
# en 99e592d4
assign-which-class = Hangi sınıf için?
# en 12836420
assign-what = Ödev ne olsun? Bir liste ya da kursundaki kelimeler için bir dil seç.
# en 4c4e3bed
assign-words = { $name } · { $count } kelime
# en 3113be20
assign-part = Bunda { $total } kelime var, bir ödeve ise en fazla { $limit } kelime sığar. Sonrakiler için yeniden ödev ver.
# en 3f471af7
assign-rules = Hak sayısı: { $attempts }. İpuçları: { $clues }. Yeni ödevlerde /settings ayarların geçerlidir.
# en c43e1a06
assign-day = <b>Hangi günün sonuna kadar yapılsın?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Ya da günlerin altından bu konunun tek bir dersini seç.
# en b7acb515
assign-day-gone = O gün geçti. /class ile yeniden seç.
# en 44d68170
assign-limit = Bir sınıfa en fazla { $limit } ödev sığar. Not defterini indir ve eskilerden birkaçını geri çek.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Ödev verildi. Öğrenciler katılınca alacak.
       *[other] ✅ Ödev verildi, öğrencilere haber veriyorum.
    }
# en 70ef4e86
mode-homework = Ödev
# en b284b04b
homework-line = 📝 { $name } · { $count } kelime · teslim: { $day }
# en bdf1aab8
homework-again = { $name } (en zor kelimeler)
# en 48d1485b
homework-new = Yeni ödev. Notunu ilk denemen belirler.
# en 15902463
homework-moved = Teslim günü değişti.
# en c6ce8ad2
homework-withdrawn = Bu ödev geri çekildi.
# en 7c8d3c66
homework-reminder = Son gün yarın.
# en 02145171
homework-study = <a href="{ $link }">Önce kelimelere bak</a>
# en 9f07a6bb
homework-nothing = Şimdilik yapacak bir şey yok.
# en c76fc0ff
homework-none = Bu sınıfa henüz ödev verilmedi.
# en 6aeda89b
homework-gone = Bu ödev artık açık değil.
# en bc26af2d
homework-not-yours = Bu ödev senin için değil ya da artık değil. Ödevlerin için: /class
# en 8a59c579
homework-handed-in = Notun bu ve öğretmenine ulaştı. Sonraki denemeler alıştırma sayılır.
# en f970a6c6
homework-handed-in-late = Notun bu ve öğretmenine geç teslim olarak ulaştı. Sonraki denemeler alıştırma sayılır.
# en e848ace6
homework-finished = Bitirenler: { $count }/{ $total }
# en eb58f9b8
homework-withdraw-ask = Bu ödevi geri çekeyim mi? Notları silinir, bitirmeyen öğrencilere de haber verilir.
# en 776456a4
mark-begun = başladı
# en b005bbb7
mark-not-begun = başlamadı
# en ea894756
mark-late = geç teslim
# en 71e456c2
mark-second-try = ikinci deneme
# en ff57a36a
mark-practised = 🔁 alıştırma yaptı
# en 48cdf274
mark-not-reachable = 🚫 ulaşılamıyor
# en b5880b4b
mark-left = sınıftan ayrıldı
# en d134f93c
book-marks = Notlar
# en 0a41558c
book-words = Kelimeler
# en e964cdbc
book-mark-labels = Öğrenci, Teslim, Kelime sayısı, Toplam, Tam puan, %, Geç teslim, Açıklama
# en 55132cbd
book-word-columns = Kelime, İpucu, Ödev, Bilemeyen, Oynayan
# en a2c22d5c
forget-classes = Başka öğretmeni olmayan { $count } sınıf da ödevleri ve bütün öğrenci notlarıyla birlikte silinir.
# en 20a524dd
forget-homework = Başka öğretmeni olan sınıflarda, listelerinden verilen ödevler kapanır ama notları kalır.
# en ffdbff4c
button-assign = 📝 Ödev ver
# en 829a0d8d
button-assign-again = 📝 Bunları yine ödev ver
# en d93551f1
button-results = 📊 Sonuçlar
# en 2ea50b8d
button-pupils = Öğrenciler
# en da30a2d4
button-mark-book = Not defteri
# en 3aa5e3f5
button-today = Bugün
# en 1c389d52
button-tomorrow = Yarın
# en 24fd74f3
button-earlier = ‹ Önceki
# en d68e3d6a
button-later = Sonraki ›
# en 20e8271c
button-move-day = Günü değiştir
# en 6efee060
button-withdraw-homework = Geri çek
# en 3c1ae01f
button-homework = ▶ Şimdi yap
# en 1f1fc062
button-close-link = Bağlantıyı kapat
# en a2f45230
button-open-link = Katılıma aç
# en 997fd75b
button-renew-link = Bağlantıyı yenile
# en 6728e836
button-add-teacher = Öğretmen ekle
# en 7d1e3022
button-archive = Arşivle
# en f98452b7
button-unarchive = Arşivden çıkar
# en f05fd9b3
button-delete-class = Sil
# en ba0988ae
button-real-name = Gerçek ad
# en abeda2c7
button-remove-member = Çıkar
# en 826cdbe7
button-mute = 🔕 Sessize al
# en f99b00d4
button-unmute = 🔔 Sesi aç
