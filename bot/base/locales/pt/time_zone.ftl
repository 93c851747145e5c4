# en 064659d1
about-time-zone = O dia, a semana e o mês deste chat seguem esse fuso, e a palavra do dia também.
# en 7dfd468c
time-zone-is = Fuso horário: <b>{ $zone }</b>, onde agora são { $time }.
# en 5d7d7b82
time-zone-how = Indique uma cidade grande ou uma diferença: <code>/timezone{ $at } São Paulo</code>, <code>/timezone{ $at } UTC-3</code>. Com uma cidade, vale também o horário de verão.
# en 76d28a56
time-zone-unknown = Não conheço nenhum fuso chamado { $name }, então nada mudou.
# en 47353a2b
time-zone-several = Esse nome corresponde a vários fusos horários. Qual é o seu?
# en dd517b88
time-zone-near = Você quis dizer isto?
# en 4ceb2217
setting-time-zone = Fuso horário
