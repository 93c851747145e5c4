# en e5d911ad
forget-ask = { $name }, стерти твоє ім'я, результати в усіх чатах, ігри, списки та загадані тобою слова? Повернути їх буде неможливо.
# en c1fcf736
forget-done = Готово. Я стер твої дані.
# en cc6c412c
forget-under-way = Я стираю твої дані. Напишу, коли закінчу.
# en da077fc5
forget-failed = Вибач, щось пішло не так, і я стер не всі твої дані. Будь ласка, надішли /forgetme ще раз.
# en 096c22b5
forget-cancelled = Нічого не стерто.
# en 43fd05af
forget-needs-person = Надішли /forgetme{ $at } від свого імені.
# en 4fc2a4bb
button-forget = Стерти мої дані
# en a1d58d86
button-keep = Залишити
