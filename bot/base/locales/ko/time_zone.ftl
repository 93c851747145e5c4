# en 064659d1
about-time-zone = 이 대화방의 하루, 한 주, 한 달과 오늘의 단어가 이 시간대를 따라요.
# en 7dfd468c
time-zone-is = 시간대: <b>{ $zone }</b>, 현재 시각 { $time }
# en 5d7d7b82
time-zone-how = 큰 도시 이름이나 시차를 쓰세요: <code>/timezone{ $at } 서울</code>, <code>/timezone{ $at } UTC+9</code>. 도시로 정하면 서머 타임도 반영돼요.
# en 76d28a56
time-zone-unknown = { $name } 시간대를 찾지 못해서 그대로 뒀어요.
# en 47353a2b
time-zone-several = 그 이름에 맞는 시간대가 여러 개예요. 어느 것인가요?
# en dd517b88
time-zone-near = 혹시 이것인가요?
# en 4ceb2217
setting-time-zone = 시간대
