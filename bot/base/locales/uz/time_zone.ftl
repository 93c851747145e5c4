# en 064659d1
about-time-zone = Bu chatning kuni, haftasi va oyi, shuningdek, kun soʻzi shunga qarab almashadi.
# en 7dfd468c
time-zone-is = Vaqt mintaqasi: <b>{ $zone }</b>, u yerda hozir soat { $time }.
# en 5d7d7b82
time-zone-how = Yirik shahar nomini yoki vaqt farqini yozing: <code>/timezone{ $at } Toshkent</code>, <code>/timezone{ $at } UTC+5</code>. Shahar yozilsa, yozgi vaqt ham hisobga olinadi.
# en 76d28a56
time-zone-unknown = { $name } degan vaqt mintaqasini bilmayman, shuning uchun hech narsa oʻzgarmadi.
# en 47353a2b
time-zone-several = Bu nom bir nechta vaqt mintaqasiga mos keladi. Sizniki qaysi biri?
# en dd517b88
time-zone-near = Shuni nazarda tutdingizmi?
# en 4ceb2217
setting-time-zone = Vaqt mintaqasi
