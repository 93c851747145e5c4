# en 62deda4b
welcome-private = Este é o <b>Jogo da forca</b>: eu penso em uma palavra, e você descobre letra por letra antes que o desenho fique pronto. Toque em Jogar, ou envie /help para ver todo o resto.
# en cf25867d
welcome-group =
    Oi! Eu jogo <b>forca</b> com o grupo todo: penso em uma palavra, e vocês descobrem em equipe.
    /play{ $at } começa uma palavra, e /party{ $at }, dez contra o relógio.
# en 160d7573
help-private =
    <b>Como jogar</b>
    Toque ou digite uma letra, ou digite a palavra inteira. Cada erro custa uma tentativa.
# en 1d48e85f
help-add-me = Me adicione a um grupo para jogar em turma.
# en 81bfc29f
help-group-only = Estes comandos são para grupos. Os deste chat estão em /help.
# en 61a94a47
help-group =
    <b>Como jogar</b>
    Todo mundo tenta a mesma palavra. Toque em uma letra ou responda ao painel. Cada erro custa uma tentativa.
# en 41f5cbec
language-kept = Aqui vou falar em { $language }, como a primeira pessoa que jogou. Um admin pode mudar isso.
# en f94f71c5
setting-language = Idioma
# en 44ce9575
button-all-commands = Todos os comandos
# en b7620db8
button-daily-word = 📅 Palavra do dia
# en 908c7bb1
button-add-me = 👥 Me adicione a um grupo
# en 5aa35cbb
button-evening = 🌙 Jogar toda noite
