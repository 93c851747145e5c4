# en 7d0a70be
terminal-menu = اكتب "لعب" لبدء لعبة، أو "نتائج" لعرض النتائج، أو "خروج" للخروج:
# en d1ace14e
terminal-unknown = هذا ليس من الخيارات.
# en 6bc6d1c3
terminal-guess = تخمينك (أو "تلميح"):
# en 13ff05fa
terminal-secret = الكلمة السرية (لن تظهر):
# en 91da9dce
terminal-command =
    { $name ->
        [play] لعب
        [results] نتائج
        [exit] خروج
        [hint] تلميح
       *[other] { $name }
    }
