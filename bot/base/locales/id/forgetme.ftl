# en e5d911ad
forget-ask = { $name }, hapus namamu, skormu di semua obrolan, permainanmu, dan kata-kata yang pernah kamu pasang? Ini tidak bisa dibatalkan.
# en c1fcf736
forget-done = Selesai. Datamu sudah kuhapus.
# en cc6c412c
forget-under-way = Datamu sedang kuhapus. Nanti kukabari kalau sudah selesai.
# en da077fc5
forget-failed = Maaf, terjadi kesalahan, dan belum semua datamu kuhapus. Kirim /forgetme lagi, ya.
# en 096c22b5
forget-cancelled = Tidak ada yang dihapus.
# en 43fd05af
forget-needs-person = Kirim /forgetme{ $at } dengan akunmu sendiri.
# en 4fc2a4bb
button-forget = Hapus dataku
# en a1d58d86
button-keep = Jangan hapus
