# en e788e938
mode-study = Lista
# en ece61d29
about-list = Escolha a lista usada por /play{ $at } lista, ou me mande uma nova no privado.
# en 12fe586d
list-ask =
    Me mande a lista para { $title }: uma palavra ou expressão por linha e, se quiser, uma pista depois de um ponto e vírgula.

    <i>vulcão; Montanha que entra em erupção
    deserto; Terra muito seca</i>

    Se for longa, envie um arquivo de texto ou CSV de até 1 MB e 20.000 itens.
# en 42247d63
list-waiting = Estou esperando a lista de palavras para { $title }. Mande como texto ou arquivo e salve, ou envie /cancel.
# en 36b63b1d
list-not-saved-yet = Nada é salvo até você tocar em “{ button-save }”.
# en 3a4b3edc
list-preview-adding = Para acrescentar a { $name }: { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }
# en 5ff54e28
list-heading = 📚 { $name } · { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }
# en 2b03b9d8
list-save-first = Toque em “{ button-save }” embaixo da lista, ou envie /cancel.
# en c48adf0f
list-remove-ask =
    { $count ->
        [one] Remover a lista deste chat, com { $count } palavra? Não dá para recuperar.
       *[other] Remover a lista deste chat, com { $count } palavras? Não dá para recuperar.
    }
# en 670b5db3
list-empty = Não achei nenhuma palavra que dê para jogar.
# en 4dc7f60d
list-not-fetched = Não consegui baixar esse arquivo.
# en 0c72220a
list-unchanged = Nada mudou. Mande outra lista, ou /cancel.
# en 5c22dcb5
list-more-notes = … e mais { $count }.
# en 041127cc
list-timed-out = Parei de esperar a sua lista e não salvei nada. Mande de novo quando quiser.
# en bbff1289
list-withdrawn = { $name }, cancelei seu pedido para enviar uma lista de palavras.
# en fa584029
list-choose-columns = Como a lista deve começar? Cada botão mostra uma palavra e depois a pista dela.
# en b4fc7ba5
list-alphabets-fit = As letras cabem em vários alfabetos. Eu usaria { $alphabet }; os outros estão em “{ button-list-alphabet }”: { $others }
# en b710fc7d
list-choose-alphabet = Com qual alfabeto ela deve ser jogada?
# en 837274d6
list-saved = Salva: { list-heading }
# en 11886cf6
list-link =
    Quem tiver este link pode jogá-la inteira, e /report mostra como foi:
    { $link }
# en a5250bb1
list-link-closed = O link dela está fechado.
# en 3679a8b5
list-how = /lists tem todas as suas listas. Para usar esta em um grupo, escolha “{ setting-list }” no /settings do grupo.
# en 8eb6c35c
list-in-group = Agora é a lista atual de { $title }. /lists tem todas as suas listas.
# en ecf7056a
list-attached = 📚 { $name } agora é a lista deste chat: /play{ $at } lista. O dono dela vê quem errou cada palavra.
# en 8a40e2e2
list-detach-ask = Tirar { $name } ({ $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }) deste chat? O dono continua com ela.
# en b5fdd927
list-delete-ask =
    { list-heading }
    Apagar, com o link e os resultados, aqui e em todos os grupos? Não dá para desfazer.
# en 7e4cdfeb
list-which = Qual lista? Ponha o nome dela depois da palavra “lista”:
# en 4468b8cc
list-ended = 📚 Essa era a última palavra da lista. O próximo jogo a recomeça.
# en e5880dfa
list-owner-sees = O dono da lista vê o seu nome e os seus resultados. /forgetme os apaga.
# en 401294b9
list-full = { $name }, { $list } já registrou { $limit } pessoas, que é o limite. Você pode jogar, mas quem criou a lista não verá os seus resultados.
# en 80d86f23
list-name-ask = Mande o novo nome de { $title }.
# en 4453e866
list-name-waiting = Estou esperando o novo nome de { $title }. Mande como texto, ou envie /cancel.
# en 1bbf30c2
list-name-timed-out = Parei de esperar o novo nome da lista.
# en 87dfb7f6
lists-title = <b>Suas listas</b>
# en b94c3d27
lists-none = Você ainda não tem nenhuma lista.
# en 989fe331
lists-how = Para criar uma, mande uma planilha ou um arquivo de texto, ou cole três linhas ou mais: uma palavra em cada, com pista se quiser.
# en 60e2a609
report-which = Qual lista?
# en 7d35d6be
report-title = 📊 Relatório de { $name }
# en b991ec4d
report-empty = Ninguém a jogou ainda.
# en f101d266
report-word =
    { $failed ->
        [one] { $word } · { $failed } de { $count } errou
       *[other] { $word } · { $failed } de { $count } erraram
    }
