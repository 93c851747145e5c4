# en 064659d1
about-time-zone = Le jour, la semaine et le mois de ce chat le suivent, tout comme le mot du jour.
# en 7dfd468c
time-zone-is = Fuseau horaire : <b>{ $zone }</b>, où il est { $time }.
# en 5d7d7b82
time-zone-how = Indique une grande ville ou un décalage : <code>/timezone{ $at } Paris</code>, <code>/timezone{ $at } UTC+2</code>. Une ville suit aussi l'heure d'été.
# en 76d28a56
time-zone-unknown = Je ne connais aucun fuseau nommé { $name }, donc rien n'a changé.
# en 47353a2b
time-zone-several = Ce nom correspond à plusieurs fuseaux horaires. Lequel est le tien ?
# en dd517b88
time-zone-near = Voulais-tu dire ceci ?
# en 4ceb2217
setting-time-zone = Fuseau horaire
