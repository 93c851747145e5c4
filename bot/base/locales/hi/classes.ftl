# en 2177ea9b
class-how = क्लास बनाने के लिए उसका नाम भेजें: <code>/class 7B</code>। आपको विद्यार्थियों के लिए एक लिंक मिलेगा। फिर उन्हें अपनी /lists से या मेरे कोर्स से होमवर्क दें। विद्यार्थी अपने टीचर के लिंक से जुड़ते हैं।
# en 51e4e02b
class-yours = <b>आपकी क्लासें</b>
# en 71fcb8c2
class-size = { $count } विद्यार्थी
# en 577baa70
class-link =
    विद्यार्थियों को बस एक बार इस लिंक से जुड़ना है:
    { $link }
# en d17ededc
class-link-is-closed = इसका लिंक बंद है, इसलिए कोई नया नहीं जुड़ सकता।
# en 32cc2e42
class-is-archived = यह क्लास आर्काइव में है। इसके नंबर बने रहेंगे, पर अब कोई न जुड़ सकता है, न होमवर्क कर सकता है।
# en 8034ccc9
class-kept = हर होमवर्क और उसके नंबर मैं उसकी आखिरी तारीख के बाद एक साल तक रखता हूँ। जिस क्लास को साल भर होमवर्क न मिले, वह मिट जाती है।
# en f81cf64c
class-gone = अब आपकी ऐसी कोई क्लास नहीं है। अपनी क्लासें /class में देखें।
# en 9fe1ff7d
class-limit = आपकी { $limit } क्लासें हैं, इससे ज़्यादा नहीं हो सकतीं। पहले कोई एक मिटाएँ।
# en 0b8f7b9c
class-renew-ask = नया लिंक बनाऊँ? पुराना काम नहीं करेगा। विद्यार्थी बने रहेंगे, और जिन्हें आपने हटाया था वे नए लिंक से जुड़ सकेंगे।
# en e8735841
class-delete-ask = यह क्लास, इसका सारा होमवर्क और नंबर, सभी टीचरों और विद्यार्थियों के लिए मिटा दूँ? ये वापस नहीं आएँगे।
# en c806c65e
class-deleted = क्लास मिटा दी गई।
# en 80323eb6
class-teachers-link =
    यह लिंक सिर्फ़ दूसरे टीचर को भेजें, और किसी को नहीं। जो इसे पहले खोलेगा, उसे सारे नाम और नंबर दिखेंगे और आपके जैसे सारे अधिकार मिलेंगे। यह एक हफ़्ते चलेगा।
    { $link }
# en a294e6a1
class-new-teacher = अब आपके साथ { $name } भी इस क्लास में टीचर हैं।
# en 9bd5b38a
class-not-for-pupils = यह लिंक टीचर के लिए है, और उस क्लास में आपका नाम विद्यार्थियों में रहा है।
# en 63137a66
class-link-closed = क्लास का यह लिंक अब काम नहीं करता। टीचर से नया माँगें।
# en 880f5bd2
class-full = वह क्लास भर चुकी है: उसमें { $limit } विद्यार्थी हैं। मैंने टीचर को बता दिया है।
# en a6c9ec8c
class-full-teacher = कोई जुड़ नहीं पाया, क्योंकि क्लास में पूरे { $limit } विद्यार्थी हो चुके हैं। किसी को हटाएँ, या दूसरी क्लास बनाएँ।
# en 2ee04c42
class-too-many = आप { $limit } क्लासों में हैं, इससे ज़्यादा नहीं हो सकतीं। पहले /class में जाकर कोई एक छोड़ें।
# en aad0cb49
class-too-many-teacher = कोई जुड़ नहीं पाया, क्योंकि वह पहले से { $limit } क्लासों में है। उसे पहले कोई एक छोड़नी होगी।
# en 336f6e95
class-joined =
    🏫 अब आप { $name } में हैं। टीचर: { $teachers }।
    टीचर को आपका नाम और होमवर्क दिखेगा, आपके बाकी खेल नहीं। दूसरे विद्यार्थियों को इनमें से कुछ नहीं दिखेगा। नया होमवर्क मैं यहीं भेजूँगा। उसे देखने, मैसेज म्यूट करने या क्लास छोड़ने के लिए /class भेजें।
