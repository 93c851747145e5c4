# en e5d911ad
forget-ask = { $name }، نامت، امتیازهایت در همهٔ چت‌ها، بازی‌هایت، فهرست‌هایت و کلمه‌هایی را که گذاشته‌ای پاک کنم؟ این کار برگشت ندارد.
# en c1fcf736
forget-done = انجام شد. اطلاعاتت را پاک کردم.
# en cc6c412c
forget-under-way = دارم اطلاعاتت را پاک می‌کنم. تمام که شد خبر می‌دهم.
# en da077fc5
forget-failed = ببخشید، مشکلی پیش آمد و همهٔ اطلاعاتت پاک نشد. لطفاً دوباره /forgetme را بفرست.
# en 096c22b5
forget-cancelled = چیزی پاک نشد.
# en 43fd05af
forget-needs-person = دستور /forgetme{ $at } را با حساب خودت بفرست.
# en 4fc2a4bb
button-forget = اطلاعاتم را پاک کن
# en a1d58d86
button-keep = نگه دار
