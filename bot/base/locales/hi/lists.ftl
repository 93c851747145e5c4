# en e788e938
mode-study = लिस्ट
# en ece61d29
about-list = चुनें कि /play{ $at } list किस लिस्ट से शब्द दे, या मुझे प्राइवेट चैट में नई लिस्ट भेजें।
# en 12fe586d
list-ask =
    { $title } के लिए लिस्ट भेजें: हर लाइन में एक शब्द या छोटा वाक्य, और चाहें तो सेमीकोलन (;) के बाद उसका सुराग।

    <i>ज्वालामुखी; आग उगलने वाला पहाड़
    रेगिस्तान; बहुत सूखी ज़मीन</i>

    लिस्ट लंबी हो तो टेक्स्ट या CSV फ़ाइल भेजें, ज़्यादा से ज़्यादा 1 MB और 20,000 शब्दों की।
# en 42247d63
list-waiting = मुझे { $title } की लिस्ट का इंतज़ार है। उसे लिखकर या फ़ाइल में भेजें और सेव करें, या /cancel भेजें।
# en 36b63b1d
list-not-saved-yet = “{ button-save }” दबाने तक कुछ सेव नहीं होगा।
# en 3a4b3edc
list-preview-adding = { $name } में जोड़ने के लिए: { $count } शब्द
# en 5ff54e28
list-heading = 📚 { $name } · { $count } शब्द
# en 2b03b9d8
list-save-first = लिस्ट के नीचे “{ button-save }” दबाएँ, या /cancel भेजें।
# en c48adf0f
list-remove-ask =
    { $count ->
        [one] इस चैट की { $count } शब्द वाली लिस्ट हटा दूँ? यह वापस नहीं आएगी।
       *[other] इस चैट की { $count } शब्दों वाली लिस्ट हटा दूँ? यह वापस नहीं आएगी।
    }
# en 670b5db3
list-empty = मुझे खेलने लायक कोई शब्द नहीं मिला।
# en 4dc7f60d
list-not-fetched = मैं वह फ़ाइल डाउनलोड नहीं कर पाया।
# en 0c72220a
list-unchanged = कुछ नहीं बदला। दूसरी लिस्ट भेजें, या /cancel।
# en 5c22dcb5
list-more-notes = … और { $count } बाकी।
# en 041127cc
list-timed-out = मैंने आपकी लिस्ट का इंतज़ार बंद कर दिया है, और कुछ सेव नहीं किया। तैयार होने पर फिर भेज दें।
# en bbff1289
list-withdrawn = { $name }, लिस्ट भेजने की आपकी रिक्वेस्ट मैंने रद्द कर दी है।
# en fa584029
list-choose-columns = लिस्ट कैसे शुरू होनी चाहिए? हर बटन पर पहले शब्द है, फिर उसका सुराग।
# en b4fc7ba5
list-alphabets-fit = इसके अक्षर कई वर्णमालाओं में हैं। मैं { $alphabet } लूँगा; बाकी “{ button-list-alphabet }” में हैं: { $others }
# en b710fc7d
list-choose-alphabet = इसे किस वर्णमाला में खेलना है?
# en 837274d6
list-saved = सेव हो गई: { list-heading }
# en 11886cf6
list-link =
    इस लिंक से कोई भी पूरी लिस्ट खेल सकता है, और /report में आपको सबके नतीजे दिखेंगे:
    { $link }
# en a5250bb1
list-link-closed = इसका लिंक बंद है।
# en 3679a8b5
list-how = आपकी सारी लिस्टें /lists में हैं। इसे ग्रुप में खेलने के लिए ग्रुप की /settings में “{ setting-list }” चुनें।
# en 8eb6c35c
list-in-group = अब { $title } में यही लिस्ट चलेगी। आपकी सारी लिस्टें /lists में हैं।
# en ecf7056a
list-attached = 📚 अब इस चैट की लिस्ट { $name } है: /play{ $at } list। लिस्ट बनाने वाले को दिखेगा कि किससे किस शब्द में चूक हुई।
# en 8a40e2e2
list-detach-ask = { $name } ({ $count } शब्द) को इस चैट से हटा दूँ? बनाने वाले के पास यह बनी रहेगी।
# en b5fdd927
list-delete-ask =
    { list-heading }
    इसे लिंक और नतीजों समेत, यहाँ से और हर ग्रुप से मिटा दूँ? यह वापस नहीं आएगी।