# en 2ee44bbb
class-muted = इस क्लास का कोई मैसेज मैं आपको नहीं भेजूँगा। होमवर्क /class में दिखता रहेगा।
# en 66b2134b
class-unmuted = अब मैं फिर से नए होमवर्क की खबर दूँगा।
# en 9dc591ca
class-leave-ask = { $name } छोड़नी है? आपके नंबर 90 दिन तक टीचर के पास रहेंगे, और लौटने पर आपको वापस मिल जाएँगे।
# en 91efffc1
class-left = आपने { $name } छोड़ दी है।
# en 56d94e3e
class-removed = टीचर ने आपको { $name } से हटा दिया है।
# en 1f918de5
pupils-how = किसी का असली नाम लिखने या उन्हें हटाने के लिए उनका नाम दबाएँ।
# en f9cb69d6
pupil-name-ask = { $title } का असली नाम भेजें, ज़्यादा से ज़्यादा 40 अक्षरों में।
# en 54005bca
pupil-name-timed-out = मैंने नाम का इंतज़ार बंद कर दिया है।
# en f6e3bdd6
pupil-remove-ask = इस विद्यार्थी को हटाकर इनके नंबर मिटा दूँ? नया लिंक बनने तक ये दोबारा नहीं जुड़ सकेंगे।
# en b6df9dc5
teacher-remove-ask = इन टीचर को हटा दूँ? फिर इन्हें यह क्लास नहीं दिखेगी।
# en e6c59d72
pupil-gone = वे अब इस क्लास में नहीं हैं।
# en 99e592d4
assign-which-class = किस क्लास के लिए?
# en 12836420
assign-what = होमवर्क में क्या देना है? कोई लिस्ट चुनें, या कोर्स के शब्दों के लिए कोई भाषा।
# en 4c4e3bed
assign-words = { $name } · { $count } शब्द
# en 3113be20
assign-part = इसमें { $total } शब्द हैं, और एक होमवर्क में ज़्यादा से ज़्यादा { $limit } आते हैं। आगे के शब्दों के लिए इसे दोबारा दें।
# en 3f471af7
assign-rules = मौके: { $attempts }। सुराग: { $clues }। नए होमवर्क के लिए ये आपकी /settings से तय होते हैं।
# en c43e1a06
assign-day = <b>किस दिन के आखिर तक पूरा करना है?</b> ({ $zone })
# en b37f1305
assign-or-lesson = या इस विषय का सिर्फ़ एक पाठ चुनें। पाठ तारीखों के नीचे हैं।
# en b7acb515
assign-day-gone = वह दिन निकल चुका है। /class में जाकर फिर से चुनें।
# en 44d68170
assign-limit = एक क्लास में { $limit } होमवर्क ही रह सकते हैं। उसका रजिस्टर डाउनलोड करें और कुछ पुराने होमवर्क वापस ले लें।
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ होमवर्क दे दिया। विद्यार्थियों को जुड़ते ही मिल जाएगा।
       *[other] ✅ होमवर्क दे दिया। मैं विद्यार्थियों को बता रहा हूँ।
    }
