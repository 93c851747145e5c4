# en 448d1fc6
mode-daily = आज का शब्द
# en d315ded6
daily-streak = लगातार: { $days } दिन
# en 5f06220e
daily-done = आज की आपकी कोशिश हो चुकी। नया शब्द रोज़ रात बारह बजे आता है ({ $zone })।
# en 352d4d6b
daily-one-try = सारी भाषाएँ मिलाकर दिन में एक ही कोशिश मिलती है, और आज वाली { $language } में है।
# en 178612c4
daily-nobody = यहाँ अभी किसी ने इसे पूरा नहीं किया।
# en 08bf25f9
reminder = 🔔 आज का शब्द आपका इंतज़ार कर रहा है।
# en 33b8c088
reminder-last = हफ़्ते भर से कोई जवाब नहीं आया, इसलिए यह मेरा आखिरी रिमाइंडर है। फिर से चालू करने के लिए /settings भेजें।
# en 3be30ea6
reminder-zone = ये समय { $zone } के हिसाब से हैं। बदलने के लिए /timezone भेजें।
# en 874fe538
about-reminder = अगर आपने आज का शब्द न खेला हो, तो इस समय मैं बिना आवाज़ के याद दिलाता हूँ। हफ़्ते भर जवाब न मिले तो रुक जाता हूँ।
# en cbb987ad
daily-title = आज का हैंगमैन { $day }
# en 2127b66e
reminder-on = मैं { $time } बजे याद दिला दूँगा ({ $zone })।
# en e4997323
reminder-off = रिमाइंडर बंद है।
# en 929a2067
setting-reminder = रोज़ का रिमाइंडर
# en 51aebbc7
button-reminder = 🔔 याद दिलाएँ
# en 3324344f
button-reminder-stop = याद न दिलाएँ
# en 6c392d17
button-daily = आज का शब्द खेलें