# en 7e4cdfeb
list-which = कौन-सी लिस्ट? “list” के बाद उसका नाम लिखें:
# en 4468b8cc
list-ended = 📚 यह लिस्ट का आखिरी शब्द था। अगले खेल से लिस्ट फिर शुरू होगी।
# en e5880dfa
list-owner-sees = लिस्ट बनाने वाले को आपका नाम और नतीजे दिखते हैं। उन्हें हटाने के लिए /forgetme भेजें।
# en 401294b9
list-full = { $name }, { $list } में पूरे { $limit } खिलाड़ी दर्ज हो चुके हैं। आप इसे बेशक खेलें, पर बनाने वाले को आपके नतीजे नहीं दिखेंगे।
# en 80d86f23
list-name-ask = { $title } का नया नाम भेजें।
# en 4453e866
list-name-waiting = मुझे { $title } के नए नाम का इंतज़ार है। उसे लिखकर भेजें, या /cancel भेजें।
# en 1bbf30c2
list-name-timed-out = मैंने लिस्ट के नए नाम का इंतज़ार बंद कर दिया है।
# en 87dfb7f6
lists-title = <b>आपकी लिस्टें</b>
# en b94c3d27
lists-none = अभी आपकी कोई लिस्ट नहीं है।
# en 989fe331
lists-how = लिस्ट बनाने के लिए स्प्रेडशीट या टेक्स्ट फ़ाइल भेजें, या कम से कम तीन लाइनें पेस्ट करें: हर लाइन में एक शब्द, और चाहें तो उसका सुराग।
# en 60e2a609
report-which = कौन-सी लिस्ट?
# en 7d35d6be
report-title = 📊 { $name } की रिपोर्ट
# en b991ec4d
report-empty = इसे अभी किसी ने नहीं खेला।
# en f101d266
report-word = { $word } · { $count } में से { $failed } की चूक
# en 1d82c520
report-finished = पूरी की ({ $count }): { $names }
# en 701b725b
report-begun = अभी अधूरी ({ $count }): { $names }
# en 8758f814
report-cut = फ़ाइल में ज़्यादा से ज़्यादा { $limit } नतीजे आते हैं, इसलिए कुछ खिलाड़ी छूट गए हैं।
# en a1f49763
report-full = इस लिस्ट में पूरे { $limit } खिलाड़ी दर्ज हो चुके हैं। नए खिलाड़ी दर्ज नहीं होंगे, और उन्हें यह बता दिया जाएगा। उनके लिए इसे नई लिस्ट बनाकर सेव करें।
# en 2a45267b
report-columns = नाम, शब्द, कोशिशें, गलत, हिंट
# en 9decf3c3
list-not-text = यह ऐसी टेक्स्ट फ़ाइल या वर्कबुक नहीं है जिसे मैं पढ़ सकूँ। इसे .xlsx, CSV या सादे टेक्स्ट में सेव करें।
# en 5890f0a7
list-unknown-format = यह वेब पेज, XML या ऐसा डेटा है जिसे मैं लिस्ट की तरह नहीं पढ़ सकता। इसे .xlsx, CSV या सादे टेक्स्ट में सेव करें।
# en d86c952f
list-unpacks-too-big = यह वर्कबुक खुलने पर { $megabytes } MB से बड़ी है, या दस लाख से ज़्यादा सेल में फैली है। शब्दों को नई वर्कबुक में कॉपी करें।
# en dbbe044d
list-too-big = यह फ़ाइल { $megabytes } MB की सीमा से बड़ी है।
# en 1addeca5
list-too-long = यह लिस्ट { $limit } शब्दों की सीमा से लंबी है।
# en 2fdc826a
line-is-heading = यह हेडिंग लगती है।
# en cd361b96
line-in-other-alphabet = यह लिस्ट की वर्णमाला में नहीं आती, इसलिए दूसरी ({ $language }) में खेली जाएगी।
# en cfa624fb
line-is-duplicate = यही लाइन { $line } में भी है।
# en 420ffba6
line-skipped = लाइन { $line } छोड़ दी: { $why }
# en 26b6770d
line-taken = लाइन { $line } ले ली: { $why }
# en 5d074707
line-without-clue = लाइन { $line } बिना सुराग के ली: { $why }
# en 5e57d22e
assumed-encoding = मैंने माना है कि फ़ाइल { $name } में है। अक्षर या मात्राएँ गलत दिखें तो इसे UTF-8 में सेव करें।
# en 55071727
assumed-every-cell = मैंने माना है कि हर सेल में एक शब्द है, और सुराग किसी में नहीं।
# en 92250f4f
assumed-columns = मैंने माना है कि शब्द कॉलम { $word } में हैं और उनके सुराग कॉलम { $clue } में।
# en 38b5fc6b
assumed-not-chinese = चीनी लिपि को एक-एक अक्षर करके नहीं बूझ सकते, इसलिए मैंने शब्द दूसरे कॉलम से लिए हैं। बदलने के लिए “{ button-list-columns }” दबाएँ।
# en 7c636d8f
assumed-sheet = मैंने “{ $name }” शीट पढ़ी है।
# en 2588e1be
list-sheet-unread = मैं “{ $name }” शीट नहीं पढ़ पाया। { $why }
# en 56575978
lists-busy = मैं अभी दूसरी लिस्ट पढ़ रहा हूँ, इसलिए यह नहीं ली। एक मिनट बाद फिर भेजें।
# en 669e7bf4
lists-in-a-group = लिस्टें मेरी प्राइवेट चैट में बनती हैं। इस चैट की लिस्ट एडमिन /settings{ $at } में “{ setting-list }” से चुनते हैं।
# en fb7ac446
list-none-here = यहाँ ऐसी कोई लिस्ट नहीं है। मुझे प्राइवेट चैट में लिस्ट भेजें, या /settings{ $at } में “{ setting-list }” चुनें।
# en 6984b1bd
list-limit = आपकी { $limit } लिस्टें हैं, इससे ज़्यादा नहीं हो सकतीं। /lists में कोई एक मिटाएँ, फिर इसे सेव करें।
# en b02f9cd3
list-paste-too-long = यह टेक्स्ट { $limit } कैरेक्टर की सीमा से लंबा है। इसे फ़ाइल में भेजें।
# en edf2c0c8
list-superseded = उसकी जगह नई लिस्ट आ गई है। नई वाली के नीचे के बटन दबाएँ।
# en 5dc6a340
list-gone = वह लिस्ट अब नहीं है।
# en 6b24a0f2
list-closed = लिस्ट बनाने वाले ने उसका लिंक बंद कर दिया है।
# en 24c37c7d
list-deleted = लिस्ट मिटा दी गई।
# en 65e3a382
setting-list = अपनी लिस्ट
# en 612678f0
see-below = नीचे मेरा मैसेज देखें।
# en 9d6326b0
button-back = ‹ वापस
# en 1a743e3c
button-save = सेव करें
# en eacf4662
button-list-update = { $name } अपडेट करें
# en 16489ce8
button-list-other = दूसरा तरीका…
# en 2e820605
button-list-edit = ✏️ शब्द सुधारें
# en 84597250
button-undo = ↩ पहले जैसा
# en ad30d6d0
button-list-swap = ⇄ अदला-बदली
# en c1731eb8
button-list-columns = कॉलम…
# en 01385709
button-list-alphabet = वर्णमाला…
# en 37515f34
button-list-notes = छूटी लाइनें
# en d080ce4e
button-list-every-cell = हर सेल एक शब्द है
# en 087e6aa2
button-list-no-clues = { $word } (बिना सुराग)
# en 0902666c
button-list-report = रिपोर्ट
# en 3f716b40
button-list-action =
    { $name ->
        [add] शब्द जोड़ें
        [rename] नाम बदलें
        [download] डाउनलोड
        [close] लिंक बंद करें
        [open] लिंक चालू करें
        [delete] मिटाएँ
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] शब्द बदलें
        [remove] शब्द हटाएँ
        [clue] सुराग जोड़ें
        [reclue] सुराग बदलें
        [unclue] सुराग हटाएँ
       *[other] { $name }
    }
