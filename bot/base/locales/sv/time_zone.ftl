# en 064659d1
about-time-zone = Tidszonen avgör när chattens dag, vecka och månad börjar, och när dagens ord byts.
# en 7dfd468c
time-zone-is = Tidszon: <b>{ $zone }</b>, där klockan är { $time } nu.
# en 5d7d7b82
time-zone-how = Ange en större stad eller en tidsskillnad: <code>/timezone{ $at } Stockholm</code>, <code>/timezone{ $at } UTC+2</code>. Anger du en stad tar jag hänsyn till sommartid.
# en 76d28a56
time-zone-unknown = Jag känner inte till någon tidszon som heter { $name }, så inget har ändrats.
# en 47353a2b
time-zone-several = Det namnet passar flera tidszoner. Vilken är din?
# en dd517b88
time-zone-near = Menade du det här?
# en 4ceb2217
setting-time-zone = Tidszon
