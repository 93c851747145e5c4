# en eb8149c5
toast-fault = Etwas ist schiefgegangen. Bitte versuch es noch mal.
# en 4d3950a7
message-fault = Tut mir leid, bei mir ist etwas schiefgegangen, deshalb ist nichts passiert. Bitte versuch es noch mal. Kommt das immer wieder vor, räumt /exit{ $at } auf, was hier festhängt.
# en ba35e3b6
damaged-game = Ein Spiel in diesem Chat wurde bei mir beschädigt, deshalb musste ich es verwerfen. Tut mir leid! /play{ $at } startet ein neues.
# en 6d005507
damaged-run = Ein Rennen oder eine andere Wortserie wurde bei mir beschädigt und ist deshalb abgebrochen. Tut mir leid!
# en 9e0f284a
damaged-runner = Dein Spielstand in einem Rennen oder einer anderen Wortserie wurde bei mir beschädigt, deshalb kannst du dort nicht weiterspielen. Tut mir leid! Was du gelöst hast, zählt weiterhin.
# en eac27415
damaged-settings = Einige Einstellungen dieses Chats wurden bei mir beschädigt und stehen wieder auf Standard. Tut mir leid! Bitte prüf sie unter /settings{ $at }.
# en ad998335
damaged-question = Ich weiß nicht mehr, was ich dich gefragt habe. Tut mir leid! Bitte fang noch mal von vorn an.
# en 756cfedc
banned =
    { $who ->
        [chat] Wer diesen Bot betreibt, hat diesen Chat gesperrt. Ich antworte nur noch auf /forgetme{ $at }.
       *[player] Wer diesen Bot betreibt, hat dich gesperrt. Ich antworte nur noch auf /forgetme{ $at }.
    }
# en 3949e425
damaged-list = Einige Wörter deiner Liste { $name } wurden bei mir beschädigt und sind weg. Tut mir leid! Schick mir die Liste noch einmal, um sie zurückzuholen.
