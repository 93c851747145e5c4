# en 7debec24
about-podium = जिस हफ़्ते कम से कम तीन खेल हों, उसके तीन सबसे अच्छे खिलाड़ियों के नाम मैं सोमवार सुबह बिना आवाज़ के भेजता हूँ।
# en 1dc32345
about-reset = इस चैट के सारे स्कोर मिटा दूँ? ये वापस नहीं आएँगे।
# en f752ae3c
results-title-own = <b>आपके नतीजे</b>
# en e24c199e
results-title-chat = <b>स्कोरबोर्ड</b>
# en f9c7b78f
results-title-global = <b>दुनिया का स्कोरबोर्ड</b>
# en 32271bba
global-rules = <i>इसमें वही खिलाड़ी दिखते हैं जो खुद जुड़ें। खेल तभी गिना जाता है जब शब्द बॉट का हो, 6 मौके हों, विषय न चुना हो और सुराग शुरू से न दिखे।</i>
# en dc03a0ce
card-caption = इस चैट में { $name } के आँकड़े
# en dc53fd34
results-empty-chat = अभी किसी का खाता नहीं खुला। खेलने के लिए /play{ $at } भेजें।
# en 75ba4406
results-empty-last-week = पिछले हफ़्ते किसी का खाता नहीं खुला।
# en 047d1267
champions-none = अभी कोई चैंपियन नहीं है। हफ़्ते के आखिर में जिसके पॉइंट सबसे ज़्यादा, 👑 उसी का।
# en e18d13ef
champion-row = { $monday } वाला हफ़्ता: { $name } · { $points }
# en d3702806
podium-title = <b>पिछले हफ़्ते के टॉप 3</b>
# en 4d2d5a5a
podium-new-week = नया हफ़्ता शुरू! देखें इस बार ताज किसे मिलता है।
# en 34307b4b
results-empty-global = जुड़े हुए किसी खिलाड़ी का इस दौरान कोई गिना जाने वाला खेल नहीं है।
# en db640f57
results-own =
    जीत: { $wins }
    हार: { $losses }
    जीत का प्रतिशत: { $rate }%
    लगातार जीत: { $streak } (रिकॉर्ड { $best })
# en b1cabf86
results-points = पॉइंट: { $points }
# en f6e389fe
column-points = पॉइंट
# en 89945469
column-wins = जीत
# en c5f2e31f
column-losses = हार
# en a1add7f3
global-joined = अब आपका नाम दुनिया के स्कोरबोर्ड पर दिखेगा।
# en 2532ca01
global-joined-unscored = आपको जोड़ लिया है। गिना जाने वाला कोई खेल पूरा करते ही आपका नाम दिखने लगेगा।
# en 365c6b01
global-left = दुनिया के स्कोरबोर्ड से आपका नाम छिपा दिया है।
# en 34807555
card-empty = पहले यहाँ एक खेल पूरा करें।
# en 1e76bfeb
card-games = खेल
# en 41bcd466
card-rate = जीत का प्रतिशत
# en e4f7cc06
card-points = पॉइंट
# en 9d7612ea
card-rating = रेटिंग
# en 76e2d989
card-provisional = रेटिंग (पक्की नहीं)
# en 2bb4201c
card-streak = लगातार जीत
# en 5f2d59b0
card-best = रिकॉर्ड
# en 3f5221a6
card-misses = कितनी चूक, कितने खेल
# en a89f3c06
card-lost = हार
# en c5e19f2b
setting-podium = हफ़्ते के टॉप 3
# en 801eddd2
setting-reset = स्कोरबोर्ड साफ़ करें
# en a24139ba
scores-erased = स्कोर मिटा दिए गए।
# en dc199582
scores-being-erased = स्कोर मिटाए जा रहे हैं। कुछ सेकंड लगेंगे।
# en c207b889
button-global = 🌍 दुनिया
# en 1146aeac
button-chat = यह चैट
# en f7995a75
button-global-join = मेरा नाम दिखाएँ
# en 772a3751
button-global-leave = मेरा नाम छिपाएँ
# en 2450375b
button-card = 📊 मेरे आँकड़े
# en 1930c6b8
period-names =
    { $name ->
        [day] आज
        [week] हफ़्ता
        [month] महीना
        [all] अब तक
        [last-week] पिछला हफ़्ता
        [champions] चैंपियन
       *[other] { $name }
    }
# en 1a200a74
column-player = खिलाड़ी
# en ca907297
button-periods = कोई और समय…
