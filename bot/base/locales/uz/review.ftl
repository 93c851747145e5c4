# en 19c7b1ab
review-title = <b>Tahlil</b> · { $word }
# en 97943716
review-unknown = Bu soʻz lugʻatimda yoʻq, shuning uchun u boʻyicha ishonchli raqam bera olmayman.
# en f4af4e80
review-legend = <i>Har bir taxmin uchun: soʻzlarimdan nechtasi hali mos kelgani, topish ehtimoli va oʻsha paytdagi eng yaxshi harf.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Mahorat: guruh eng yaxshi imkoniyatning { $percent } foizidan foydalandi.
       *[solo] Mahorat: eng yaxshi imkoniyatning { $percent } foizidan foydalandingiz.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] Guruhning omadi keldi: toʻgʻri taxminlar kutilganidan { $hits } ta koʻp.
       *[solo] Omadingiz keldi: toʻgʻri taxminlar kutilganidan { $hits } ta koʻp.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] Guruhning omadi kelmadi: toʻgʻri taxminlar kutilganidan { $hits } ta kam.
       *[solo] Omadingiz kelmadi: toʻgʻri taxminlar kutilganidan { $hits } ta kam.
    }
# en d813236d
review-luck-even = Omadning deyarli taʼsiri boʻlmadi.
# en c01d3faa
review-luck-unfair = Omadning aloqasi yoʻq: men chap berib turdim.
# en 1c4ba0b0
column-guess = Harf
# en 42467f2c
column-words = Soʻz
# en e5c1467c
column-chance = Ehtimol
# en 7984f377
column-best = Afzal
# en d12cae85
review-nothing = Tahlil uchun kamida bitta taxmin qilib tugatilgan oʻyin kerak.
# en 89cb35bc
review-not-now = Tahlil oʻyin tugagandan keyin boʻladi.