# en 1d82c520
report-finished = Terminaram ({ $count }): { $names }
# en 701b725b
report-begun = Ainda não ({ $count }): { $names }
# en 8758f814
report-cut = O arquivo comporta no máximo { $limit } resultados, então alguns jogadores ficam fora dele.
# en a1f49763
report-full = Esta lista já registrou { $limit } pessoas, que é o limite. Quem chegar agora fica de fora e recebe um aviso. Para essas pessoas, salve-a outra vez como uma lista nova.
# en 2a45267b
report-columns = Nome, Palavra, Jogos, Erros, Dicas
# en 9decf3c3
list-not-text = Isso não é um arquivo de texto nem uma planilha que eu consiga ler. Salve como .xlsx, CSV ou texto simples.
# en 5890f0a7
list-unknown-format = Isso é uma página da web, XML ou dados que não sei ler como lista. Salve como .xlsx, CSV ou texto simples.
# en d86c952f
list-unpacks-too-big = Essa planilha passa de { $megabytes } MB descompactada ou de um milhão de células. Copie as palavras para uma nova.
# en dbbe044d
list-too-big = Esse arquivo passa do limite de { $megabytes } MB.
# en 1addeca5
list-too-long = Essa lista passa do limite de { $limit } itens.
# en 2fdc826a
line-is-heading = Parece um cabeçalho.
# en cd361b96
line-in-other-alphabet = Não cabe no alfabeto da lista e é jogada com outro ({ $language }).
# en cfa624fb
line-is-duplicate = Repete a linha { $line }.
# en 420ffba6
line-skipped = Linha { $line } ignorada: { $why }
# en 26b6770d
line-taken = Linha { $line } aceita: { $why }
# en 5d074707
line-without-clue = Linha { $line } guardada sem a pista: { $why }
# en 5e57d22e
assumed-encoding = Supus que o arquivo está em { $name }. Se os acentos estiverem errados, salve como UTF-8.
# en 55071727
assumed-every-cell = Supus que cada célula é uma palavra e que nenhuma é pista.
# en 92250f4f
assumed-columns = Supus que a coluna { $word } tem as palavras e a coluna { $clue }, as pistas.
# en 38b5fc6b
assumed-not-chinese = Não dá para adivinhar caracteres chineses letra por letra, então peguei as palavras de outra coluna. Você pode trocá-la em “{ button-list-columns }”.
# en 7c636d8f
assumed-sheet = Li a aba “{ $name }”.
# en 2588e1be
list-sheet-unread = Não consegui ler a aba “{ $name }”. { $why }
# en 56575978
lists-busy = Ainda estou lendo outra lista, então não peguei esta. Envie de novo daqui a um minuto.
# en 669e7bf4
lists-in-a-group = As listas são criadas no privado comigo. Um admin escolhe a deste chat em “{ setting-list }”, no /settings{ $at }.
# en fb7ac446
list-none-here = Não há essa lista aqui. Mande uma no privado ou escolha “{ setting-list }” em /settings{ $at }.
# en 6984b1bd
list-limit = Você tem { $limit } listas, que é o limite. Apague uma em /lists e depois salve esta.
# en b02f9cd3
list-paste-too-long = Esse texto passa do limite de { $limit } caracteres. Mande como arquivo.
# en edf2c0c8
list-superseded = Uma lista mais nova tomou o lugar dessa. Use os botões dela.
# en 5dc6a340
list-gone = Essa lista não existe mais.
# en 6b24a0f2
list-closed = O dono dessa lista fechou o link dela.
# en 24c37c7d
list-deleted = A lista foi apagada.
# en 65e3a382
setting-list = Lista própria
# en 612678f0
see-below = Veja minha mensagem abaixo.
# en 9d6326b0
button-back = ‹ Voltar
# en 1a743e3c
button-save = Salvar
# en eacf4662
button-list-update = Atualizar { $name }
# en 16489ce8
button-list-other = De outro jeito…
# en 2e820605
button-list-edit = ✏️ Editar palavras
# en 84597250
button-undo = ↩ Desfazer
# en ad30d6d0
button-list-swap = ⇄ Inverter
# en c1731eb8
button-list-columns = Colunas…
# en 01385709
button-list-alphabet = Alfabeto…
# en 37515f34
button-list-notes = Linhas ignoradas
# en d080ce4e
button-list-every-cell = Cada célula é uma palavra
# en 087e6aa2
button-list-no-clues = { $word } (sem pistas)
# en 0902666c
button-list-report = Relatório
# en 3f716b40
button-list-action =
    { $name ->
        [add] Adicionar palavras
        [rename] Renomear
        [download] Baixar
        [close] Fechar o link
        [open] Abrir o link
        [delete] Apagar
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Mudar palavra
        [remove] Remover palavra
        [clue] Adicionar pista
        [reclue] Mudar pista
        [unclue] Remover pista
       *[other] { $name }
    }
