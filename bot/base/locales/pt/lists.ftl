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
# en 3d54d756
list-preview =
    { list-heading } · { $alphabet }
    Nada é salvo até você tocar em “{ button-save }”.
# en 3885087c
list-preview-adding = Para acrescentar a { $name }: { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    } · { $alphabet }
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
# en c328f4e9
list-choose-columns = Qual é a palavra e qual é a dica?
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
lists-how = Para criar uma, mande uma planilha ou um arquivo de texto, ou cole três linhas ou mais: uma palavra em cada, com dica se quiser.
# en 60e2a609
report-which = Qual lista?
# en 7d35d6be
report-title = 📊 Relatório de { $name }
# en b991ec4d
report-empty = Ninguém a jogou ainda.
# en ee0adc69
report-word = { $word } · erros: { $failed } de { $tries }
# en 1d82c520
report-finished = Terminaram ({ $count }): { $names }
# en 701b725b
report-begun = Ainda não ({ $count }): { $names }
# en b0c609e6
report-cut = Um relatório comporta no máximo { $limit } resultados, então faltam alguns jogadores.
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
assumed-every-cell = Supus que cada célula é uma palavra e que nenhuma é dica.
# en 3f7f28aa
assumed-spaces = Supus que os espaços separam as palavras.
# en 181f872e
assumed-hyphen = Supus que o hífen de cada linha separa a palavra da dica.
# en 92250f4f
assumed-columns = Supus que a coluna { $word } tem as palavras e a coluna { $clue }, as dicas.
# en dc6062f2
assumed-first-sheet = Li apenas a primeira aba ({ $name }).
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
# en 92810dd8
button-list-replace = Substituir “{ $name }”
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
button-list-no-clues = { $word } (sem dicas)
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
