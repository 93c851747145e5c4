# en 810dc9fa
mode-lesson = Lição
# en 4a1214f6
learn-which = Qual idioma você quer aprender?
# en eb827b91
learn-level = Por onde começamos?
# en 41651272
level-names =
    { $name ->
        [a1] Estou começando
        [a2] Sei o básico
       *[b1] Eu me viro
    }
# en ef95e2e7
learn-topic = Escolha um tema.
# en 7009d7c5
learn-lesson = Escolha uma lição.
# en 4f184af9
learn-unknown = Não tenho nenhum curso, nível ou tema chamado { $option }.
# en e1062d90
learn-own-language = Esse é o idioma que eu falo com você, então não tenho como traduzir. Dá para mudar o meu idioma em /settings.
# en 8ab63f63
learn-due =
    { $count ->
        [one] Você tem { $count } palavra para revisar.
       *[other] Você tem { $count } palavras para revisar.
    }
# en 82330025
learn-finished = 🏆 Você já viu todas as palavras deste curso. A revisão ajuda a não esquecer.
# en 5c2a7f71
learn-reminder = 🔔 Sua próxima lição está esperando.
# en edaadf28
lesson-how = <i>Olhe bem. Quando você começar, eu escondo as palavras e pergunto cada uma pelo significado.</i>
# en 065897eb
lesson-unfinished = Você está no meio de uma lição.
# en 69f01264
lesson-skipped = Marquei como aprendidas. Vou conferir daqui a um mês.
# en d86331c1
lesson-gone = Essa lição não existe mais. As outras estão em /learn.
# en 85e11f8d
lesson-limit = Você tem { $limit } lições pela metade. Termine uma primeiro.
# en 87a05f20
lesson-synonym = Esse é outro sentido da pista, então não custa nada. Mas estou pensando em outra palavra.
# en 31681bef
lesson-not-that =
    { $count ->
        [one] Não é essa. A minha tem { $count } letra.
       *[other] Não é essa. A minha tem { $count } letras.
    }
# en 4b1b5614
lesson-accents = ✍️ Atenção aos acentos.
# en 68616d6f
lesson-article = ✍️ Atenção ao artigo.
# en 0e345c9f
lesson-summary = Você sabia <b>{ $solved }</b> de { $total }.
# en b9d25287
lesson-not-yet = Estas voltam em breve:
# en 06c569d2
how-to-recall = <i>Digite a palavra inteira, ou soletre com os botões.</i>
# en daf4d3e8
recall-sure = ✅ Você sabia: { $word }.
# en b38a23c6
recall-shaky = 👍 Você chegou lá: { $word }.
# en 04755f14
recall-forgotten = 🔁 Ainda não: { $word }. Essa palavra vai voltar.
# en e5eb860e
recall-passed = Essa palavra vai voltar.
# en bbe6ec1d
progress-known =
    { $count ->
        [0] { $count } palavras aprendidas
        [one] { $count } palavra aprendida
       *[other] { $count } palavras aprendidas
    }
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 { $days } dia
       *[other] 🔥 { $days } dias seguidos
    }
# en 651ae95d
progress-row = { $name }: { $known } de { $total }
# en a8ffe304
card-known = Palavras que sabe
# en cd2f5199
card-days = Dias seguidos
# en 3a7c2dd8
card-due = Para revisar
# en 68cbd7c0
card-by-level = Por nível e tema
# en 0e540994
setting-learning-reminder = Lembrete de estudo
# en 2ba5377f
about-learning-reminder = Nesta hora eu lembro você, sem som, do seu curso, se ainda não estudou no dia. Paro após uma semana sem resposta.
# en 187972f4
tip-learn = 💡 Posso ensinar outro idioma para você, oito palavras por vez: /learn
# en 3487b536
button-start-lesson = ▶ Começar
# en 7e43faa8
button-know-these = Já sei essas
# en 2929b26f
button-pass = 🤷 Não sei
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 Revisar { $count } palavra
       *[other] 🔁 Revisar { $count } palavras
    }
# en c7912b47
button-new-words = ▶ Próxima lição
# en b5fdad25
button-topics = Temas
# en 194cd8b1
button-progress = 📈 Progresso
# en 6a6b83a0
button-picture = Como imagem
# en 5b525536
button-level = Mudar nível
# en 9fff22d4
button-languages = Outros idiomas
