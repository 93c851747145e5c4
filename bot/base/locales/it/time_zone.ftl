# en 064659d1
about-time-zone = Giorno, settimana e mese di questa chat lo seguono, così come la parola del giorno.
# en 7dfd468c
time-zone-is = Fuso orario: <b>{ $zone }</b>, dove ora sono le { $time }.
# en 5d7d7b82
time-zone-how = Indica una grande città o uno scarto orario: <code>/timezone{ $at } Roma</code>, <code>/timezone{ $at } UTC+2</code>. Con una città vale anche l'ora legale.
# en 76d28a56
time-zone-unknown = Non conosco nessun fuso chiamato { $name }, quindi non è cambiato nulla.
# en 47353a2b
time-zone-several = Quel nome corrisponde a più fusi orari. Qual è il tuo?
# en dd517b88
time-zone-near = Intendevi questo?
# en 4ceb2217
setting-time-zone = Fuso orario
