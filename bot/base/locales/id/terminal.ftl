# en 7d0a70be
terminal-menu = Ketik "main" untuk mulai bermain, "hasil" untuk melihat skor, atau "keluar" untuk berhenti:
# en d1ace14e
terminal-unknown = Itu tidak ada di pilihan.
# en 6bc6d1c3
terminal-guess = Tebakanmu (atau "bantuan"):
# en 13ff05fa
terminal-secret = Kata rahasia (tidak akan ditampilkan):
# en 91da9dce
terminal-command =
    { $name ->
        [play] main
        [results] hasil
        [exit] keluar
        [hint] bantuan
       *[other] { $name }
    }
