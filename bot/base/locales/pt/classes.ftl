# en 2177ea9b
class-how = Para criar uma turma, envie o nome dela: <code>/class 7B</code>. Você recebe um link para a turma e pode passar tarefas das suas /lists ou dos meus cursos. Estudantes entram pelo link de quem dá a aula.
# en 51e4e02b
class-yours = <b>Suas turmas</b>
# en 71fcb8c2
class-size =
    { $count ->
        [0] { $count } estudantes
        [one] { $count } estudante
       *[other] { $count } estudantes
    }
# en 577baa70
class-link =
    Cada estudante entra uma vez só, por este link:
    { $link }
# en d17ededc
class-link-is-closed = O link está fechado, então ninguém mais pode entrar.
# en 32cc2e42
class-is-archived = Esta turma está arquivada. As notas ficam, mas ninguém pode entrar nem fazer tarefas.
# en 8034ccc9
class-kept = Guardo cada tarefa e suas notas por um ano depois do prazo. Uma turma que fica um ano sem tarefas é apagada.
# en f81cf64c
class-gone = Você não tem mais essa turma. As suas estão em /class.
# en 9fe1ff7d
class-limit = Você dá aula para { $limit } turmas, que é o limite. Apague uma primeiro.
# en 0b8f7b9c
class-renew-ask = Criar um link novo? O antigo vai parar de funcionar. Quem está na turma continua, e quem você removeu pode entrar pelo novo.
# en e8735841
class-delete-ask = Apagar esta turma, com todas as tarefas e notas, para docentes e estudantes? Não dá para desfazer.
# en c806c65e
class-deleted = A turma foi apagada.
# en 80323eb6
class-teachers-link =
    Envie este link para quem vai dar aula com você, e para mais ninguém. Quem abrir primeiro vê todos os nomes e notas e pode fazer tudo o que você faz. Ele vale por uma semana.
    { $link }
# en a294e6a1
class-new-teacher = Agora { $name } dá aula para esta turma com você.
# en 9bd5b38a
class-not-for-pupils = Esse link é para docentes, e você já foi estudante dessa turma.
# en 63137a66
class-link-closed = Esse link de turma não funciona mais. Peça um novo a quem dá a aula.
# en 880f5bd2
class-full = Essa turma está cheia: tem { $limit } estudantes. Já avisei quem dá a aula.
# en a6c9ec8c
class-full-teacher = Alguém não conseguiu entrar porque a turma tem { $limit } estudantes, que é o limite. Remova alguém ou crie outra turma.
# en 2ee04c42
class-too-many = Você está em { $limit } turmas, que é o limite. Saia de uma primeiro, em /class.
# en aad0cb49
class-too-many-teacher = Alguém não conseguiu entrar porque já está em { $limit } turmas. Essa pessoa precisa sair de uma primeiro.
# en 336f6e95
class-joined =
    🏫 Você entrou em { $name }. Docente: { $teachers }.
    Quem dá a aula vê seu nome e suas tarefas, mas nada mais do que você joga. O resto da turma não vê nada disso. Vou mandar as tarefas novas aqui; em /class você pode vê-las, silenciar a turma ou sair.
# en 2ee44bbb
class-muted = Não vou mandar nada desta turma. As tarefas continuam em /class.
# en 66b2134b
class-unmuted = Vou voltar a avisar das tarefas novas.
# en 9dc591ca
class-leave-ask = Sair de { $name }? Quem dá a aula fica com suas notas por 90 dias, e elas continuam suas se você voltar.
# en 91efffc1
class-left = Você saiu de { $name }.
# en 56d94e3e
class-removed = Quem dá a aula tirou você de { $name }.
# en 1f918de5
pupils-how = Toque em uma pessoa para pôr o nome real dela ou para removê-la.
# en f9cb69d6
pupil-name-ask = Me mande o nome real de { $title }, com até 40 letras.
# en 54005bca
pupil-name-timed-out = Parei de esperar o nome.
# en f6e3bdd6
pupil-remove-ask = Remover esta pessoa e apagar as notas dela? Ela só poderá voltar quando você renovar o link.
# en b6df9dc5
teacher-remove-ask = Remover esta pessoa como docente? Ela não verá mais a turma.
# en e6c59d72
pupil-gone = Essa pessoa não está mais nesta turma.
# en 99e592d4
assign-which-class = Para qual turma?
# en 12836420
assign-what = Qual vai ser a tarefa? Escolha uma lista, ou um idioma para usar as palavras do curso dele.
# en 4c4e3bed
assign-words =
    { $count ->
        [one] { $name } · { $count } palavra
       *[other] { $name } · { $count } palavras
    }
