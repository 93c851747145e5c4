toast-fault = Something went wrong. Please try again.
message-fault = Sorry, something went wrong on my side, and that did nothing. Please try again. If it keeps happening, /exit{ $at } clears whatever is stuck here.
damaged-game = A game here was damaged on my side, so I have had to drop it. Sorry! /play{ $at } starts another.
damaged-run = A race or other run of words was damaged on my side, so it is off. Sorry!
damaged-runner = Your part in a race or other run of words was damaged on my side, so you can go no further in it. Sorry! What you had solved still counts.
damaged-settings = Some of this chat's settings were damaged on my side, and are back to their defaults. Sorry! Please look through /settings{ $at }.
damaged-question = I have lost track of what I was asking you. Sorry! Please start again.
banned =
    { $who ->
        [chat] This bot's operator has banned this chat. I will answer nothing but /forgetme{ $at }.
       *[player] This bot's operator has banned you. I will answer nothing but /forgetme{ $at }.
    }
damaged-list = Some words of your list { $name } were damaged on my side, and are gone. Sorry! Send me the list again to put them back.
