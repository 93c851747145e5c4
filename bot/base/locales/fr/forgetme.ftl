# en e5d911ad
forget-ask = { $name }, j'efface ton nom, tes scores dans tous les chats, tes parties, tes listes et les mots que tu as proposés ? C'est définitif.
# en c1fcf736
forget-done = C'est fait. J'ai effacé tes données.
# en cc6c412c
forget-under-way = J'efface tes données. Je te dirai quand ce sera terminé.
# en da077fc5
forget-failed = Pardon, il y a eu un problème et je n'ai pas effacé toutes tes données. Renvoie /forgetme, s'il te plaît.
# en 096c22b5
forget-cancelled = Rien n'a été effacé.
# en 43fd05af
forget-needs-person = Envoie /forgetme{ $at } en ton nom.
# en 4fc2a4bb
button-forget = Effacer mes données
# en a1d58d86
button-keep = Les garder
