# en 7f0cb946
mode-secret = सीक्रेट शब्द
# en d8f191db
mode-challenge = चैलेंज
# en cbba135f
ending-benched = यह खेल रद्द: जिसने शब्द दिया था, उसे एडमिन ने बाहर बिठा दिया है।
# en 70c89ad3
ending-thrown-out = यह खेल रद्द: जिसने शब्द दिया था, वह अब ग्रुप में नहीं है।
# en b118e978
ending-unplayed = ⌛ यह शब्द किसी ने नहीं खेला, इसलिए यह राज़ ही रहेगा।
# en e4d997e8
secret-invitation = { $name }, अपना शब्द मुझे प्राइवेट चैट में भेजें। यह बटन { $minutes } मिनट तक सिर्फ़ आपके लिए है।
# en 207745a3
secret-exposed = यहाँ लिखा शब्द मैं नहीं लूँगा, क्योंकि वह सबको दिख गया होगा। कोई दूसरा चुनें।
# en 59c58e99
secret-needs-person = मैं गुमनाम एडमिन या चैनल को प्राइवेट मैसेज नहीं भेज सकता। /secret{ $at } अपने नाम से भेजें।
# en 387d3004
secret-ask =
    { $title } के लिए शब्द या छोटा वाक्य भेजें। सुराग देना हो तो दूसरी लाइन में लिखें:

    <i>गुलाब जामुन
    चाशनी में डूबी गोल मिठाई</i>
# en 6da68906
secret-would-replace = आपका शब्द { $word } वहाँ अभी कतार में है। नया शब्द उसकी जगह ले लेगा।
# en 0d94427a
secret-waiting = मुझे { $title } के लिए आपके शब्द का इंतज़ार है। उसे लिखकर भेजें, या /cancel भेजें।
# en b6827b6d
secret-started = मिल गया! { $title } में खेल शुरू हो गया है।
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] मिल गया! { $title } में एक खेल चल रहा है, उसके बाद आपके शब्द की बारी है।
        [one] मिल गया! { $title } में एक खेल चल रहा है, और आपसे आगे { $ahead } शब्द है।
       *[other] मिल गया! { $title } में एक खेल चल रहा है, और आपसे आगे { $ahead } शब्द हैं।
    }
# en ff942063
secret-replaced = कतार में { $word } की जगह अब यह रहेगा।
# en c3f560c3
secret-language = यह { $language } में खेला जाएगा, और बोर्ड पर यह लिखा होगा।
# en c5a90dd9
secret-unknown = यह मेरी डिक्शनरी में नहीं है, इसलिए स्पेलिंग देख लें। खेल हमेशा की तरह होगा, पर आपको पॉइंट नहीं मिलेंगे।
# en 720e90b8
secret-queue-full = वहाँ पहले से { $limit } शब्द कतार में हैं, इससे ज़्यादा नहीं हो सकते। हर खेल के साथ एक कम होता है।
# en 1064efbb
secret-taken-back = आपने { $word } वापस ले लिया है। यह नहीं खेला जाएगा।
# en 827ea9a4
secret-superseded = आपने { $word } की जगह नया शब्द दे दिया है।
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 { $title } ने आपका शब्द { $word } बूझ लिया।
        [lost] 💀 आपके शब्द { $word } ने { $title } को हरा दिया।
       *[other] { $title } में आपके शब्द { $word } का खेल बीच में ही खत्म हो गया।
    }
# en b6817156
secret-dropped = आपका शब्द { $word } नहीं खेला जाएगा। { $why }
# en 282f8283
secret-unplayed = आपका शब्द { $word } समय रहते किसी ने नहीं खेला। मैंने उसे दिखाया नहीं है, चाहें तो दोबारा दें।
# en aa702776
secret-withdrawn = { $name }, शब्द देने की आपकी रिक्वेस्ट मैंने रद्द कर दी है।
# en 3d72f62a
secret-withdrawn-here = { $name } ने अपना शब्द वापस ले लिया है।
# en fa2bc470
secret-timed-out = मैंने आपके शब्द का इंतज़ार बंद कर दिया है। तैयार होने पर /secret फिर से भेजें।
# en 9cfa2130
word-taken-already = आपका शब्द मुझे मिल चुका है, इसलिए मैंने इसका कुछ नहीं किया।
# en 862cdc05
how-to-add-clue = अगर यह सुराग है, तो “सुराग जोड़ें” दबाकर इसे फिर से भेजें।
# en f1f88746
how-to-withdraw = शब्द वापस लेना हो तो “{ button-withdraw }” दबाएँ।
# en 58361097
secret-clue-ask = अपने शब्द का सुराग भेजें।
# en 9f7b9137
secret-clue-waiting = मुझे आपके सुराग का इंतज़ार है। उसे लिखकर भेजें, या /cancel भेजें।
# en f3d405e5
secret-clue-timed-out = मैंने आपके सुराग का इंतज़ार बंद कर दिया है।
# en 4ba660eb
clue-added = आपके शब्द में सुराग जुड़ गया।
# en 93b6502c
challenge-ask = मुझे कोई शब्द या छोटा वाक्य भेजें, मैं आपके दोस्तों के लिए लिंक बना दूँगा। सुराग देना हो तो दूसरी लाइन में लिखें।
# en a896e475
challenge-waiting = मुझे आपके चैलेंज के शब्द का इंतज़ार है। उसे लिखकर भेजें, या /cancel भेजें।
# en 50e9a204
challenge-link =
    मेरा शब्द बूझो तो जानें! { $link }

    <i>इसे फ़ॉरवर्ड करें। हर दोस्त को हफ़्ते भर में एक कोशिश मिलेगी, और नतीजा मैं आपको बताऊँगा।</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } ने आपका शब्द { $word } बूझ लिया।
        [lost] आपके शब्द { $word } ने { $name } को हरा दिया।
       *[other] { $name } ने आपके शब्द { $word } पर हार मान ली।
    }
