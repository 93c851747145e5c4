# en 7f7eef92
mode-classic = शब्द बूझें
# en 829f3a21
mode-evil = 😈 शैतान
# en 520a01ab
evil-warning = मैंने कोई शब्द पक्का नहीं किया है। हर अंदाज़े के बाद मैं ऐसी चाल चलता हूँ कि बोर्ड से मेल खाने वाले ज़्यादा से ज़्यादा शब्द बचे रहें।
# en 7fa547e7
board-letters = { $count } अक्षर
# en a08a5395
board-setter = { $name } का दिया शब्द
# en 81794944
board-list = लिस्ट: { $name }
# en 4a286fcb
board-clue = सुराग: { $clue }
# en 33fe90d9
look-it-up = विक्षनरी पर मतलब देखें
# en 96dd4f92
how-to-private = <i>कोई अक्षर दबाएँ या लिखें, या पूरा शब्द लिख दें।</i>
# en a1a51026
how-to-group = <i>कोई अक्षर दबाएँ या लिखें। शब्द पता है? इस बोर्ड के जवाब में लिखें।</i>
# en 128b8b37
how-to-privacy = <i>कोई अक्षर दबाएँ, इस बोर्ड के जवाब में लिखें, या भेजें</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } से चूक हुई: { $guess }
        [1] { $name } ने ढूँढा: { $guess }
       *[other] { $name } ने ढूँढा: { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>कोई अक्षर दबाएँ, या भेजें</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } ने सुराग लिया
# en c00fc08b
news-letter-hint = { $name } ने हिंट लिया: { $guess }
# en 74031b17
credit-found = सही अंदाज़े – { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] { $count } हिंट लिया
       *[other] { $count } हिंट लिए
    }
# en f9233312
credit-setter = ग्रुप को हराया
# en a7a8af5d
credit-others = और { $count } खिलाड़ी
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } ने मौका खर्च करने के बाद खेल छोड़ा, इसलिए यह उनकी हार गिनी जाएगी।
       *[solo] आपने मौका खर्च करने के बाद खेल छोड़ा, इसलिए यह हार गिनी जाएगी।
    }
# en 10efa7fe
ending-withdrawn = यह खेल रद्द: जिसने शब्द दिया था, उसने वापस ले लिया।
# en d68919e3
points = { $points } पॉइंट
# en e30d6e9f
aside-solo = ⏸ यह खेल मैंने अभी रोक रखा है। /play से यह वापस आ जाएगा।
# en 09cf1967
aside-other = ⏸ { $title }: यह खेल मैंने अभी रोक रखा है।
# en e6db558a
progress-complete = 🏆 { $category }: आपने सारे { $total } शब्द बूझ लिए!
# en 2ea32f31
progress-category = { $category }: { $total } में से { $found } बूझे
# en 02701184
progress-best = 🔥 लगातार { $streak } जीत, आपका नया रिकॉर्ड!
# en c1a599a1
progress-streak = 🔥 लगातार { $streak } जीत। आपका रिकॉर्ड { $best } है।
# en 780be37c
progress-to-beat = लगातार { $best } जीत का रिकॉर्ड तोड़ना है।
# en dfce81ba
progress-wins = { $games ->
        [1] आपकी पहली जीत!
       *[other] अब तक { $games } में से { $wins } में आपकी जीत हुई।
    }
# en 27694aa4
board-missed = चूक: { $guesses }
# en 370d8355
board-attempts = बचे मौके: { $left }/{ $total }
# en b486206a
board-attempts-each = हर एक के मौके: { $left }/{ $total }
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ { $guess } नहीं है
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 यह रहा सुराग
# en 67fc49ac
toast-letter-hint = 💡 शब्द में { $guess } है
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 आप सब जीत गए! शब्द था { $word }।
       *[solo] 🎉 जीत आपकी! शब्द था { $word }।
    }
# en cb7a7bfb
ending-lost = 💀 इस बार हार हुई। शब्द था { $word }।
# en 4736a4e9
ending-given-up = खेल खत्म। शब्द था { $word }।
# en 3f669ff3
ending-expired = ⌛ खेल का समय निकल गया। शब्द था { $word }।
# en 7fa8b081
game-over = वह खेल खत्म हो चुका है।
# en e83ee774
repeated-letter = { $letter } पहले ही आज़माया जा चुका है।
# en 4180c80c
repeated-word = यह शब्द पहले ही आज़माया जा चुका है।
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] अकेली मात्रा या निशान कोई अक्षर नहीं है। उसे उसके अक्षर के साथ लिखें।
        [invisible] इसमें कोई न दिखने वाला निशान है। पेस्ट किए बिना फिर से लिखें।
       *[visible] “{ $character }” इस खेल की वर्णमाला ({ $language }) में नहीं है।
    }
# en 1b73a160
wrong-keyboard = यह “{ $character }” दूसरी वर्णमाला का है। अपना कीबोर्ड { $language } पर कर लें, या बटन दबाएँ।
# en 7318f365
ligature = खेल में { $character } के दो अक्षर गिने जाते हैं: { $letters }।
# en c29f25b2
wrong-length = एक अक्षर लिखें, या { $letters } अक्षर का पूरा शब्द।
# en 262936c4
hint-on-last-attempt = आखिरी मौके पर हिंट नहीं मिलता।
# en cfd3493a
hint-for-last-letter = आखिरी अक्षर के लिए हिंट नहीं मिलता।
# en 48db1be3
board-not-out = यह नए बोर्ड से पहले आया था, इसलिए गिना नहीं गया।
# en 801dbab1
button-play = ▶ खेलें
# en 79c35f8d
button-again = ▶ फिर खेलें
# en d96e6e1a
button-hint = 💡 हिंट (एक मौका कटेगा)
# en 7d6418b8
button-review = 🎓 खेल का रिव्यू
# en d8c672f5
button-change = विषय बदलें
# en c66f8ffc
button-more = और…
# en 607f5050
change-ask = अगले शब्द का लेवल या विषय चुनें।
# en 06d8f22c
more-ask = उस खेल के बारे में और:
# en f83983c3
tip-daily = 💡 रोज़ एक शब्द ऐसा आता है जो सबको मिलता है: /daily
# en 60844a5d
tip-duel = 💡 पाँच शब्दों पर दोस्त से मुकाबला करें: /duel
# en 6c329f96
tip-evil = 💡 मेरी बेईमानी देखनी है? /play evil
