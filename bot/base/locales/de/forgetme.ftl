# en e5d911ad
forget-ask = { $name }, soll ich deinen Namen, deine Punkte in allen Chats, deine Spiele, deine Listen und die von dir vorgegebenen Wörter löschen? Das lässt sich nicht rückgängig machen.
# en c1fcf736
forget-done = Erledigt. Ich habe deine Daten gelöscht.
# en cc6c412c
forget-under-way = Ich lösche deine Daten und sage Bescheid, wenn es erledigt ist.
# en da077fc5
forget-failed = Tut mir leid, etwas ist schiefgegangen, und ich habe nicht alle deine Daten gelöscht. Bitte sende noch mal /forgetme.
# en 096c22b5
forget-cancelled = Es wurde nichts gelöscht.
# en 43fd05af
forget-needs-person = Sende /forgetme{ $at } unter deinem Namen.
# en 4fc2a4bb
button-forget = Meine Daten löschen
# en a1d58d86
button-keep = Behalten
