# en 064659d1
about-time-zone = روز، هفته و ماه این چت و همین‌طور کلمهٔ روز با آن تنظیم می‌شوند.
# en 7dfd468c
time-zone-is = منطقهٔ زمانی: <b>{ $zone }</b>، که الان آنجا ساعت { $time } است.
# en 5d7d7b82
time-zone-how = نام یک شهر بزرگ یا اختلاف ساعت را بنویس: <code>/timezone{ $at } Tehran</code> یا <code>/timezone{ $at } UTC+2</code>. با نام شهر، ساعت تابستانی هم رعایت می‌شود.
# en 76d28a56
time-zone-unknown = منطقهٔ زمانی‌ای به نام { $name } نمی‌شناسم، پس چیزی تغییر نکرد.
# en 47353a2b
time-zone-several = این نام به چند منطقهٔ زمانی می‌خورد. کدام مال توست؟
# en dd517b88
time-zone-near = منظورت این بود؟
# en 4ceb2217
setting-time-zone = منطقهٔ زمانی
