# en 34244685
variant-evil = Malvado
# en 2de8c7f8
category-names =
    { $name ->
        [animals] Animais
        [body] Corpo
        [clothing] Roupas
        [countries] Países
        [food] Comida
        [home] Casa
        [jobs] Profissões
        [music] Música
        [nature] Natureza
        [phrases] Expressões
        [programming] Programação
        [school] Escola
        [sports] Esportes
        [transport] Transporte
        [actions] Ações
        [art] Arte
        [city] Cidade
        [colors] Cores
        [drinks] Bebidas
        [family] Família
        [feelings] Emoções
        [games] Jogos
        [health] Saúde
        [kitchen] Cozinha
        [numbers] Números
        [people] Pessoas
        [plants] Plantas
        [qualities] Qualidades
        [science] Ciência
        [shopping] Compras
        [technology] Tecnologia
        [time] Tempo
        [tools] Ferramentas
        [travel] Viagens
        [weather] Clima
        [work] Trabalho
        [list] Lista
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
        [adaptive] Adaptativa
       *[other] { $name }
    }
