# en 1843d602
settings-title =
    <b>Ajustes</b>
    As mudanças valem a partir do próximo jogo.
# en 69631c66
about-language = O idioma das minhas mensagens e, se você não escolher outro, das palavras.
# en 98b77b49
about-word-language = Só o idioma das palavras, para aprender um. Minhas mensagens não mudam.
# en 7db1b70c
about-clues = Quando a pista aparece. Normalmente vem de graça quando restam duas tentativas, mas nos jogos fáceis e nas suas listas ela aparece desde o início.
# en a3d7e2f0
about-attempts = Com quantos erros se perde o jogo.
# en b4689e84
about-difficulty = Quão difíceis são as palavras. A adaptativa acompanha seus resultados e busca três vitórias a cada quatro.
# en 78a5c030
about-category = O tema das palavras.
# en 70c213b6
about-strict-accents = Se ativado, cada letra acentuada tem seu botão, e a letra sem acento não a revela.
# en a6da0dec
about-starters = Quem pode começar um jogo.
# en 1e666d15
about-typed-guesses = Se desativado, só valem os botões e /guess{ $at }.
# en a7788bbd
about-cool-down = Depois que duas pessoas jogam, quem acabou de errar ou pedir dica espera 5 segundos.
# en 4bd89d3a
about-fair-share = Cada pessoa pode gastar metade das tentativas. Depois espera enquanto houver outras jogando.
# en 6017e435
about-clean-words = Quando ativado, recuso palavras secretas e pistas com ofensas ou palavrões, e não mostro palpites assim.
# en 97de0fec
about-topics = Onde os jogos podem começar. Para escolher um tópico, abra /settings{ $at } nele.
# en 7335e6a8
setting-word-language = Palavras em
# en d88b9d33
setting-clues = Pistas
# en 57422549
setting-attempts = Tentativas
# en 0e59fb33
setting-difficulty = Dificuldade
# en 4ddf22d2
setting-category = Categoria
# en 7f200403
setting-strict-accents = Exigir acentos
# en 3621cc76
setting-starters = Quem começa jogos
# en 5ac60107
setting-typed-guesses = Letras digitadas
# en 752e7383
setting-cool-down = Tempo de espera
# en 05b28e75
setting-fair-share = Divisão justa
# en 5fc0f3d2
setting-clean-words = Sem palavrões
# en 4f42b68f
setting-topics = Tópicos
# en 5d8bb912
settings-saved = Salvo
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Qualquer
        [same] O mesmo
        [on] Sim
        [off] Não
        [everyone] Todo mundo
        [admins] Admins
        [nobody] Ninguém
        [none] Nenhuma
        [all-topics] Todos
        [add-topic] Adicionar este tópico
        [only-topic] Só este tópico
        [remove-topic] Remover este tópico
        [send-list] Enviar uma lista
        [own-list] Uma das minhas listas…
        [remove-list] Remover a lista
        [reset] Sim, apagar as pontuações
        [with-autoplay] Com jogo automático
        [board] Tabuleiros
        [race] Corridas
        [party] Festas
        [table] Tabela do dia
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Palavras
        [rules] Regras
        [conduct] Permissões
        [time] Horários
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] O normal
        [shown] Visíveis
        [late] Perto do fim
        [hint] Por uma tentativa
        [off] Não
       *[other] { $name }
    }
