# en 34244685
variant-evil = शैतान
# en 2de8c7f8
category-names =
    { $name ->
        [animals] जानवर
        [body] शरीर
        [clothing] कपड़े
        [countries] देश
        [food] खाना
        [home] घर
        [jobs] पेशे
        [music] संगीत
        [nature] कुदरत
        [phrases] बोलचाल
        [programming] प्रोग्रामिंग
        [school] स्कूल
        [sports] खेलकूद
        [transport] सवारी
        [actions] क्रियाएँ
        [art] कला
        [city] शहर
        [colors] रंग
        [drinks] ड्रिंक
        [family] परिवार
        [feelings] भावनाएँ
        [games] खेल
        [health] सेहत
        [kitchen] रसोई
        [numbers] गिनती
        [people] लोग
        [plants] पौधे
        [qualities] गुण
        [science] विज्ञान
        [shopping] खरीदारी
        [technology] तकनीक
        [time] समय
        [tools] औज़ार
        [travel] सफ़र
        [weather] मौसम
        [work] कामकाज
        [list] लिस्ट
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] आसान
        [medium] मीडियम
        [hard] मुश्किल
        [adaptive] ऑटो
       *[other] { $name }
    }