# en 70ef4e86
mode-homework = होमवर्क
# en b284b04b
homework-line = 📝 { $name } · { $count } शब्द · { $day } तक
# en bdf1aab8
homework-again = { $name } (सबसे मुश्किल शब्द)
# en 48d1485b
homework-new = नया होमवर्क आया है। नंबर पहली कोशिश के ही मिलेंगे।
# en 15902463
homework-moved = आखिरी तारीख बदल गई है।
# en c6ce8ad2
homework-withdrawn = यह होमवर्क वापस ले लिया गया है।
# en 7c8d3c66
homework-reminder = इसे कल तक पूरा करना है।
# en 02145171
homework-study = <a href="{ $link }">पहले शब्द देख लें</a>
# en 9f07a6bb
homework-nothing = अभी करने को कुछ नहीं है।
# en c76fc0ff
homework-none = इस क्लास को अभी तक कोई होमवर्क नहीं मिला।
# en 6aeda89b
homework-gone = वह होमवर्क अब बंद हो चुका है।
# en bc26af2d
homework-not-yours = वह होमवर्क आपके लिए नहीं है, या अब नहीं रहा। अपना होमवर्क /class में देखें।
# en 8a59c579
homework-handed-in = यही आपके नंबर हैं, और ये टीचर तक पहुँच गए। आगे की कोशिशें सिर्फ़ प्रैक्टिस होंगी।
# en f970a6c6
homework-handed-in-late = यही आपके नंबर हैं, और ये “देर से” के निशान के साथ टीचर तक पहुँच गए। आगे की कोशिशें सिर्फ़ प्रैक्टिस होंगी।
# en e848ace6
homework-finished = पूरा किया: { $total } में से { $count } ने
# en eb58f9b8
homework-withdraw-ask = यह होमवर्क वापस ले लूँ? इसके नंबर मिट जाएँगे, और जिन्होंने पूरा नहीं किया उन्हें बता दिया जाएगा।
# en 776456a4
mark-begun = शुरू किया
# en b005bbb7
mark-not-begun = शुरू नहीं किया
# en ea894756
mark-late = देर से
# en 71e456c2
mark-second-try = दूसरी कोशिश
# en ff57a36a
mark-practised = 🔁 प्रैक्टिस की
# en 48cdf274
mark-not-reachable = 🚫 मैसेज नहीं पहुँचता
# en b5880b4b
mark-left = क्लास छोड़ दी
# en d134f93c
book-marks = नंबर
# en 0a41558c
book-words = शब्द
# en e964cdbc
book-mark-labels = विद्यार्थी, आखिरी तारीख, शब्द, कुल नंबर, कितने में से, %, देर से, नोट
# en 55132cbd
book-word-columns = शब्द, सुराग, होमवर्क, गलत, खेला
# en a2c22d5c
forget-classes =
    { $count ->
        [one] आपकी { $count } क्लास में कोई और टीचर नहीं है, इसलिए वह भी होमवर्क और सबके नंबरों समेत मिट जाएगी।
       *[other] आपकी { $count } क्लासों में कोई और टीचर नहीं है, इसलिए वे भी होमवर्क और सबके नंबरों समेत मिट जाएँगी।
    }
# en 20a524dd
forget-homework = जिस क्लास में कोई और टीचर भी है, वहाँ आपकी लिस्टों का होमवर्क बंद हो जाएगा, पर नंबर बने रहेंगे।
# en ffdbff4c
button-assign = 📝 होमवर्क दें
# en 829a0d8d
button-assign-again = 📝 ये फिर से दें
# en d93551f1
button-results = 📊 नतीजे
# en 2ea50b8d
button-pupils = विद्यार्थी
# en da30a2d4
button-mark-book = रजिस्टर
# en 3aa5e3f5
button-today = आज
# en 1c389d52
button-tomorrow = कल
# en 24fd74f3
button-earlier = ‹ पहले
# en d68e3d6a
button-later = आगे ›
# en 20e8271c
button-move-day = तारीख बदलें
# en 6efee060
button-withdraw-homework = वापस लें
# en 3c1ae01f
button-homework = ▶ अभी करें
# en 1f1fc062
button-close-link = लिंक बंद करें
# en a2f45230
button-open-link = लिंक चालू करें
# en 997fd75b
button-renew-link = नया लिंक
# en 6728e836
button-add-teacher = टीचर जोड़ें
# en 7d1e3022
button-archive = आर्काइव करें
# en f98452b7
button-unarchive = वापस लाएँ
# en f05fd9b3
button-delete-class = मिटाएँ
# en ba0988ae
button-real-name = असली नाम
# en abeda2c7
button-remove-member = हटाएँ
# en 826cdbe7
button-mute = 🔕 म्यूट
# en f99b00d4
button-unmute = 🔔 अनम्यूट