# en 464dc721
list-doubt = Dá para ler esta lista de mais de um jeito. Qual é o certo? Cada botão mostra uma palavra e depois a pista dela.
# en 202f9a53
list-bad-date = A célula { $cell } tem uma data fora do intervalo válido. Corrija ou formate como texto.
# en 5c1d6be8
list-no-such-part = A lista não tem essa aba, linha ou coluna.
# en b2c8e8b8
line-is-no-entry = Não é um item da lista.
# en e400c124
line-is-hidden = Está oculta na planilha.
# en c6cbd24b
line-has-alternatives = Tem mais de uma opção, e fiquei com a primeira.
# en b7603153
line-and-more = (E mais { $count } assim.)
# en e9eec80c
list-is-like = Parece uma nova versão da sua lista { $name }. Atualizá-la mantém o link e os resultados; “{ button-save }” cria outra lista.
# en e4dbfe51
list-is-same = Sua lista { $name } já tem exatamente essas palavras.
# en 66feaf53
list-look-again = Essa lista mudou nesse meio-tempo. Confira de novo.
# en a01bba74
list-removal-ask =
    { $count ->
        [one] Isso remove { $count } palavra da lista. Continuar?
       *[other] Isso remove { $count } palavras da lista. Continuar?
    }
# en 40c64f43
list-saved-already = Já está salva.
# en b1c52520
list-no-change = Nada mudou.
# en e2aac577
list-undo-late = Essa não é mais a última alteração, então não a desfiz.
# en 26886e55
list-last-word = Uma lista precisa de pelo menos uma palavra. Se não a quiser mais, apague a lista.
# en a9fa92e6
list-worn-out = Uma lista pode ter { $limit } palavras ao todo, contando as removidas. Salve estas como uma lista nova.
# en 255a43c7
list-tap-a-word = Toque em uma palavra para mudá-la ou removê-la.
# en c9fde244
words-changed =
    { $count ->
        [one] { $count } alterada
       *[other] { $count } alteradas
    }
# en c9db6549
words-added =
    { $count ->
        [one] { $count } adicionada
       *[other] { $count } adicionadas
    }
# en 27bf9ef6
words-removed =
    { $count ->
        [one] { $count } removida
       *[other] { $count } removidas
    }
# en 83750941
word-ask = Mande a grafia certa de { $title }. Os resultados dela são mantidos.
# en 989f2cc0
word-waiting = Estou esperando a grafia certa de { $title }. Mande como texto, ou envie /cancel.
# en d977dc37
word-clue-ask = Mande a pista para { $title }.
# en 87498245
word-clue-waiting = Estou esperando a pista para { $title }. Mande como texto, ou envie /cancel.
# en e46b03a3
word-timed-out = Parei de esperar, e a palavra ficou como estava.
# en 1916eed2
word-is-there = A lista já tem essa palavra.
# en 3fbbaf5d
word-gone = Essa palavra não está mais na lista.
# en 583d251c
word-remove-ask = Remover { $word }? Ela também sai do relatório e da revisão de todo mundo.
# en 5368c08f
word-mended = ✏️ O dono da lista corrigiu esta palavra, então ela recomeça.
# en f1fae65d
words-alphabet = alfabeto: { $name }
# en e899c09d
word-loses-clue = { $word } fica sem pista
# en ebf4937e
list-has-them = A lista já tem todas essas palavras.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] { $count } palavra não tem pista, então fica com a minha.
       *[other] { $count } palavras não têm pista, então ficam com as minhas.
    }
# en ba94fd69
list-translated = Traduções ({ $language }) como pistas: { $count } de { $total }.
# en 6d5a1f1f
list-translate-into = Em qual idioma você quer as pistas?
# en 11646f5f
button-list-translate = Traduções como pistas
# en e983a469
button-list-translate-other = Traduzir para outro idioma
# en 25615507
button-list-no-borrow = Deixar sem pistas
# en 8eaf1244
button-list-borrow = Adicionar as pistas do bot
