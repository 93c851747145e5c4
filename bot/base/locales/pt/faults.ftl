# en eb8149c5
toast-fault = Algo deu errado. Tente de novo.
# en 4d3950a7
message-fault = Desculpe, algo deu errado do meu lado e isso não teve efeito. Tente de novo. Se continuar acontecendo, /exit{ $at } limpa o que estiver travado aqui.
# en ba35e3b6
damaged-game = Um jogo daqui foi corrompido do meu lado, então tive que descartá-lo. Desculpe! Comece outro com /play{ $at }.
# en 6d005507
damaged-run = Uma corrida ou outra série de palavras foi corrompida do meu lado, então está cancelada. Desculpe!
# en 9e0f284a
damaged-runner = Seu progresso em uma corrida ou outra série de palavras foi corrompido do meu lado, então você não pode continuar nela. Desculpe! O que você já resolveu continua valendo.
# en eac27415
damaged-settings = Alguns ajustes deste chat foram corrompidos do meu lado e voltaram ao padrão. Desculpe! Confira em /settings{ $at }.
# en ad998335
damaged-question = Esqueci o que estava perguntando a você. Desculpe! Comece de novo, por favor.
# en 756cfedc
banned =
    { $who ->
        [chat] Quem administra este bot baniu este chat. Só vou responder a /forgetme{ $at }.
       *[player] Quem administra este bot baniu você. Só vou responder a /forgetme{ $at }.
    }
# en 3949e425
damaged-list = Algumas palavras da sua lista { $name } foram corrompidas do meu lado e se perderam. Desculpe! Mande a lista de novo para recuperá-las.
