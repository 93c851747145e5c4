# en eb1e48c1
mode-practice = Mashq
# en c6b2b31e
alone-summary = { $total } ta soʻzdan <b>{ $solved }</b> tasini topdingiz.
# en f5f7b69f
alone-missed = Topolmaganlaringiz:
# en 26a7c1be
practice-changed = Bu soʻzlarning ayrimlari roʻyxati bilan birga oʻchib ketgan. Qolganlari uchun /practice yuboring.
# en 38cc66ed
practice-empty = Mashq qiladigan soʻz yoʻq. Topolmagan yoki yordam bilan topgan soʻzlaringiz shu yerga tushadi.
# en bbf9d123
practice-next = Hozircha mashq yoʻq. Keyingi soʻz { $when } chiqadi.
# en baaab85f
private-only = Bu buyruq shaxsiy chat uchun. Uni menga oʻsha yerda yuboring.
# en c083fb49
button-continue = ▶ Davom etish
# en a4c66b04
button-retry = ▶ Qayta urinish
