# en e5d911ad
forget-ask = { $name }, adını, tüm sohbetlerdeki skorlarını, oyunlarını, listelerini ve sorduğun kelimeleri sileyim mi? Bu işlem geri alınamaz.
# en c1fcf736
forget-done = Tamam, verilerini sildim.
# en cc6c412c
forget-under-way = Verilerini siliyorum. Bitince haber vereceğim.
# en da077fc5
forget-failed = Üzgünüm, bir sorun çıktı ve verilerinin hepsini silemedim. Lütfen yeniden /forgetme gönder.
# en 096c22b5
forget-cancelled = Hiçbir şey silinmedi.
# en 43fd05af
forget-needs-person = /forgetme{ $at } komutunu kendi hesabınla gönder.
# en 4fc2a4bb
button-forget = Verilerimi sil
# en a1d58d86
button-keep = Kalsın
