# en 064659d1
about-time-zone = По нему в этом чате считаются день, неделя и месяц и меняется слово дня.
# en 7dfd468c
time-zone-is = Часовой пояс: <b>{ $zone }</b>, сейчас там { $time }.
# en 5d7d7b82
time-zone-how = Укажи крупный город или смещение: <code>/timezone{ $at } Москва</code>, <code>/timezone{ $at } UTC+3</code>. Для города учитывается и летнее время.
# en 76d28a56
time-zone-unknown = Я не знаю часового пояса { $name }, поэтому ничего не изменилось.
# en 47353a2b
time-zone-several = Под это название подходит несколько часовых поясов. Какой выбрать?
# en dd517b88
time-zone-near = Может быть, подойдёт это?
# en 4ceb2217
setting-time-zone = Часовой пояс
