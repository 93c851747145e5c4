# en e5d911ad
forget-ask = { $name }, क्या मैं आपका नाम, हर चैट का आपका स्कोर, आपके खेल, आपकी लिस्टें और आपके दिए शब्द मिटा दूँ? ये वापस नहीं आएँगे।
# en c1fcf736
forget-done = हो गया। मैंने आपका डेटा मिटा दिया है।
# en cc6c412c
forget-under-way = मैं आपका डेटा मिटा रहा हूँ। पूरा होते ही बता दूँगा।
# en da077fc5
forget-failed = माफ़ कीजिए, कुछ गड़बड़ हो गई और आपका पूरा डेटा नहीं मिटा। /forgetme फिर से भेजें।
# en 096c22b5
forget-cancelled = कुछ नहीं मिटाया गया।
# en 43fd05af
forget-needs-person = /forgetme{ $at } अपने नाम से भेजें।
# en 4fc2a4bb
button-forget = मेरा डेटा मिटाएँ
# en a1d58d86
button-keep = रहने दें
