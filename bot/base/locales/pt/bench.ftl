# en 2d4e17d8
bench-choose = Quem vai para o banco { $term ->
        [hour] por uma hora
        [day] por um dia
       *[open] sem limite
    }? A pessoa não poderá adivinhar, começar nem propor nada aqui.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } está no banco por uma hora.
        [day] { $name } está no banco por um dia.
       *[open] { $name } está no banco até um admin enviar /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = Quem pode voltar a jogar?
# en 70cb423b
unbench-done = { $name } pode voltar a jogar.
# en ee7fc0ba
unbench-needless = { $name } não está no banco.
# en d976ae73
scores-choose = De quem apago os pontos? Antes vou pedir confirmação.
# en 3ae96f2e
scores-remove-ask = Apago todos os pontos, vitórias e títulos de { $name } neste chat? Não dá para desfazer.
# en 6b0ecdb8
scores-removed = Apaguei os pontos de { $name } neste chat.
# en 418df296
scores-none = { $name } não tem pontos neste chat.
# en 4d7a0050
bench-needs-person = Isso veio de um bot, canal ou admin anônimo. Envie só /bench{ $at } para ver a lista de jogadores.
# en 602634e7
bench-usage = Depois de /bench{ $at } aceito 1h, 1d ou forever. Sem nada, é um dia.
# en e39563d2
bench-not-admins = Não dá para pôr um admin no banco.
# en 196bf0ea
bench-no-players = Ninguém jogou aqui ainda. Para pôr alguém no banco, responda à mensagem da pessoa com /bench{ $at }.
# en 797b4477
bench-is-empty = Não há ninguém no banco.
# en 10db1eba
button-unbench = Readmitir
# en 0535ee68
button-remove-scores = Apagar pontos…
# en 8b9841af
button-remove-their-scores = Sim, apagar
# en 1b132738
button-bench =
    { $term ->
        [hour] Uma hora
        [day] Um dia
       *[open] Sem limite
    }
