# en 19c7b1ab
review-title = <b>تحلیل</b> · { $word }
# en 97943716
review-unknown = این کلمه در لغت‌نامهٔ من نیست، پس آمار درستی برایش ندارم.
# en f4af4e80
review-legend = <i>برای هر حدس: تعداد کلمه‌هایی که هنوز ممکن بود، احتمال درست بودن حدس، و بهترین حرف در آن لحظه.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] مهارت: احتمال درستی حدس‌های گروه { $percent }% بهترین حالت ممکن بود.
       *[solo] مهارت: احتمال درستی حدس‌هایت { $percent }% بهترین حالت ممکن بود.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] شانس با گروه یار بود: حدس‌های درستش { $hits } تا بیشتر از انتظار بود.
       *[solo] شانس با تو یار بود: حدس‌های درستت { $hits } تا بیشتر از انتظار بود.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] شانس با گروه یار نبود: حدس‌های درستش { $hits } تا کمتر از انتظار بود.
       *[solo] شانس با تو یار نبود: حدس‌های درستت { $hits } تا کمتر از انتظار بود.
    }
# en d813236d
review-luck-even = شانس نقش چندانی نداشت.
# en c01d3faa
review-luck-unfair = شانس نقشی نداشت: من جاخالی می‌دادم.
# en 1c4ba0b0
column-guess = حدس
# en 42467f2c
column-words = کلمه
# en e5c1467c
column-chance = احتمال
# en 7984f377
column-best = بهترین
# en d12cae85
review-nothing = بازی تمام‌شده‌ای نیست که حدسی برای تحلیل داشته باشد.
# en 89cb35bc
review-not-now = تحلیل می‌ماند برای بعد از بازی.
