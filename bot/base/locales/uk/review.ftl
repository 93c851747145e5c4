# en 19c7b1ab
review-title = <b>Розбір</b> · { $word }
# en 97943716
review-unknown = Цього слова немає в моєму словнику, тож чесних цифр для нього я не маю.
# en f4af4e80
review-legend = <i>Для кожного ходу: скільки моїх слів іще пасувало, шанс влучити й найкраща на той час літера.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Майстерність: ходи групи мали { $percent }% від найкращого можливого шансу.
       *[solo] Майстерність: твої ходи мали { $percent }% від найкращого можливого шансу.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] Групі щастило: влучань на { $hits } більше, ніж очікувалося.
       *[solo] Тобі щастило: влучань на { $hits } більше, ніж очікувалося.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] Групі не щастило: влучань на { $hits } менше, ніж очікувалося.
       *[solo] Тобі не щастило: влучань на { $hits } менше, ніж очікувалося.
    }
# en d813236d
review-luck-even = Везіння майже нічого не вирішило.
# en c01d3faa
review-luck-unfair = Везіння тут ні до чого: я викручувався.
# en 1c4ba0b0
column-guess = Хід
# en 42467f2c
column-words = Слів
# en e5c1467c
column-chance = Шанс
# en 7984f377
column-best = Краще
# en d12cae85
review-nothing = Немає завершеної гри з ходами, яку можна розібрати.
# en 89cb35bc
review-not-now = Розбір буде доступний після гри.
