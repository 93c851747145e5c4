# en f7314a96
about-autoplay = Eu publico um jogo aqui, sem som: em intervalos das 9:00 às 21:00, ou uma vez por dia. Para outro horário, envie <code>/autoplay{ $at } 18:30</code>.
# en 2e02b585
about-autoplay-posts = Um tabuleiro é uma palavra para o grupo todo, e uma festa são dez contra o relógio. Uma corrida são cinco palavras que cada pessoa joga no privado. A tabela mostra como vocês foram na palavra do dia.
# en 8428ef2b
autoplay-off = O jogo automático está desativado.
# en cf6470f6
autoplay-every =
    { $hours ->
        [one] Jogo automático: um jogo a cada hora, das 9:00 às 21:00 ({ $zone }).
       *[other] Jogo automático: um jogo a cada { $hours } horas, das 9:00 às 21:00 ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Jogo automático: um jogo por dia, às { $time } ({ $zone }).
# en 5ff15254
autoplay-next = O próximo é às { $time }.
# en 9bd70a63
autoplay-options = Palavras usadas: { $options }
# en 9844d8d0
autoplay-elsewhere = Está definido para outro tópico. Escolha de novo para trazê-lo para cá.
# en 3a32d175
autoplay-is-paused = Está parado até alguém jogar.
# en 9827e849
autoplay-is-daily = Ninguém jogou os últimos jogos, então por enquanto publico uma vez por dia, na hora em que vocês mais jogam. Próximo: { $time }. Qualquer jogo traz o ritmo de volta.
# en 1101a84e
autoplay-is-weekly = Ninguém tem jogado, então por enquanto publico uma vez por semana. Próximo: { $time }. Qualquer jogo traz o ritmo de volta.
# en f7431148
autoplay-now-posts-table = A cada vez, publico a tabela da palavra do dia, com um botão para jogar.
# en 61465f75
evening-zone = Que horas são aí? Se o seu horário não aparece, envie /timezone{ $at } com a sua cidade e toque de novo em “Jogar toda noite”.
# en df064fd9
evening-is-on = 🎉 Toda noite, às { $time } ({ $zone }), vou publicar uma festa, sem som, e às segundas, o pódio da semana. Para mudar ou desativar, use /autoplay{ $at }.
# en d89f0c34
autoplay-no-topic = O tópico dele não aceita mais jogos, então não publico nada.
# en a62d26ae
time-zone-is-utc = Para usar o horário local, envie /timezone{ $at }.
# en 298c4b63
autoplay-has-no-words = As palavras do jogo automático não existem mais, então ele foi desativado. Um administrador pode ativá-lo de novo com /autoplay{ $at }.
# en f39173d0
autoplay-usage =
    Posso publicar um jogo a cada 1, 3 ou 6 horas, ou uma vez por dia:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Esse comando é para admins de um grupo. Envie-o lá.
# en 9476ffa2
exit-not-mine = Só um admin pode encerrar um jogo que eu comecei, até que ele seja jogado e fique parado por { $minutes } minutos.
# en 78f545e4
setting-autoplay = Jogo automático
# en 195fcbb6
setting-autoplay-posts = Publica
# en e909afd6
autoplay-choice-every = A cada { $hours } h
