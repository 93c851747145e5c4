# en eb1e48c1
mode-practice = Revisão
# en c6b2b31e
alone-summary = Você resolveu <b>{ $solved }</b> de { $total }.
# en f5f7b69f
alone-missed = Você errou:
# en 26a7c1be
practice-changed = Algumas dessas palavras sumiram com a lista delas. Envie /practice para revisar as outras.
# en 38cc66ed
practice-empty = Não há nada para revisar. Aqui voltam as palavras que você perde ou para as quais pede dica.
# en bbf9d123
practice-next = Nada para agora. Sua próxima palavra volta { $when }.
# en baaab85f
private-only = Esse comando é para o privado comigo. Mande por lá.
# en c083fb49
button-continue = ▶ Continuar
# en a4c66b04
button-retry = ▶ Tentar essas de novo
