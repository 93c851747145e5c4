# en b32eb70c
unknown-command = Bu komutu bilmiyorum. Tüm komutlar için: /help
# en 93d49ef0
try-again = Yeniden dene ya da /cancel gönder.
# en 6f529038
invitation-expired = Bu bağlantının süresi dolmuş ya da bağlantı kullanılmış. Grupta yenisini iste.
# en a66fd93f
invitation-not-yours = Bu bağlantı başkası için. Grupta kendi bağlantını iste.
# en ffbb951a
question-cancelled = İptal edildi.
# en f56476a4
guess-again = Bu, oyunundaki bir tahminse yeniden gönder.
# en 102d8bd1
exit-again = Oyununda pes etmek için yeniden /exit gönder.
# en 50d7bfc2
cannot-take-that = Harfleri, kelimeleri, kelime listelerini ve /help içindeki komutları anlarım.
# en 800f6d20
done = Tamam
# en fc23b996
button-cancel = İptal
# en 38368d09
or-choose = Ya da listelerinden birini seç:
