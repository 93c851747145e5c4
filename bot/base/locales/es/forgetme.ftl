# en e5d911ad
forget-ask = { $name }, ¿borro tu nombre, tus puntos en todos los chats, tus partidas, tus listas y las palabras que has propuesto? No se puede deshacer.
# en c1fcf736
forget-done = Hecho. He borrado tus datos.
# en cc6c412c
forget-under-way = Estoy borrando tus datos. Te avisaré cuando termine.
# en da077fc5
forget-failed = Lo siento, algo salió mal y no he borrado todos tus datos. Envía /forgetme otra vez, por favor.
# en 096c22b5
forget-cancelled = No se ha borrado nada.
# en 43fd05af
forget-needs-person = Envía /forgetme{ $at } con tu cuenta.
# en 4fc2a4bb
button-forget = Borrar mis datos
# en a1d58d86
button-keep = Conservarlos
