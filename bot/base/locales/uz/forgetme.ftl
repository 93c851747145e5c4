# en e5d911ad
forget-ask = { $name }, ismingiz, barcha chatlardagi natijalaringiz, oʻyinlaringiz, roʻyxatlaringiz va yashirgan soʻzlaringizni oʻchiraymi? Buni ortga qaytarib boʻlmaydi.
# en c1fcf736
forget-done = Tayyor. Maʼlumotlaringizni oʻchirdim.
# en cc6c412c
forget-under-way = Maʼlumotlaringizni oʻchiryapman, tugagach xabar beraman.
# en da077fc5
forget-failed = Kechirasiz, xatolik yuz berdi va maʼlumotlaringiz toʻliq oʻchmadi. Yana /forgetme yuboring.
# en 096c22b5
forget-cancelled = Hech narsa oʻchirilmadi.
# en 43fd05af
forget-needs-person = /forgetme{ $at } buyrugʻini oʻz nomingizdan yuboring.
# en 4fc2a4bb
button-forget = Ha, oʻchirilsin
# en a1d58d86
button-keep = Qolaversin
