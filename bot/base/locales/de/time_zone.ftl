# en 064659d1
about-time-zone = Tag, Woche und Monat dieses Chats richten sich danach, ebenso das Wort des Tages.
# en 7dfd468c
time-zone-is = Zeitzone: <b>{ $zone }</b>, dort ist es jetzt { $time }.
# en 5d7d7b82
time-zone-how = Nenne eine Großstadt oder einen Zeitversatz: <code>/timezone{ $at } Berlin</code>, <code>/timezone{ $at } UTC+2</code>. Bei einer Stadt gilt auch die Sommerzeit.
# en 76d28a56
time-zone-unknown = Ich kenne keine Zeitzone namens { $name } und habe nichts geändert.
# en 47353a2b
time-zone-several = Dieser Name passt zu mehreren Zeitzonen. Welche ist deine?
# en dd517b88
time-zone-near = Meintest du das hier?
# en 4ceb2217
setting-time-zone = Zeitzone
