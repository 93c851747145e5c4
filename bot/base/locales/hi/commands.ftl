# en 046a98d3
command-play =
    { $where ->
        [private] शुरू करें या जारी रखें; <code>/play जानवर मुश्किल</code> या <code>/play evil</code> आज़माएँ
        [group] शुरू करें या जारी रखें
       *[menu] खेल शुरू करें, या बोर्ड वापस लाएँ
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] दोस्त को चैलेंज दें
        [group] अपना शब्द दें
       *[menu] दूसरों को बूझने के लिए शब्द दें
    }
# en a841db83
command-guess =
    { $where ->
        [group] अंदाज़ा लगाएँ
       *[menu] अक्षर या पूरे शब्द का अंदाज़ा लगाएँ
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] एक मौका कटेगा
        [group] हिंट लें
       *[menu] एक मौके के बदले सुराग या अक्षर लें
    }
# en 89689574
command-settings =
    { $where ->
        [private] भाषा वगैरह
        [group] एडमिन के लिए
       *[menu] भाषा, लेवल और बाकी सेटिंग
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] अपने आप शुरू होने वाले खेल (एडमिन)
       *[menu] अपने आप शुरू होने वाले खेल
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] चैट का टाइम ज़ोन (एडमिन)
       *[menu] इस चैट का टाइम ज़ोन चुनें
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] किसी को बाहर बिठाएँ (एडमिन)
       *[menu] किसी को यहाँ खेलने से रोकें
    }
# en 72649247
command-unbench =
    { $where ->
        [group] फिर से खेलने दें (एडमिन)
       *[menu] किसी को फिर से खेलने दें
    }
# en f14c269a
command-daily =
    { $where ->
        [private] आज का शब्द
        [group] आज का शब्द
       *[menu] आज का शब्द, सबके लिए एक
    }
# en f03497c4
command-match =
    { $where ->
        [group] बारी-बारी से खेलें
       *[menu] तीन राउंड, बारी-बारी से
    }
# en 24db923c
command-party =
    { $where ->
        [group] सबके लिए दस फटाफट शब्द
       *[menu] सबके लिए दस फटाफट शब्द
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] सबको एक जैसे शब्द, प्राइवेट चैट में
       *[menu] सबको एक जैसे पाँच शब्द, प्राइवेट चैट में
    }
# en 11053d64
command-duel =
    { $where ->
        [private] दोस्त से पाँच शब्दों का मुकाबला
       *[menu] दोस्त से पाँच शब्दों का मुकाबला
    }
# en 2313e867
command-review =
    { $where ->
        [private] आपने कैसा खेला
        [group] कोच की राय
       *[menu] देखें कि पिछला खेल कैसा खेला गया
    }
# en 433397d3
command-learn =
    { $where ->
        [private] नई भाषा सीखें
       *[menu] थोड़े-थोड़े शब्दों से नई भाषा सीखें
    }
# en 782617d7
command-practice =
    { $where ->
        [private] जिन शब्दों में चूक हुई, वे दोबारा
       *[menu] जिन शब्दों में चूक हुई, उन्हें फिर खेलें
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] आपके अपने शब्द
       *[menu] आपके अपने शब्दों की लिस्टें
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] क्लास और होमवर्क
       *[menu] आपकी क्लासें और होमवर्क
    }
# en 9150bc86
command-report =
    { $where ->
        [private] आपकी लिस्टों पर दूसरों के नतीजे
       *[menu] आपकी लिस्टों पर दूसरों के नतीजे
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] स्कोर
        [group] स्कोर
       *[menu] स्कोर देखें
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] हार मानें
        [group] खेल खत्म करें
       *[menu] खेल खत्म करें
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] अपना डेटा मिटाएँ
       *[menu] मेरा डेटा मिटाएँ
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] कैसे खेलें
    }
# en b957fb5d
bot-description = हैंगमैन खेलें, अकेले या पूरे ग्रुप के साथ। मैं एक शब्द सोचता हूँ, और आपको उसे एक-एक अक्षर करके बूझना है। मेरे पास रोज़ का एक शब्द, पार्टियाँ, भाषाओं के कोर्स और क्लास के लिए होमवर्क भी है।
# en aebac017
bot-short-description = हैंगमैन खेलें, अकेले या पूरे ग्रुप के साथ। रोज़ नया शब्द और भाषाओं के कोर्स भी।
