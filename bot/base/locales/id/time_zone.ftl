# en 064659d1
about-time-zone = Hari, minggu, dan bulan di obrolan ini mengikutinya, begitu juga kata harian.
# en 7dfd468c
time-zone-is = Zona waktu: <b>{ $zone }</b>, di sana sekarang pukul { $time }.
# en 5d7d7b82
time-zone-how = Sebutkan kota besar atau selisih waktu: <code>/timezone{ $at } Jakarta</code>, <code>/timezone{ $at } UTC+8</code>. Dengan nama kota, waktu musim panas juga diikuti, jika ada.
# en 76d28a56
time-zone-unknown = Aku tidak kenal zona waktu bernama { $name }, jadi tidak ada yang berubah.
# en 47353a2b
time-zone-several = Nama itu cocok dengan beberapa zona waktu. Yang mana zonamu?
# en dd517b88
time-zone-near = Maksudmu yang ini?
# en 4ceb2217
setting-time-zone = Zona waktu
