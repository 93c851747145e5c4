# en 19c7b1ab
review-title = <b>مراجعة</b> · { $word }
# en 97943716
review-unknown = هذه الكلمة ليست في قاموسي، فليس عندي أرقام موثوقة عنها.
# en f4af4e80
review-legend = <i>لكل تخمين: عدد كلماتي التي بقيت ممكنة، واحتمال إصابته، وأفضل حرف حينها.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] المهارة: بلغت تخمينات المجموعة { $percent }% من أفضل احتمال متاح.
       *[solo] المهارة: بلغت تخميناتك { $percent }% من أفضل احتمال متاح.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] حالف الحظ المجموعة: زادت إصاباتها على المتوقع بمقدار { $hits }.
       *[solo] حالفك الحظ: زادت إصاباتك على المتوقع بمقدار { $hits }.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] لم يحالف الحظ المجموعة: قلّت إصاباتها عن المتوقع بمقدار { $hits }.
       *[solo] لم يحالفك الحظ: قلّت إصاباتك عن المتوقع بمقدار { $hits }.
    }
# en d813236d
review-luck-even = لم يكن للحظ دور كبير.
# en c01d3faa
review-luck-unfair = لم يكن للحظ أي دور: كنت أراوغ.
# en 1c4ba0b0
column-guess = حرف
# en 42467f2c
column-words = كلمات
# en e5c1467c
column-chance = احتمال
# en 7984f377
column-best = أفضل
# en d12cae85
review-nothing = لا توجد لعبة منتهية فيها تخمينات لأراجعها.
# en 89cb35bc
review-not-now = تأتي المراجعة بعد انتهاء اللعبة.