# en 3113be20
assign-part = São { $total } palavras, e em uma tarefa cabem { $limit }. Passe de novo para usar as próximas.
# en 3f471af7
assign-rules = Tentativas: { $attempts }. Pistas: { $clues }. As tarefas novas seguem seus ajustes em /settings.
# en c43e1a06
assign-day = <b>Entrega até o fim de qual dia?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Ou escolha só uma lição deste tema, abaixo dos dias.
# en b7acb515
assign-day-gone = Esse dia já passou. Escolha de novo, em /class.
# en 44d68170
assign-limit = Em uma turma cabem { $limit } tarefas. Baixe o diário de notas e retire algumas antigas.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Tarefa passada. Cada estudante recebe ao entrar.
       *[other] ✅ Tarefa passada. Estou avisando a turma.
    }
# en 70ef4e86
mode-homework = Tarefa
# en b284b04b
homework-line =
    { $count ->
        [one] 📝 { $name } · { $count } palavra · até { $day }
       *[other] 📝 { $name } · { $count } palavras · até { $day }
    }
# en bdf1aab8
homework-again = { $name } (as mais difíceis)
# en 48d1485b
homework-new = Tarefa nova. A primeira vez é a que vale nota.
# en 15902463
homework-moved = O prazo mudou.
# en c6ce8ad2
homework-withdrawn = Esta tarefa foi retirada.
# en 7c8d3c66
homework-reminder = Esta tarefa é para amanhã.
# en 02145171
homework-study = <a href="{ $link }">Veja as palavras primeiro</a>
# en 9f07a6bb
homework-nothing = Nada para fazer por enquanto.
# en c76fc0ff
homework-none = Esta turma ainda não teve tarefas.
# en 6aeda89b
homework-gone = Essa tarefa não está mais aberta.
# en bc26af2d
homework-not-yours = Essa tarefa não é para você, ou deixou de ser. As suas estão em /class.
# en 8a59c579
homework-handed-in = Essa é a sua nota, e ela já foi entregue. Se fizer de novo, é só revisão.
# en f970a6c6
homework-handed-in-late = Essa é a sua nota, e ela já foi entregue, marcada com atraso. Se fizer de novo, é só revisão.
# en e848ace6
homework-finished = Terminaram: { $count } de { $total }
# en eb58f9b8
homework-withdraw-ask = Retirar esta tarefa? Vou apagar as notas dela e avisar quem ainda não terminou.
# en 776456a4
mark-begun = começou
# en b005bbb7
mark-not-begun = não começou
# en ea894756
mark-late = com atraso
# en 71e456c2
mark-second-try = segunda vez
# en ff57a36a
mark-practised = 🔁 revisou
# en 48cdf274
mark-not-reachable = 🚫 não recebe mensagens
# en b5880b4b
mark-left = saiu da turma
# en d134f93c
book-marks = Notas
# en 0a41558c
book-words = Palavras
# en e964cdbc
book-mark-labels = Estudante, Prazo, Palavras, Total, Máximo, %, Atrasos, Observação
# en 55132cbd
book-word-columns = Palavra, Dica, Tarefa, Erraram, Jogaram
# en a2c22d5c
forget-classes =
    { $count ->
        [one] Isso também apaga { $count } turma em que só você dá aula, com as tarefas e todas as notas.
       *[other] Isso também apaga { $count } turmas em que só você dá aula, com as tarefas e todas as notas.
    }
# en 20a524dd
forget-homework = Nas turmas em que outra pessoa também dá aula, as tarefas das suas listas são encerradas, e as notas ficam.
# en ffdbff4c
button-assign = 📝 Passar tarefa
# en 829a0d8d
button-assign-again = 📝 Passar essas de novo
# en d93551f1
button-results = 📊 Resultados
# en 2ea50b8d
button-pupils = Estudantes
# en da30a2d4
button-mark-book = Diário de notas
# en 3aa5e3f5
button-today = Hoje
# en 1c389d52
button-tomorrow = Amanhã
# en 24fd74f3
button-earlier = ‹ Anterior
# en d68e3d6a
button-later = Seguinte ›
# en 20e8271c
button-move-day = Mudar prazo
# en 6efee060
button-withdraw-homework = Retirar
# en 3c1ae01f
button-homework = ▶ Fazer agora
# en 1f1fc062
button-close-link = Fechar o link
# en a2f45230
button-open-link = Reabrir o link
# en 997fd75b
button-renew-link = Renovar o link
# en 6728e836
button-add-teacher = Adicionar docente
# en 7d1e3022
button-archive = Arquivar
# en f98452b7
button-unarchive = Desarquivar
# en f05fd9b3
button-delete-class = Apagar
# en ba0988ae
button-real-name = Nome real
# en abeda2c7
button-remove-member = Remover
# en 826cdbe7
button-mute = 🔕 Silenciar
# en f99b00d4
button-unmute = 🔔 Ativar avisos
