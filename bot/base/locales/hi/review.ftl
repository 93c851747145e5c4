# en 19c7b1ab
review-title = <b>परख</b> · { $word }
# en 97943716
review-unknown = यह शब्द मेरी डिक्शनरी में नहीं है, इसलिए मेरे पास इसके सही आँकड़े नहीं हैं।
# en f4af4e80
review-legend = <i>हर अंदाज़े के लिए: मेरे कितने शब्द तब भी मेल खाते थे, उसके सही होने का चांस, और तब का सबसे अच्छा अक्षर।</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] हुनर: ग्रुप के अंदाज़ों का चांस, सबसे अच्छे चांस का { $percent }% रहा।
       *[solo] हुनर: आपके अंदाज़ों का चांस, सबसे अच्छे चांस का { $percent }% रहा।
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] किस्मत ग्रुप के साथ थी: सही अंदाज़े उम्मीद से { $hits } ज़्यादा रहे।
       *[solo] किस्मत आपके साथ थी: सही अंदाज़े उम्मीद से { $hits } ज़्यादा रहे।
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] किस्मत ने ग्रुप का साथ नहीं दिया: सही अंदाज़े उम्मीद से { $hits } कम रहे।
       *[solo] किस्मत ने आपका साथ नहीं दिया: सही अंदाज़े उम्मीद से { $hits } कम रहे।
    }
# en d813236d
review-luck-even = किस्मत का खास हाथ नहीं रहा।
# en c01d3faa
review-luck-unfair = किस्मत का कोई हाथ नहीं था: मैं चकमा दे रहा था।
# en 1c4ba0b0
column-guess = चाल
# en 42467f2c
column-words = शब्द
# en e5c1467c
column-chance = चांस
# en 7984f377
column-best = बेस्ट
# en d12cae85
review-nothing = परखने के लिए ऐसा कोई पूरा खेल नहीं है जिसमें अंदाज़े लगे हों।
# en 89cb35bc
review-not-now = परख खेल खत्म होने के बाद होगी।
