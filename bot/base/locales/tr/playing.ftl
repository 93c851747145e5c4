# en ba560b7f
game-goes-on = Oyun devam ediyor.
# en 1beb7e33
nothing-to-cancel = Senden bir metin beklemiyorum; düğmeler de sen dokunmadıkça bir şey yapmaz. Oyunu bitirmek için /exit{ $at } gönder.
# en e7ff5214
exit-which = { $name }, burada sırada bekleyen bir kelimen var. Ne yapmak istersin?
# en 4ea7d170
options-unknown = { $option } diye bir seçeneğim yok. /{ $command }{ $at } komutundan sonra şunları ekleyebilirsin:
# en 25c3f72b
options-no-level = Bu konuda { $level } seviyesinde kelime yok. Başka bir seviye dene ya da seviye yazma.
# en f59a6f2c
options-categories = <b>Kategori:</b> { $choices }
# en 316af2f3
options-difficulties = <b>Zorluk:</b> { $choices }
# en 669c5802
options-languages = <b>Dil:</b> { $choices }
# en d044d370
options-variants = <b>Mod:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }, burada kenara alındığın için bu sayılmadı.
# en c639078e
forget-wait = Verilerini hâlâ siliyorum. Birkaç saniye sonra yeniden dene.
# en dd94c546
ask-again = Yanıtımda, sonradan verilerini silen birinin adı geçiyordu. Lütfen tekrar sor.
# en 6966a57e
no-hints-here = Bu modda joker yok.
# en e4235bb5
cooling-down = Başkalarına da fırsat ver: { $seconds } sn bekle.
# en 5acaa59c
share-spent = Payına düşen hakları harcadın; başkaları oynarken bu kelimede bekle.
# en 1d21cd1d
on-the-bench = Bir yönetici seni kenara aldı; şimdilik grupta oynayamazsın.
# en 9ee1d1d9
thrown-out = Artık o grupta değilsin.
# en 208efbcc
admins-only = Burada bunu yalnızca yöneticiler yapabilir.
# en cea63b72
admins-only-there = Bunu yalnızca o grubun yöneticileri yapabilir.
# en 95536a15
could-not-check = Kimlerin yönetici olduğuna bakamadım. Birazdan yeniden dene; beni grupta yönetici yapman işe yarar.
# en 045838a8
could-not-check-member = O grupta olup olmadığına bakamadım. Birazdan yeniden dene; beni grupta yönetici yapman işe yarar.
# en 3677231c
members-only = Bu yalnızca grubun üyeleri için. Orada anonim yöneticiysen seni görebilmem için beni de yönetici yap.
# en 0ec7effa
admin-unseen = Seni yöneticiler arasında göremiyorum. Anonim yöneticiysen bakabilmem için beni de yönetici yap.
# en 41d7e195
cannot-post-there = Şu an o gruba mesaj gönderemiyorum.
# en 5856ab2a
not-in-this-topic = Bu konuda oyun oynatmıyorum.
# en 9c02952f
guess-usage = Tahminini komuttan sonra yaz: /guess{ $at } a
# en e9132314
use-the-buttons = Anonim yöneticiler ve kanallar düğmelerle tahmin yapabilir.
# en aa8367b3
no-game = Süren bir oyun yok. /play{ $at } ile başlatabilirsin.
# en 1ae287a7
no-game-but-aside = Süren bir oyun yok ama bekleyen bir oyun var: yukarıdaki düğmesi onu geri getirir. Ya da /play gönder.
# en d4a04cec
no-game-but-race = Yalnızca bir yarış sürüyor, o da özelde oynanıyor. Yarışın kartından katılabilir, /race{ $at } stop ile bitirebilirsin.
# en a32ba971
game-is-aside = Bu oyun beklemede. Önce onu geri getir.
# en aca7e89b
already-playing = Zaten bir oyun sürüyor.
# en 3a7e6ea9
exit-not-yours = Bu oyunu yalnızca başlatan kişi ya da bir yönetici bitirebilir. { $minutes } dakika oynanmazsa herkes bitirebilir.
# en cf4d34e3
exit-too-soon = O oyun bitti ve yenisi başladı. Bunu da bitirmek için birkaç saniye bekle.
# en 606e0b64
question-first = Önce sorumu yanıtla ya da /cancel gönder.
# en 4588e69f
question-gone = O soru kapandı, o yüzden bu mesajı kullanmadım.
# en 53b592f3
meant-for-last-game = Bu oyun bitti. Yenisi içinse tekrar gönder.
# en d615d63c
option-not-here = Bu modda “{ $option }” seçeneği kullanılamaz.
# en a57560fd
button-expired = Bu düğme artık çalışmıyor.
# en 55181f51
question-not-yours = Bu soru başkası için.
# en 5f2b078c
word-reported = Teşekkürler. Bu kelimeyi ve ipucunu botu işleten kişiye bildirdim.
# en 51e1c120
word-reported-already = Bu kelimeyi zaten bildirdin.
# en 963dcda6
slow-down = Bu benim için fazla hızlıydı, o yüzden sayılmadı. Birkaç saniye bekle.
# en 646af49d
button-resume = Oyuna dön
# en dc8a2bd1
button-switch = Pes et ve yenisini başlat
# en 98fa3d66
button-withdraw-word = Kelimemi geri çek
# en f135d104
button-end-game = Süren oyunu bitir
# en 15e15c6d
button-report-word = ⚑ Kelimeyi bildir
# en 9baa996e
button-report-yes = Evet, bildir
# en b1d1fe15
word-report-ask = { $word } kelimesi ya da ipucu yanlış veya uygunsuz mu? Botu işleten kişiye bildirebilirim.
# en 59f615d6
word-report-again = Bu kelimeyi botu işleten kişiye bildirmek için yeniden dokun.
