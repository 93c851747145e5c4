# en 032507d1
mode-match = मैच
# en 84fa6b71
match-lobby =
    <b>मैच</b> · { $fewest } से { $most } खिलाड़ी
    { $rounds } राउंड, बारी-बारी से। अंदाज़ा सही तो बारी आपकी ही; चूक होने या { $seconds } सेकंड बीतने पर अगले की।
# en 62080674
match-round = राउंड { $round }/{ $rounds }
# en 361e31c0
match-turn = 👉 { $name }, आपकी बारी ({ $seconds } सेकंड)
# en 36084302
match-too-slow = { $name } का समय खत्म
# en e9cff10a
match-dropped = { $name } ने दो बारियाँ छोड़ीं, इसलिए मैच से बाहर
# en 0cf9f2e2
match-has-left = { $name } ने मैच छोड़ दिया
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } ने बूझ लिया। शब्द था { $word }।
        [lost] कोई नहीं बूझ पाया। शब्द था { $word }।
       *[other] राउंड बीच में ही रुक गया। शब्द था { $word }।
    }
# en 2a741fa5
match-podium = <b>मैच खत्म</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (मैच छोड़ा)
# en 580e8465
match-row-dropped = { $name } { $points } (बारी छोड़ने पर बाहर)
# en 55965dd8
match-cancelled = मैच रद्द हो गया।
# en 071d40aa
match-needs-group = मैच के लिए ग्रुप चाहिए। मुझे किसी ग्रुप में जोड़ें और वहाँ /match भेजें।
# en df69b6c7
match-not-started = मैच अभी शुरू नहीं हुआ।
# en 1933008c
match-join-first = पहले “जुड़ें” दबाएँ।
# en 548b6fdf
match-wait-your-turn = अभी आपकी बारी नहीं है।
# en 5084e61c
match-joined = अब आप मैच में हैं।
# en 86be753f
match-left = अब आप मैच से बाहर हैं।
# en 5bd57c7a
match-full = मैच में जगह नहीं है: ज़्यादा से ज़्यादा { $limit } खिलाड़ी।
# en 0dd20fa0
match-too-few = मैच के लिए कम से कम { $limit } खिलाड़ी चाहिए।
# en 96501328
match-exit-after-leaving = आप अब इस मैच में नहीं हैं, इसलिए इसे खत्म करना आपके हाथ में नहीं।
# en 8212873e
button-join = जुड़ें
# en e823df80
button-leave = छोड़ें
# en 93681abf
button-start = ▶ शुरू करें
