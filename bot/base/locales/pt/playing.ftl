# en ba560b7f
game-goes-on = O jogo continua.
# en 1beb7e33
nothing-to-cancel = Não estou esperando nenhum texto seu, e um botão não faz nada até você tocar nele. Para encerrar um jogo, envie /exit{ $at }.
# en e7ff5214
exit-which = { $name }, você tem uma palavra na fila aqui. O que quer fazer?
# en 4ea7d170
options-unknown = Não tenho a opção { $option }. Use qualquer uma destas depois de /{ $command }{ $at }:
# en 25c3f72b
options-no-level = Esse tema não tem palavras de nível { $level }. Tente outro nível, ou deixe sem.
# en f59a6f2c
options-categories = <b>Categoria:</b> { $choices }
# en 316af2f3
options-difficulties = <b>Dificuldade:</b> { $choices }
# en 669c5802
options-languages = <b>Idioma:</b> { $choices }
# en d044d370
options-variants = <b>Modo:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }, aqui você está no banco, então isso não vale.
# en c639078e
forget-wait = Ainda estou apagando seus dados. Tente de novo em alguns segundos.
# en dd94c546
ask-again = Minha resposta citava alguém que já apagou seus dados. Peça de novo.
# en 6966a57e
no-hints-here = Este modo não tem dicas.
# en e4235bb5
cooling-down = Dê uma chance ao pessoal: espere { $seconds } s.
# en 5acaa59c
share-spent = Você já gastou sua parte das tentativas: deixe esta palavra para os outros enquanto eles jogam.
# en 1d21cd1d
on-the-bench = Um admin colocou você no banco, então por enquanto você não pode jogar no grupo.
# en 9ee1d1d9
thrown-out = Você não está mais nesse grupo.
# en 208efbcc
admins-only = Aqui só admins podem fazer isso.
# en cea63b72
admins-only-there = Só admins daquele grupo podem fazer isso.
# en 95536a15
could-not-check = Não consegui verificar quem é admin. Tente de novo em instantes; ajudaria me tornar admin do grupo.
# en 045838a8
could-not-check-member = Não consegui verificar se você está nesse grupo. Tente de novo em instantes; ajudaria me tornar admin do grupo.
# en 3677231c
members-only = Isso é só para membros do grupo. Se você for admin lá em modo anônimo, me torne admin para eu poder ver você.
# en 0ec7effa
admin-unseen = Não vejo você entre os admins. Se for admin anônimo, me torne admin para eu poder verificar.
# en 41d7e195
cannot-post-there = Não consigo escrever nesse grupo no momento.
# en 5856ab2a
not-in-this-topic = Não jogo neste tópico.
# en 9c02952f
guess-usage = Escreva seu palpite depois do comando: /guess{ $at } e
# en e9132314
use-the-buttons = Admins anônimos e canais podem jogar pelos botões.
# en aa8367b3
no-game = Nenhum jogo em andamento. /play{ $at } começa um.
# en 1ae287a7
no-game-but-aside = Não há jogo em andamento, mas há um de lado: o botão dele, acima, o traz de volta. Ou envie /play.
# en d4a04cec
no-game-but-race = Só há uma corrida, e ela é jogada no privado. A entrada fica no cartão dela, e /race{ $at } stop a encerra.
# en a32ba971
game-is-aside = Esse jogo está de lado. Traga-o de volta primeiro.
# en aca7e89b
already-playing = Já há um jogo em andamento.
# en 3a7e6ea9
exit-not-yours = Só quem começou o jogo, ou quem é admin, pode encerrá-lo. Depois de { $minutes } minutos sem jogadas, qualquer pessoa pode.
# en cf4d34e3
exit-too-soon = Aquele jogo acabou, e outro já começou. Para encerrar este também, espere alguns segundos.
# en 606e0b64
question-first = Primeiro responda à minha pergunta, ou envie /cancel.
# en 4588e69f
question-gone = Essa pergunta foi encerrada, então não fiz nada com isso.
# en 53b592f3
meant-for-last-game = Esse jogo já acabou. Se era para o novo, envie de novo.
# en d615d63c
option-not-here = Este modo não aceita a opção “{ $option }”.
# en a57560fd
button-expired = Esse botão não funciona mais.
# en 55181f51
question-not-yours = Essa pergunta é para outra pessoa.
# en 5f2b078c
word-reported = Valeu. Avisei quem administra este bot sobre esta palavra e sua pista.
# en 51e1c120
word-reported-already = Você já avisou sobre esta palavra.
# en 963dcda6
slow-down = Foi rápido demais e não contou. Espere alguns segundos.
# en 646af49d
button-resume = Continuar
# en dc8a2bd1
button-switch = Desistir e começar o novo
# en 98fa3d66
button-withdraw-word = Retirar minha palavra
# en f135d104
button-end-game = Encerrar o jogo atual
# en 15e15c6d
button-report-word = ⚑ Avisar sobre a palavra
# en 9baa996e
button-report-yes = Sim, avisar
# en b1d1fe15
word-report-ask = Tem algo errado ou impróprio em { $word } ou na pista dela? Eu avisaria quem administra este bot.
# en 59f615d6
word-report-again = Para avisar quem administra este bot sobre esta palavra, toque de novo.
