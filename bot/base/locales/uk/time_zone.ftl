# en 064659d1
about-time-zone = За ним у цьому чаті рахуються день, тиждень і місяць та змінюється слово дня.
# en 7dfd468c
time-zone-is = Часовий пояс: <b>{ $zone }</b>, там зараз { $time }.
# en 5d7d7b82
time-zone-how = Вкажи велике місто або зсув: <code>/timezone{ $at } Київ</code>, <code>/timezone{ $at } UTC+2</code>. Для міста враховується й літній час.
# en 76d28a56
time-zone-unknown = Я не знаю часового поясу { $name }, тож нічого не змінилося.
# en 47353a2b
time-zone-several = Цій назві відповідає кілька часових поясів. Який вибрати?
# en dd517b88
time-zone-near = Можливо, цей?
# en 4ceb2217
setting-time-zone = Часовий пояс
