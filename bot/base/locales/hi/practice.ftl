# en eb1e48c1
mode-practice = प्रैक्टिस
# en c6b2b31e
alone-summary = सही बूझे: { $total } में से <b>{ $solved }</b>
# en f5f7b69f
alone-missed = ये रह गए:
# en 26a7c1be
practice-changed = इनमें से कुछ शब्द अपनी लिस्ट के साथ हट गए हैं। बाकी के लिए /practice भेजें।
# en 38cc66ed
practice-empty = प्रैक्टिस के लिए कुछ नहीं है। जिस शब्द में हार हो या हिंट लेना पड़े, वह यहाँ फिर आता है।
# en bbf9d123
practice-next = अभी कुछ बाकी नहीं है। आपका अगला शब्द { $when } आएगा।
# en baaab85f
private-only = यह कमांड मेरी प्राइवेट चैट के लिए है। मुझे वहीं भेजें।
# en c083fb49
button-continue = ▶ जारी रखें
# en a4c66b04
button-retry = ▶ ये फिर खेलें