# en 464dc721
list-doubt = यह लिस्ट कई तरह से पढ़ी जा सकती है। सही कौन-सा है? हर बटन पर पहले शब्द है, फिर उसका सुराग।
# en 202f9a53
list-bad-date = सेल { $cell } की तारीख सीमा से बाहर है। उसे ठीक करें, या उसका फ़ॉर्मैट टेक्स्ट कर दें।
# en 5c1d6be8
list-no-such-part = लिस्ट में ऐसी कोई शीट, लाइन या कॉलम नहीं है।
# en b2c8e8b8
line-is-no-entry = यह लिस्ट के शब्दों में से नहीं है।
# en e400c124
line-is-hidden = यह शीट में छिपी हुई है।
# en c6cbd24b
line-has-alternatives = इसमें कई रूप दिए हैं, मैंने पहला लिया है।
# en b7603153
line-and-more = (ऐसी { $count } और।)
# en e9eec80c
list-is-like = यह आपकी लिस्ट { $name } का नया रूप लगती है। उसे अपडेट करने पर लिंक और नतीजे बने रहेंगे; “{ button-save }” से अलग लिस्ट बनेगी।
# en e4dbfe51
list-is-same = आपकी लिस्ट { $name } में पहले से ठीक यही शब्द हैं।
# en 66feaf53
list-look-again = इस बीच वह लिस्ट बदल गई है। एक बार फिर देख लें।
# en a01bba74
list-removal-ask =
    { $count ->
        [one] इससे लिस्ट का { $count } शब्द हट जाएगा। हटा दूँ?
       *[other] इससे लिस्ट के { $count } शब्द हट जाएँगे। हटा दूँ?
    }
