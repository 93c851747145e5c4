# en b32eb70c
unknown-command = यह कमांड मैं नहीं जानता। सारी कमांड /help में हैं।
# en 93d49ef0
try-again = फिर से कोशिश करें, या /cancel भेजें।
# en 6f529038
invitation-expired = यह लिंक पुराना हो गया है या इस्तेमाल हो चुका है। ग्रुप में नया माँगें।
# en a66fd93f
invitation-not-yours = यह लिंक किसी और के लिए है। ग्रुप में अपना लिंक माँगें।
# en ffbb951a
question-cancelled = रद्द कर दिया।
# en f56476a4
guess-again = अगर यह आपके खेल का अंदाज़ा था, तो फिर से भेजें।
# en 102d8bd1
exit-again = खेल छोड़ना हो तो /exit फिर से भेजें।
# en 50d7bfc2
cannot-take-that = मैं अक्षर, शब्द, शब्दों की लिस्ट और /help वाली कमांड समझता हूँ।
# en 800f6d20
done = हो गया
# en fc23b996
button-cancel = रद्द करें
# en 38368d09
or-choose = या अपनी किसी लिस्ट में से चुनें:
