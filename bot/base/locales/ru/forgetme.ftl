# en e5d911ad
forget-ask = { $name }, удалить твоё имя, очки во всех чатах, игры, списки и загаданные тобой слова? Отменить это нельзя.
# en c1fcf736
forget-done = Готово. Твои данные удалены.
# en cc6c412c
forget-under-way = Удаляю твои данные. Напишу, когда закончу.
# en da077fc5
forget-failed = Извини, что-то пошло не так, и удалены не все твои данные. Пожалуйста, отправь /forgetme ещё раз.
# en 096c22b5
forget-cancelled = Ничего не удалено.
# en 43fd05af
forget-needs-person = Отправь /forgetme{ $at } от своего имени.
# en 4fc2a4bb
button-forget = Удалить мои данные
# en a1d58d86
button-keep = Оставить
