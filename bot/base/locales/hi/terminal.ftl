# en 7d0a70be
terminal-menu = खेलने के लिए "खेल", स्कोर देखने के लिए "स्कोर", या बाहर जाने के लिए "बंद" लिखें:
# en d1ace14e
terminal-unknown = ऐसा कोई ऑप्शन नहीं है।
# en 6bc6d1c3
terminal-guess = आपका अंदाज़ा (या "हिंट"):
# en 13ff05fa
terminal-secret = सीक्रेट शब्द (यह दिखेगा नहीं):
# en 91da9dce
terminal-command =
    { $name ->
        [play] खेल
        [results] स्कोर
        [exit] बंद
        [hint] हिंट
       *[other] { $name }
    }