# en c257db2a
challenge-from = { $name } ने आपका शब्द खेला, और बदले में अपना शब्द भेजा है।
# en 13a2b209
challenge-sent = मैंने इसे { $name } को भी भेज दिया है।
# en 1bc34c93
challenge-not-sent = मैं इसे { $name } तक नहीं पहुँचा पाया, इसलिए खुद फ़ॉरवर्ड कर दें।
# en 564d80f5
challenge-limit = आपके { $limit } चैलेंज खुले हैं, इससे ज़्यादा नहीं हो सकते। हर चैलेंज एक हफ़्ते चलता है।
# en e54070fb
about-setters = सीक्रेट शब्द कौन दे सकता है।
# en 553744e0
challenge-share = मेरा शब्द बूझो तो जानें!
# en c2275e1f
challenge-expired = उस चैलेंज का समय निकल गया।
# en 5fd1975d
challenge-own = यह तो आपका ही शब्द है। लिंक किसी दोस्त को भेजें।
# en 78ccf54b
challenge-tried = उस शब्द पर आपकी कोशिश हो चुकी है।
# en e5b9e378
secret-too-short = शब्द में कम से कम { $limit } अक्षर चाहिए।
# en 31dee788
secret-too-long = इसमें { $length } कैरेक्टर हैं, और सीमा { $limit } की है।
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] इसमें कोई मात्रा या निशान अपने से पहले वाले अक्षर पर नहीं लग सकता।
        [invisible] इसमें कोई न दिखने वाला निशान है। पेस्ट किए बिना फिर से लिखें।
       *[visible] “{ $character }” खेल में नहीं चलता। सिर्फ़ अक्षर, स्पेस, हाइफ़न और अपॉस्ट्रफ़ी लिखें।
    }
# en 5a98d873
secret-unknown-letter = अक्षर “{ $character }” अभी मेरी किसी वर्णमाला में नहीं है।
# en 5f6b3e1d
secret-unknown-script = “{ $character }” ऐसी लिपि ({ $script }) का है जिसमें मैं अभी नहीं खेल सकता।
# en c938191f
secret-is-chinese = “{ $character }” जैसे चीनी चिह्नों को एक-एक अक्षर करके नहीं बूझ सकते। शब्द को पिनयिन या काना में लिखें।
# en 73690378
secret-mixed-alphabets = “{ $character }” और बाकी अक्षर एक ही वर्णमाला के नहीं हैं।
# en a021c48e
clue-too-long = सुराग में { $length } कैरेक्टर हैं, और सीमा { $limit } की है।
# en 4a12ab07
clue-gives-word-away = सुराग में तो शब्द ही लिखा है।
# en 0c608b52
not-clean =
    { $part ->
        [clue] उस ग्रुप में सिर्फ़ साफ़ शब्द चलते हैं, और सुराग में एक गंदा शब्द है।
       *[word] उस ग्रुप में सिर्फ़ साफ़ शब्द चलते हैं, और इसमें एक गंदा शब्द है।
    }
# en e8dbc54e
secrets-are-off = उस ग्रुप में सीक्रेट शब्द बंद हैं।
# en 39023405
secret-gone = वह शब्द अब न कतार में है, न खेला जा रहा है।
# en db10bb60
no-word-of-yours = यहाँ कतार में आपका ऐसा कोई शब्द नहीं है।
# en bfe256ef
secret-already-playing = वह शब्द खेला जा रहा है। उसका खेल खत्म करने के लिए ग्रुप में /exit भेजें।
# en 1a8dbdcd
setter-cannot-guess = यह शब्द आपने ही दिया है, इसलिए आपका अंदाज़ा नहीं चलेगा।
# en abc0f92b
setting-setters = शब्द कौन दे
# en 2fc6f604
button-send-back = अपना शब्द भेजें
# en 98a61071
button-share = शेयर करें
# en 3cdc1bed
button-add-clue = सुराग जोड़ें
# en 36259df1
button-withdraw = वापस लें
# en 64e4bf77
button-secret = 🔒 { $name }: शब्द दें
