# en 423aef38
mode-race = रेस
# en 07b2be4e
mode-duel = मुकाबला
# en 52138b49
aside-timed = इसकी घड़ी अब भी चल रही है।
# en 1bc4fa89
run-progress = शब्द { $number }/{ $total }
# en 80af3492
run-paused = { $count ->
        [one] { $count } शब्द बाकी है
       *[other] { $count } शब्द बाकी हैं
    }, जब मन हो तब खेलें।
# en 8f72879d
run-figures = { $solved } सही · { $misses } चूक
# en 41a78850
run-words = शब्द: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = सबको प्राइवेट चैट में { $count ->
        [one] एक ही शब्द मिलेगा
       *[other] एक जैसे { $count } शब्द मिलेंगे
    }। हर शब्द के मौके: { $attempts }। जो सबसे ज़्यादा बूझे, जीत उसकी; बराबरी पर कम चूक, फिर कम समय देखा जाएगा।
# en a00d3f5e
race-until = ⏱ { $length }, { $time } तक
# en e16128c3
race-nobody-yet = अभी कोई नहीं जुड़ा।
# en 160ed49a
race-running = एक रेस पहले से चल रही है।
# en fefad14a
race-wait = आपके शब्द पूरे हुए। रेस खत्म होने पर आपकी रैंक बताऊँगा।
# en b0725072
race-over = 🏁 <b>रेस खत्म</b>
# en 42c305fc
race-forfeited = { $name } ने फ़ैसले से पहले रेस रोक दी, इसलिए उन्हें कोई रैंक नहीं मिलेगी।
# en f8ba5d04
race-unplayed = 🏁 किसी का एक भी शब्द पूरा होने से पहले रेस खत्म हो गई।
# en 5e7ebe3e
race-place = रेस खत्म। आपकी रैंक: { $of } में से <b>{ $place }</b>
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ हो जाए एक मुकाबला? { $link }
# en 19bfd9d8
duel-forward = <i>इसे फ़ॉरवर्ड करें। जो दोस्त इसे पहले खोले, मुकाबला उसी से होगा।</i>
# en 74625f28
duel-rules = <i>आप दोनों को { $time } तक { $count ->
        [one] एक ही शब्द खेलना है
       *[other] एक जैसे { $count } शब्द खेलने हैं
    }। जो ज़्यादा बूझे, जीत उसकी; बराबरी पर कम चूक वाले की।</i>
# en e8375f34
duel-entered = ⚔️ आपका मुकाबला { $name } से है।
# en d0723bfb
duel-rematch = ⚔️ { $name } को एक और मुकाबला चाहिए।
# en 3a1e3bde
duel-wait = { $name } के शब्द पूरे होते ही मैं दोनों के नतीजे दिखाऊँगा।
# en c95607fc
duel-won = 🏆 आपने { $name } से मुकाबला जीत लिया!
# en 4bf1c795
duel-lost = ⚔️ मुकाबला { $name } ने जीता।
# en b5b12510
duel-drawn = 🤝 { $name } से आपका मुकाबला बराबर रहा।
# en 1583e258
duel-tally = अब तक के मुकाबले: आप { $wins }, { $name } { $losses }, बराबर { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ इस मुकाबले का कोई नतीजा नहीं है: एक खिलाड़ी ने खेला नहीं, या नाम वापस ले लिया।
# en 16e82e7a
autoplay-now-posts-race = हर बार एक रेस आएगी, जो अगली रेस तक खुली रहेगी।
# en c2a6191d
rating = रेटिंग: { $rating }
# en f0e1a96f
rating-provisional = रेटिंग: { $rating }, अभी पक्की नहीं
# en 515874bb
column-you = आप
# en fbd57563
run-over = यह खत्म हो चुका है, इसलिए इसका लिंक और बटन अब काम नहीं करते।
# en f266d351
run-done = इन शब्दों पर आपकी कोशिश हो चुकी है।
# en c1616c50
race-full = उस रेस में जगह नहीं है: ज़्यादा से ज़्यादा { $limit } खिलाड़ी।
# en ea6ae46c
race-length = रेस एक मिनट से एक दिन तक की हो सकती है: /race{ $at } 30m, /race{ $at } 1h या /race{ $at } 1d।
# en 9e570a85
race-none = यहाँ कोई रेस नहीं चल रही।
# en 9091a1a1
race-not-yours = यह रेस सिर्फ़ शुरू करने वाले या एडमिन ही खत्म कर सकते हैं।
# en f8ae1d53
race-end-by-button = मुझे पता नहीं चलता कि गुमनाम एडमिन रेस में हैं या नहीं। यह बटन दबाएँ।
# en 485668ca
race-needs-group = रेस के लिए ग्रुप चाहिए। किसी एक दोस्त से खेलने के लिए /duel भेजें।
# en 9f8f105c
duel-needs-private = मुकाबला मेरी प्राइवेट चैट से शुरू होता है। यहाँ सबके लिए /race{ $at } है।
# en 4fd4ae52
duel-share = हैंगमैन के पाँच शब्द, हो जाए मुकाबला?
# en 9a79cfda
duel-taken = वह मुकाबला किसी और ने ले लिया। अपना शुरू करने के लिए /duel भेजें।
# en f2ce3d75
duel-limit = आपके { $limit } मुकाबले खुले हैं, इससे ज़्यादा नहीं हो सकते। हर मुकाबला तीन दिन चलता है।
# en c9da6e12
duel-rival-gone = उस खिलाड़ी ने खेलना छोड़ दिया है। किसी और के लिए /duel से लिंक बनाएँ।
# en 80cda009
button-race = 🏁 रेस में जुड़ें
# en 727a2c0d
button-race-end = अभी खत्म करें
# en 3db3fb9a
button-rematch = ⚔️ फिर मुकाबला
