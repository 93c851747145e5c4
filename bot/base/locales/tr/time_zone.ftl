# en 064659d1
about-time-zone = Bu sohbetin günü, haftası ve ayı buna göre belirlenir. Günün kelimesi de buna göre değişir.
# en 7dfd468c
time-zone-is = Saat dilimi: <b>{ $zone }</b>; orada saat şu an { $time }.
# en 5d7d7b82
time-zone-how = Büyük bir şehir ya da saat farkı yaz: <code>/timezone{ $at } Istanbul</code>, <code>/timezone{ $at } UTC+3</code>. Şehir yazarsan yaz saati de dikkate alınır.
# en 76d28a56
time-zone-unknown = { $name } diye bir saat dilimi bilmiyorum, o yüzden hiçbir şey değişmedi.
# en 47353a2b
time-zone-several = Bu ad birden fazla saat dilimine uyuyor. Seninki hangisi?
# en dd517b88
time-zone-near = Bunu mu demek istedin?
# en 4ceb2217
setting-time-zone = Saat dilimi
