# en 810dc9fa
mode-lesson = पाठ
# en 4a1214f6
learn-which = आपको कौन-सी भाषा सीखनी है?
# en eb827b91
learn-level = कहाँ से शुरू करें?
# en 41651272
level-names =
    { $name ->
        [a1] बिल्कुल शुरू से
        [a2] थोड़ी-बहुत आती है
       *[b1] काम चल जाता है
    }
# en ef95e2e7
learn-topic = कोई विषय चुनें।
# en 7009d7c5
learn-lesson = कोई पाठ चुनें।
# en 4f184af9
learn-unknown = मेरे पास { $option } नाम का कोई कोर्स, लेवल या विषय नहीं है।
# en e1062d90
learn-own-language = इसी भाषा में तो मैं आपसे बात करता हूँ, इसलिए इसका अनुवाद नहीं दे सकता। मेरी भाषा बदलने के लिए /settings भेजें।
# en 8ab63f63
learn-due =
    { $count ->
        [one] { $count } शब्द की प्रैक्टिस बाकी है।
       *[other] { $count } शब्दों की प्रैक्टिस बाकी है।
    }
# en 82330025
learn-finished = 🏆 आपने इस कोर्स के सारे शब्द देख लिए। प्रैक्टिस से ये याद रहेंगे।
# en 5c2a7f71
learn-reminder = 🔔 अगला पाठ आपका इंतज़ार कर रहा है।
# en edaadf28
lesson-how = <i>ध्यान से देख लें। शुरू करते ही मैं इन्हें छिपा दूँगा और मतलब बताकर एक-एक शब्द पूछूँगा।</i>
# en 065897eb
lesson-unfinished = आपका एक पाठ अभी अधूरा है।
# en 69f01264
lesson-skipped = मान लिया कि ये आपको आते हैं। महीने भर बाद पूछूँगा।
# en d86331c1
lesson-gone = वह पाठ अब नहीं है। बाकी पाठ /learn में हैं।
# en 85e11f8d
lesson-limit = आपके { $limit } पाठ अधूरे हैं। पहले कोई एक पूरा करें।
# en 87a05f20
lesson-synonym = सुराग का एक मतलब यह भी है, इसलिए मौका नहीं कटा। पर मुझे दूसरा शब्द चाहिए।
# en 31681bef
lesson-not-that =
    { $count ->
        [one] यह नहीं। मेरे शब्द में { $count } अक्षर है।
       *[other] यह नहीं। मेरे शब्द में { $count } अक्षर हैं।
    }
# en 4b1b5614
lesson-accents = ✍️ अक्षरों पर लगे निशानों का ध्यान रखें।
# en 68616d6f
lesson-article = ✍️ आर्टिकल का ध्यान रखें।
# en 0e345c9f
lesson-summary = सही बताए: { $total } में से <b>{ $solved }</b>
# en b9d25287
lesson-not-yet = ये जल्दी ही फिर आएँगे:
# en 06c569d2
how-to-recall = <i>पूरा शब्द लिखें, या बटनों से एक-एक अक्षर चुनें।</i>
# en daf4d3e8
recall-sure = ✅ यह तो आपको आता था: { $word }।
# en b38a23c6
recall-shaky = 👍 आखिर बूझ ही लिया: { $word }।
# en 04755f14
recall-forgotten = 🔁 अभी पक्का नहीं हुआ: { $word }। यह फिर आएगा।
# en e5eb860e
recall-passed = यह फिर आएगा।
# en bbe6ec1d
progress-known =
    { $count ->
        [one] { $count } शब्द सीखा
       *[other] { $count } शब्द सीखे
    }
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 { $days } दिन
       *[other] 🔥 लगातार { $days } दिन
    }
# en 651ae95d
progress-row = { $name }: { $total } में से { $known }
# en a8ffe304
card-known = सीखे शब्द
# en cd2f5199
card-days = लगातार दिन
# en 3a7c2dd8
card-due = प्रैक्टिस बाकी
# en 68cbd7c0
card-by-level = लेवल और विषय के हिसाब से
# en 0e540994
setting-learning-reminder = पढ़ाई का रिमाइंडर
# en 2ba5377f
about-learning-reminder = अगर आपने उस दिन पढ़ाई न की हो, तो इस समय मैं बिना आवाज़ के कोर्स की याद दिलाता हूँ। हफ़्ते भर जवाब न मिले तो रुक जाता हूँ।
# en 187972f4
tip-learn = 💡 मैं आपको नई भाषा सिखा सकता हूँ, एक बार में आठ शब्द: /learn
# en 3487b536
button-start-lesson = ▶ शुरू करें
# en 7e43faa8
button-know-these = ये मुझे आते हैं
# en 2929b26f
button-pass = 🤷 पता नहीं
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 { $count } शब्द की प्रैक्टिस
       *[other] 🔁 { $count } शब्दों की प्रैक्टिस
    }
# en c7912b47
button-new-words = ▶ अगला पाठ
# en b5fdad25
button-topics = विषय
# en 194cd8b1
button-progress = 📈 कितना सीखा
# en 6a6b83a0
button-picture = तस्वीर में देखें
# en 5b525536
button-level = लेवल बदलें
# en 9fff22d4
button-languages = दूसरी भाषाएँ
