# en 2d4e17d8
bench-choose = { $term ->
        [hour] एक घंटे के लिए
        [day] एक दिन के लिए
       *[open] एडमिन के वापस बुलाने तक
    } किसे बाहर बिठाऊँ? वे यहाँ न अंदाज़ा लगा सकेंगे, न खेल शुरू कर सकेंगे, न शब्द दे सकेंगे।
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } को एक घंटे के लिए बाहर बिठा दिया।
        [day] { $name } को एक दिन के लिए बाहर बिठा दिया।
       *[open] { $name } को बाहर बिठा दिया, जब तक कोई एडमिन /unbench{ $at } न भेजे।
    }
# en 4265eb39
unbench-choose = किसे फिर से खेलने दूँ?
# en 70cb423b
unbench-done = { $name } को फिर से खेलने की छूट है।
# en ee7fc0ba
unbench-needless = { $name } को बाहर नहीं बिठाया गया है।
# en d976ae73
scores-choose = किसका स्कोर हटाऊँ? हटाने से पहले पूछूँगा।
# en 3ae96f2e
scores-remove-ask = इस चैट में { $name } के सारे पॉइंट, जीतें और खिताब हटा दूँ? ये वापस नहीं आएँगे।
# en 6b0ecdb8
scores-removed = मैंने इस चैट से { $name } का स्कोर हटा दिया है।
# en 418df296
scores-none = इस चैट में { $name } का कोई स्कोर नहीं है।
# en 4d7a0050
bench-needs-person = वह मैसेज किसी बॉट, चैनल या गुमनाम एडमिन का है। खिलाड़ियों के नाम देखने के लिए सिर्फ़ /bench{ $at } भेजें।
# en 602634e7
bench-usage = /bench{ $at } के बाद 1h, 1d या forever लिखें। कुछ न लिखने का मतलब है एक दिन।
# en e39563d2
bench-not-admins = एडमिन को बाहर नहीं बिठा सकते।
# en 196bf0ea
bench-no-players = यहाँ अभी किसी ने नहीं खेला। किसी को बाहर बिठाने के लिए उनके मैसेज के जवाब में /bench{ $at } भेजें।
# en 797b4477
bench-is-empty = कोई बाहर नहीं बैठा है।
# en 10db1eba
button-unbench = वापस बुलाएँ
# en 0535ee68
button-remove-scores = स्कोर हटाएँ…
# en 8b9841af
button-remove-their-scores = हाँ, हटा दें
# en 1b132738
button-bench =
    { $term ->
        [hour] एक घंटा
        [day] एक दिन
       *[open] कोई सीमा नहीं
    }
