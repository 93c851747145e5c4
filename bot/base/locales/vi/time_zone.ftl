# en 064659d1
about-time-zone = Ngày, tuần, tháng ở đây và cả từ của ngày đều tính theo múi giờ này.
# en 7dfd468c
time-zone-is = Múi giờ: <b>{ $zone }</b>, bây giờ là { $time }.
# en 5d7d7b82
time-zone-how = Hãy ghi tên thành phố lớn hoặc độ lệch giờ: <code>/timezone{ $at } Bangkok</code>, <code>/timezone{ $at } UTC+7</code>. Chọn thành phố thì giờ mùa hè cũng được tính.
# en 76d28a56
time-zone-unknown = Mình không biết múi giờ nào tên là { $name }, nên chưa đổi gì.
# en 47353a2b
time-zone-several = Tên đó ứng với vài múi giờ. Bạn ở múi giờ nào?
# en dd517b88
time-zone-near = Có phải ý bạn là múi giờ này?
# en 4ceb2217
setting-time-zone = Múi giờ
