# en 19c7b1ab
review-title = <b>Разбор</b> · { $word }
# en 97943716
review-unknown = Этого слова нет в моём словаре, поэтому честных цифр для него у меня нет.
# en f4af4e80
review-legend = <i>Для каждого хода: сколько моих слов ещё подходило, шанс попадания и лучшая буква в тот момент.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Мастерство: ходы группы давали { $percent }% от лучшего возможного шанса.
       *[solo] Мастерство: твои ходы давали { $percent }% от лучшего возможного шанса.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] Группе везло: попаданий на { $hits } больше ожидаемого.
       *[solo] Тебе везло: попаданий на { $hits } больше ожидаемого.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] Группе не везло: попаданий на { $hits } меньше ожидаемого.
       *[solo] Тебе не везло: попаданий на { $hits } меньше ожидаемого.
    }
# en d813236d
review-luck-even = Удача почти не повлияла.
# en c01d3faa
review-luck-unfair = Удача ни при чём: в этом режиме я уворачиваюсь.
# en 1c4ba0b0
column-guess = Ход
# en 42467f2c
column-words = Слов
# en e5c1467c
column-chance = Шанс
# en 7984f377
column-best = Совет
# en d12cae85
review-nothing = Нет законченной игры с ходами для разбора.
# en 89cb35bc
review-not-now = Разбор будет доступен после игры.