# en 40c64f43
list-saved-already = यह सेव हो चुकी है।
# en b1c52520
list-no-change = कुछ नहीं बदला।
# en e2aac577
list-undo-late = उसके बाद और बदलाव हो चुके हैं, इसलिए मैंने उसे पहले जैसा नहीं किया।
# en 26886e55
list-last-word = लिस्ट में कम से कम एक शब्द चाहिए। यह भी न रखना हो तो लिस्ट ही मिटा दें।
# en a9fa92e6
list-worn-out = हटाए गए शब्द मिलाकर एक लिस्ट में कुल { $limit } शब्द ही आ सकते हैं। इन्हें नई लिस्ट में सेव करें।
# en 255a43c7
list-tap-a-word = किसी शब्द को बदलने या हटाने के लिए उसे दबाएँ।
# en c9fde244
words-changed =
    { $count ->
        [one] { $count } बदला
       *[other] { $count } बदले
    }
# en c9db6549
words-added =
    { $count ->
        [one] { $count } जुड़ा
       *[other] { $count } जुड़े
    }
# en 27bf9ef6
words-removed =
    { $count ->
        [one] { $count } हटा
       *[other] { $count } हटे
    }
# en 83750941
word-ask = { $title } की सही स्पेलिंग भेजें। इसके नतीजे बने रहेंगे।
# en 989f2cc0
word-waiting = मुझे { $title } की सही स्पेलिंग का इंतज़ार है। उसे लिखकर भेजें, या /cancel भेजें।
# en d977dc37
word-clue-ask = { $title } का सुराग भेजें।
# en 87498245
word-clue-waiting = मुझे { $title } के सुराग का इंतज़ार है। उसे लिखकर भेजें, या /cancel भेजें।
# en e46b03a3
word-timed-out = मैंने इंतज़ार बंद कर दिया है। शब्द जैसा था वैसा ही है।
# en 1916eed2
word-is-there = यह शब्द लिस्ट में पहले से है।
# en 3fbbaf5d
word-gone = वह शब्द अब लिस्ट में नहीं है।
# en 583d251c
word-remove-ask = { $word } हटा दूँ? यह रिपोर्ट से और सबकी प्रैक्टिस से भी हट जाएगा।
# en 5368c08f
word-mended = ✏️ लिस्ट बनाने वाले ने यह शब्द सुधारा है, इसलिए यह फिर से शुरू होगा।
# en f1fae65d
words-alphabet = वर्णमाला: { $name }
# en e899c09d
word-loses-clue = { $word } का सुराग हट जाएगा
# en ebf4937e
list-has-them = ये सब लिस्ट में पहले से हैं।
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] { $count } शब्द का सुराग नहीं है, इसलिए उसमें मेरा सुराग लगेगा।
       *[other] { $count } शब्दों के सुराग नहीं हैं, इसलिए उनमें मेरे सुराग लगेंगे।
    }
# en ba94fd69
list-translated = सुराग में अनुवाद ({ $language }): { $total } में से { $count }।
# en 6d5a1f1f
list-translate-into = सुराग किस भाषा में हों?
# en 11646f5f
button-list-translate = अनुवाद को सुराग बनाएँ
# en e983a469
button-list-translate-other = दूसरी भाषा में अनुवाद
# en 25615507
button-list-no-borrow = बिना सुराग रहने दें
# en 8eaf1244
button-list-borrow = बॉट के सुराग जोड़ें
