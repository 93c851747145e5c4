# en d1b60e7f
mode-party = 🎉 Festa
# en f73190c6
party-rules = <i>Qualquer pessoa pode jogar. Seus erros são só seus: depois de { $misses }, você espera a próxima palavra. Uma letra vale 1 e um erro custa 1, mas a palavra inteira vale { $points }, mais 1 por espaço vazio.</i>
# en ae560183
party-waits = ⏱ O relógio começa no primeiro palpite.
# en a5b3d4d1
party-time = ⏱ Faltam menos de { $seconds } s
# en 0cfae14e
party-last-word = A palavra anterior era { $word }.
# en 53de804e
party-last-solved = { $name } acertou a palavra anterior, { $word }.
# en 8915136e
party-solved = 🎉 { $name } acertou! A palavra era { $word }.
# en 113a77c3
party-time-up = ⌛ Acabou o tempo. A palavra era { $word }.
# en 0aa65dd3
party-over = 🏆 <b>Que festa!</b>
# en 54ca4630
party-fizzled = <b>Ninguém está jogando, então a festa acabou.</b>
# en 6466beb9
party-stopped = <b>A festa foi encerrada mais cedo. Quem encerrou fica fora da classificação.</b>
# en 1d6c581c
party-too-late = Essa palavra já passou. Era { $word }.
# en 7c982a35
party-needs-group = Uma festa precisa de um grupo. Me adicione a um e envie /party lá.
# en f760eccc
party-not-yours = Só quem começou a festa, ou um admin, pode encerrá-la.
# en 2ed0cf69
party-sitting-out = Suas tentativas acabaram, então você fica de fora desta palavra. Na próxima você volta.
# en dde0dd56
party-ruled-out = As letras que já saíram descartam essa palavra, então não custa nada.
# en 76c7c384
call = 🎉 Tem festa em { $title }. Vem jogar!
# en 9bbbf881
call-last = Faz tempo que você não aparece, então esta é a última vez que eu chamo. Para reativar, toque em “Me chame” depois de uma festa.
# en ed2ab074
call-stopped = Não vou mais chamar você para as festas desse grupo.
# en 5f3d6946
call-limit = Posso chamar até { $members } pessoas por grupo, e você para até { $groups } grupos.
# en 86a3111d
calls-on = 🔔 Vou chamar você aqui quando uma festa começar, no máximo uma vez a cada três horas. Paro depois de chamar { $limit } vezes sem você aparecer. Toque em um grupo para parar agora.
# en bdfb3cbd
calls-none = Não estou chamando você para nenhuma festa. Para ativar, toque em “Me chame” depois de uma festa no seu grupo.
# en 235ab23b
autoplay-now-posts-party = A cada vez é uma festa de dez palavras, que espera o primeiro palpite.
# en 7349cf94
button-party-again = 🎉 Outra festa
# en ad127920
button-call-me = 🔔 Me chame para as festas
# en d39e45c5
button-call-stop = Parar de me chamar
# en 025607a7
button-go-there = Ir para a festa
