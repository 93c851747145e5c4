# en d1b60e7f
mode-party = 🎉 Fête
# en f73190c6
party-rules = <i>Tout le monde peut jouer. Tes erreurs ne comptent que pour toi : au bout de { $misses }, tu attends le mot suivant. Une lettre rapporte 1 et une erreur coûte 1, mais le mot entier rapporte { $points }, plus 1 par case vide.</i>
# en ae560183
party-waits = ⏱ Le chrono démarre à la première proposition.
# en a5b3d4d1
party-time = ⏱ Il reste moins de { $seconds } s
# en 0cfae14e
party-last-word = Le mot précédent était { $word }.
# en 53de804e
party-last-solved = { $name } a trouvé le mot précédent, { $word }.
# en 8915136e
party-solved = 🎉 { $name } a trouvé ! Le mot était { $word }.
# en 113a77c3
party-time-up = ⌛ Temps écoulé. Le mot était { $word }.
# en 0aa65dd3
party-over = 🏆 <b>Quelle fête !</b>
# en 54ca4630
party-fizzled = <b>Plus personne ne joue : la fête est finie.</b>
# en 6466beb9
party-stopped = <b>La fête a été écourtée. La personne qui l'a arrêtée n'est pas classée.</b>
# en 1d6c581c
party-too-late = Ce mot est passé. C'était { $word }.
# en 7c982a35
party-needs-group = Une fête, ça se fait en groupe. Ajoute-moi à un groupe et envoies-y /party.
# en f760eccc
party-not-yours = Seule la personne qui a lancé la fête, ou un admin, peut l'arrêter.
# en 2ed0cf69
party-sitting-out = Tu n'as plus d'essais pour ce mot. Tu reviens au suivant.
# en dde0dd56
party-ruled-out = Les lettres déjà jouées excluent ce mot, il ne te coûte donc rien.
# en 76c7c384
call = 🎉 C'est la fête dans { $title }. Viens jouer !
# en 9bbbf881
call-last = On ne te voit plus depuis un moment : c'est donc ma dernière invitation. Pour en recevoir à nouveau, touche « Invite-moi » après une fête.
# en ed2ab074
call-stopped = Je ne t'inviterai plus aux fêtes de ce groupe.
# en 5f3d6946
call-limit = Je peux inviter jusqu'à { $members } membres par groupe, et t'inviter dans { $groups } groupes au plus.
# en 86a3111d
calls-on = 🔔 Je t'inviterai ici quand une fête commence, au plus une fois toutes les trois heures. J'arrête après { $limit } invitations sans te voir. Touche un groupe pour arrêter tout de suite.
# en bdfb3cbd
calls-none = Je ne t'invite à aucune fête. Pour que je le fasse, touche « Invite-moi » après une fête dans ton groupe.
# en 235ab23b
autoplay-now-posts-party = C'est chaque fois une fête de dix mots, qui attend la première proposition.
# en 7349cf94
button-party-again = 🎉 Encore une fête
# en ad127920
button-call-me = 🔔 Invite-moi aux fêtes
# en d39e45c5
button-call-stop = Ne plus m'inviter
# en 025607a7
button-go-there = Y aller
