# en 448d1fc6
mode-daily = Palavra do dia
# en d315ded6
daily-streak =
    { $days ->
        [0] Sequência: { $days } dias
        [one] Sequência: { $days } dia
       *[other] Sequência: { $days } dias
    }
# en 5f06220e
daily-done = Você já jogou hoje. A palavra de cada dia chega à meia-noite ({ $zone }).
# en 352d4d6b
daily-one-try = É uma só chance por dia para todos os idiomas, e a de hoje é em { $language }.
# en 178612c4
daily-nobody = Ninguém aqui terminou ainda.
# en 08bf25f9
reminder = 🔔 A palavra do dia espera por você.
# en 33b8c088
reminder-last = Depois de uma semana sem resposta, este é meu último lembrete. /settings os ativa de novo.
# en 3be30ea6
reminder-zone = Estes horários são de { $zone }. /timezone muda isso.
# en 874fe538
about-reminder = Nesta hora eu lembro você, sem som, da palavra do dia, se ainda não jogou. Paro após uma semana sem resposta.
# en cbb987ad
daily-title = Forca do dia { $day }
# en 2127b66e
reminder-on = Vou lembrar você às { $time } ({ $zone }).
# en e4997323
reminder-off = O lembrete está desligado.
# en 929a2067
setting-reminder = Lembrete diário
# en 51aebbc7
button-reminder = 🔔 Lembre-me
# en 3324344f
button-reminder-stop = Parar de lembrar
# en 6c392d17
button-daily = Jogar a palavra do dia
