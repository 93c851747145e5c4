# en eb1e48c1
mode-practice = Révision
# en c6b2b31e
alone-summary = Tu en as trouvé <b>{ $solved }</b> sur { $total }.
# en f5f7b69f
alone-missed = Tu as manqué :
# en 26a7c1be
practice-changed = Certains de ces mots ont disparu avec leur liste. Envoie /practice pour les autres.
# en 38cc66ed
practice-empty = Il n'y a rien à réviser. Un mot que tu perds, ou pour lequel tu prends un indice, revient ici.
# en bbf9d123
practice-next = Rien à réviser pour l'instant. Ton prochain mot revient { $when }.
# en baaab85f
private-only = Cette commande s'utilise en privé avec moi. Envoie-la-moi là-bas.
# en c083fb49
button-continue = ▶ Continuer
# en a4c66b04
button-retry = ▶ Rejouer ceux-là
