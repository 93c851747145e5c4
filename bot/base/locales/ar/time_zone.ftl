# en 064659d1
about-time-zone = يتبعها اليوم والأسبوع والشهر في هذه المحادثة، وكذلك كلمة اليوم.
# en 7dfd468c
time-zone-is = المنطقة الزمنية: <b>{ $zone }</b>، والساعة فيها الآن { $time }.
# en 5d7d7b82
time-zone-how = اكتب اسم مدينة كبيرة أو فرق التوقيت: <code>/timezone{ $at } القاهرة</code> أو <code>/timezone{ $at } UTC+3</code>. ومع المدينة أتبع التوقيت الصيفي أيضًا.
# en 76d28a56
time-zone-unknown = لا أعرف منطقة زمنية باسم { $name }، فلم يتغير شيء.
# en 47353a2b
time-zone-several = هذا الاسم يناسب أكثر من منطقة زمنية. أيها منطقتك؟
# en dd517b88
time-zone-near = هل تقصد هذه؟
# en 4ceb2217
setting-time-zone = المنطقة الزمنية
