# en 810dc9fa
mode-lesson = Ders
# en 4a1214f6
learn-which = Hangi dili öğrenmek istersin?
# en eb827b91
learn-level = Nereden başlayalım?
# en 41651272
level-names =
    { $name ->
        [a1] Yeni başlıyorum
        [a2] Temelim var
       *[b1] Derdimi anlatabilirim
    }
# en ef95e2e7
learn-topic = Bir konu seç.
# en 7009d7c5
learn-lesson = Bir ders seç.
# en 4f184af9
learn-unknown = Bende { $option } adında bir kurs, seviye ya da konu yok.
# en e1062d90
learn-own-language = Seninle zaten bu dilde konuşuyorum, o yüzden onu sana çeviremem. Konuştuğum dili /settings ile değiştirebilirsin.
# en 8ab63f63
learn-due = { $count } kelimenin tekrar zamanı geldi.
# en 82330025
learn-finished = 🏆 Bu kurstaki bütün kelimeleri gördün. Alıştırma yaptıkça aklında kalırlar.
# en 5c2a7f71
learn-reminder = 🔔 Sıradaki dersin seni bekliyor.
# en edaadf28
lesson-how = <i>İyice bak. Başladığında bu kelimeleri gizleyip her birini anlamını vererek soracağım.</i>
# en 065897eb
lesson-unfinished = Yarım kalan bir dersin var.
# en 69f01264
lesson-skipped = Bunları bildiğini kabul ediyorum. Bir ay sonra soracağım.
# en d86331c1
lesson-gone = Bu ders artık yok. Diğerleri için: /learn
# en 85e11f8d
lesson-limit = Yarım kalan { $limit } dersin var. Önce birini bitir.
# en 87a05f20
lesson-synonym = Bu, ipucunun başka bir anlamı; o yüzden hakkın gitmedi. Ama ben başka bir kelime arıyorum.
# en 31681bef
lesson-not-that = O değil. Benimki { $count } harfli.
# en 4b1b5614
lesson-accents = ✍️ Aksanlara dikkat.
# en 68616d6f
lesson-article = ✍️ Artikele dikkat.
# en 0e345c9f
lesson-summary = { $total } kelimeden <b>{ $solved }</b> tanesini bildin.
# en b9d25287
lesson-not-yet = Bunları yakında yine soracağım:
# en 06c569d2
how-to-recall = <i>Kelimenin tamamını yaz ya da harflerine sırayla dokun.</i>
# en daf4d3e8
recall-sure = ✅ Bildin: { $word }.
# en b38a23c6
recall-shaky = 👍 Sonunda buldun: { $word }.
# en 04755f14
recall-forgotten = 🔁 Henüz değil: { $word }. Yine soracağım.
# en e5eb860e
recall-passed = Bunu yine soracağım.
# en bbe6ec1d
progress-known = { $count } kelime biliyorsun
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 { $days } gün
       *[other] 🔥 Üst üste { $days } gün
    }
# en 651ae95d
progress-row = { $name }: { $known }/{ $total }
# en a8ffe304
card-known = Bildiğin kelimeler
# en cd2f5199
card-days = Günlük seri
# en 3a7c2dd8
card-due = Tekrar bekleyen
# en 68cbd7c0
card-by-level = Seviye ve konuya göre
# en 0e540994
setting-learning-reminder = Ders hatırlatması
# en 2ba5377f
about-learning-reminder = O gün çalışmadıysan bu saatte kursunu sessizce hatırlatırım. Bir hafta yanıt gelmezse bırakırım.
# en 187972f4
tip-learn = 💡 Sana sekizer kelimelik derslerle başka bir dil öğretebilirim: /learn
# en 3487b536
button-start-lesson = ▶ Başla
# en 7e43faa8
button-know-these = Bunları biliyorum
# en 2929b26f
button-pass = 🤷 Bilmiyorum
# en 58b9fda8
button-practise = 🔁 { $count } kelimeyi tekrarla
# en c7912b47
button-new-words = ▶ Sıradaki ders
# en b5fdad25
button-topics = Konular
# en 194cd8b1
button-progress = 📈 İlerleme
# en 6a6b83a0
button-picture = Resim olarak
# en 5b525536
button-level = Seviye değiştir
# en 9fff22d4
button-languages = Diğer diller
