# en e5d911ad
forget-ask = { $name }, quer que eu apague seu nome, seus pontos em todos os chats, seus jogos, suas listas e as palavras que você propôs? Não dá para desfazer.
# en c1fcf736
forget-done = Pronto. Apaguei seus dados.
# en cc6c412c
forget-under-way = Estou apagando seus dados. Aviso quando terminar.
# en da077fc5
forget-failed = Desculpe, algo deu errado e não apaguei todos os seus dados. Envie /forgetme de novo, por favor.
# en 096c22b5
forget-cancelled = Nada foi apagado.
# en 43fd05af
forget-needs-person = Envie /forgetme{ $at } com a sua conta.
# en 4fc2a4bb
button-forget = Apagar meus dados
# en a1d58d86
button-keep = Manter
