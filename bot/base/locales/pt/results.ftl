# en 7debec24
about-podium = Depois de uma semana com três jogos ou mais, publico os três melhores na segunda de manhã, sem som.
# en 1dc32345
about-reset = Apagar todas as pontuações deste chat? Não dá para desfazer.
# en f752ae3c
results-title-own = <b>Seus resultados</b>
# en e24c199e
results-title-chat = <b>Placar</b>
# en f9c7b78f
results-title-global = <b>Placar global</b>
# en 32271bba
global-rules = <i>Só mostra quem entra nele. Uma partida vale se tiver palavra do bot, 6 tentativas, nenhum tema escolhido e nenhuma pista desde o início.</i>
# en dc03a0ce
card-caption = Estatísticas de { $name } neste chat
# en dc53fd34
results-empty-chat = Ninguém pontuou ainda. /play{ $at } começa um jogo.
# en 75ba4406
results-empty-last-week = Ninguém pontuou na semana passada.
# en 047d1267
champions-none = Ainda não há campeão. Quem tiver mais pontos no fim da semana usa a 👑.
# en e18d13ef
champion-row = Semana de { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>O pódio da semana passada</b>
# en 4d2d5a5a
podium-new-week = Começou uma nova semana, e a coroa está em jogo.
# en 34307b4b
results-empty-global = Ninguém que se inscreveu tem um jogo que conte neste período.
# en db640f57
results-own =
    Vitórias: { $wins }
    Derrotas: { $losses }
    Aproveitamento: { $rate }%
    Sequência: { $streak } (recorde: { $best })
# en b1cabf86
results-points = Pontos: { $points }
# en f6e389fe
column-points = Pts
# en 89945469
column-wins = V
# en c5f2e31f
column-losses = D
# en a1add7f3
global-joined = Seu nome agora aparece no placar global.
# en 2532ca01
global-joined-unscored = Você se inscreveu. Seu nome vai aparecer quando você terminar um jogo que conte.
# en 365c6b01
global-left = Seu nome está oculto no placar global.
# en 34807555
card-empty = Primeiro termine um jogo aqui.
# en 1e76bfeb
card-games = Jogos
# en 41bcd466
card-rate = Vitórias
# en e4f7cc06
card-points = Pontos
# en 9d7612ea
card-rating = Nível
# en 76e2d989
card-provisional = Nível (provisório)
# en 2bb4201c
card-streak = Sequência
# en 5f2d59b0
card-best = Recorde
# en 3f5221a6
card-misses = Jogos por número de erros
# en a89f3c06
card-lost = Derrotas
# en c5e19f2b
setting-podium = Pódio semanal
# en 801eddd2
setting-reset = Zerar o placar
# en a24139ba
scores-erased = As pontuações foram apagadas.
# en dc199582
scores-being-erased = O placar está sendo apagado. Leva alguns segundos.
# en c207b889
button-global = 🌍 Global
# en 1146aeac
button-chat = Este chat
# en f7995a75
button-global-join = Me incluir
# en 772a3751
button-global-leave = Me ocultar
# en 2450375b
button-card = 📊 Meus números
# en 1930c6b8
period-names =
    { $name ->
        [day] Hoje
        [week] Semana
        [month] Mês
        [all] Geral
        [last-week] Semana passada
        [champions] Campeões
       *[other] { $name }
    }
# en 1a200a74
column-player = Nome
# en ca907297
button-periods = Outros períodos…
