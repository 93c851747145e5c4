# en 19c7b1ab
review-title = <b>Análise</b> · { $word }
# en 97943716
review-unknown = Essa palavra não está no meu dicionário, então não tenho números confiáveis.
# en f4af4e80
review-legend = <i>Para cada palpite: quantas das minhas palavras ainda serviam, a chance de acerto e a melhor letra naquele momento.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Habilidade: os palpites do grupo tiveram { $percent }% da melhor chance possível.
       *[solo] Habilidade: seus palpites tiveram { $percent }% da melhor chance possível.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] O grupo deu sorte: acertou { $hits } a mais que o esperado.
       *[solo] Você deu sorte: acertou { $hits } a mais que o esperado.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] O grupo deu azar: acertou { $hits } a menos que o esperado.
       *[solo] Você deu azar: acertou { $hits } a menos que o esperado.
    }
# en d813236d
review-luck-even = A sorte pesou pouco.
# en c01d3faa
review-luck-unfair = A sorte não contou: eu estava me esquivando.
# en 1c4ba0b0
column-guess = Vez
# en 42467f2c
column-words = Resta
# en e5c1467c
column-chance = Prob.
# en 7984f377
column-best = Ideal
# en d12cae85
review-nothing = Não há nenhum jogo terminado com palpites para analisar.
# en 89cb35bc
review-not-now = A análise fica para quando o jogo acabar.
