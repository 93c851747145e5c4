# en eb1e48c1
mode-practice = Εξάσκηση
# en c6b2b31e
alone-summary = Βρήκες <b>{ $solved }</b> από { $total }.
# en f5f7b69f
alone-missed = Σου ξέφυγαν:
# en 26a7c1be
practice-changed = Μερικές από αυτές τις λέξεις χάθηκαν μαζί με τη λίστα τους. Στείλε /practice για τις υπόλοιπες.
# en 38cc66ed
practice-empty = Δεν έχεις κάτι για εξάσκηση. Εδώ ξανάρχεται κάθε λέξη που χάνεις ή που τη βρίσκεις με βοήθεια.
# en bbf9d123
practice-next = Δεν έχεις κάτι για τώρα. Η επόμενη λέξη σου έρχεται { $when }.
# en baaab85f
private-only = Αυτή η εντολή είναι για την ιδιωτική μας συνομιλία. Στείλε την εκεί.
# en c083fb49
button-continue = ▶ Συνέχεια
# en a4c66b04
button-retry = ▶ Αυτές ξανά
