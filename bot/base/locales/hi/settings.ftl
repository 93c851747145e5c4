# en 1843d602
settings-title =
    <b>सेटिंग</b>
    बदलाव अगले खेल से लागू होंगे।
# en 69631c66
about-language = मेरे मैसेज की भाषा। शब्द भी इसी में आएँगे, जब तक आप उनके लिए दूसरी न चुनें।
# en 98b77b49
about-word-language = सिर्फ़ शब्दों की भाषा, नई भाषा सीखने के लिए। मेरे मैसेज जैसे हैं वैसे रहेंगे।
# en 7db1b70c
about-clues = शब्द का सुराग कब दिखे। आम तौर पर यह दो मौके बचने पर मुफ़्त मिलता है, पर आसान खेलों और आपकी अपनी लिस्टों में शुरू से दिखता है।
# en a3d7e2f0
about-attempts = कितनी चूक पर हार हो।
# en b4689e84
about-difficulty = शब्द कितने मुश्किल हों। “ऑटो” आपके नतीजों के हिसाब से बदलता है, ताकि चार में से तीन बार जीत हो।
# en 78a5c030
about-category = शब्द किस बारे में हों।
# en 70c213b6
about-strict-accents = चालू होने पर é जैसे निशान वाले अक्षर का अलग बटन होता है, और वह सादे अक्षर से नहीं खुलता।
# en a6da0dec
about-starters = खेल कौन शुरू कर सकता है।
# en 1e666d15
about-typed-guesses = बंद होने पर सिर्फ़ बटन और /guess{ $at } गिने जाते हैं।
# en a7788bbd
about-cool-down = दो लोगों के अंदाज़ा लगाने के बाद, जिससे चूक हो या जो हिंट ले, उसे 5 सेकंड रुकना होता है।
# en 4bd89d3a
about-fair-share = एक खिलाड़ी खेल के आधे मौके ही खर्च कर सकता है। उसके बाद जब तक दूसरे खेल रहे हों, उसे रुकना होता है।
# en 6017e435
about-clean-words = चालू होने पर मैं गाली या गंदी बात वाला सीक्रेट शब्द या सुराग नहीं लेता, और ऐसा अंदाज़ा दिखाता भी नहीं।
# en 97de0fec
about-topics = खेल कहाँ शुरू हो सकते हैं। किसी टॉपिक को चुनने के लिए उसी में /settings{ $at } खोलें।
# en 7335e6a8
setting-word-language = शब्दों की भाषा
# en d88b9d33
setting-clues = सुराग
# en 57422549
setting-attempts = मौके
# en 0e59fb33
setting-difficulty = लेवल
# en 4ddf22d2
setting-category = विषय
# en 7f200403
setting-strict-accents = निशान वाले अक्षर अलग
# en 3621cc76
setting-starters = खेल कौन शुरू करे
# en 5ac60107
setting-typed-guesses = लिखे हुए अक्षर
# en 752e7383
setting-cool-down = छोटा ब्रेक
# en 05b28e75
setting-fair-share = सबका हिस्सा
# en 5fc0f3d2
setting-clean-words = साफ़ शब्द
# en 4f42b68f
setting-topics = टॉपिक
# en 5d8bb912
settings-saved = सेव हो गया
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] कोई भी
        [same] चैट वाली
        [on] चालू
        [off] बंद
        [everyone] सब
        [admins] एडमिन
        [nobody] कोई नहीं
        [none] कोई नहीं
        [all-topics] सारे
        [add-topic] यह टॉपिक जोड़ें
        [only-topic] सिर्फ़ यह टॉपिक
        [remove-topic] यह टॉपिक हटाएँ
        [send-list] लिस्ट भेजें
        [own-list] मेरी लिस्टों में से…
        [remove-list] लिस्ट हटाएँ
        [reset] हाँ, स्कोर मिटाएँ
        [with-autoplay] ऑटो-प्ले के साथ
        [board] बोर्ड
        [race] रेस
        [party] पार्टी
        [table] आज की टेबल
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] शब्द
        [rules] नियम
        [conduct] इजाज़त
        [time] समय
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] हमेशा की तरह
        [shown] शुरू से
        [late] आखिर में
        [hint] मौके के बदले
        [off] बंद
       *[other] { $name }
    }
