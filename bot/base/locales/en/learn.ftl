mode-lesson = Lesson
learn-which = Which language would you like to learn?
learn-level = Where shall we begin?
level-names =
    { $name ->
        [a1] I am new to it
        [a2] I know the basics
       *[b1] I can get by
    }
learn-topic = Choose a topic.
learn-lesson = Choose a lesson.
learn-unknown = I have no course, level or topic called { $option }.
learn-own-language = That is the language that I speak with you, so I can't translate it for you. /settings changes the one that I speak.
learn-due =
    { $count ->
        [one] { $count } word is due for practice.
       *[other] { $count } words are due for practice.
    }
learn-finished = 🏆 You have met all the words of this course. Practice will keep them fresh.
learn-reminder = 🔔 Your next lesson is waiting.
lesson-how = <i>Have a good look. When you start, I hide these and ask for each by its meaning.</i>
lesson-unfinished = You are in the middle of a lesson.
lesson-skipped = Counted as known. I will check in a month.
lesson-gone = That lesson is no longer there. /learn has the others.
lesson-limit = You have { $limit } lessons unfinished. Finish one first.
lesson-synonym = That is another sense of the clue, so it costs nothing. I am after a different word.
lesson-not-that =
    { $count ->
        [one] Not that one. Mine has { $count } letter.
       *[other] Not that one. Mine has { $count } letters.
    }
lesson-accents = ✍️ Mind the accents.
lesson-article = ✍️ Mind the article.
lesson-summary = You knew <b>{ $solved }</b> of { $total }.
lesson-not-yet = These will come back soon:
how-to-recall = <i>Type the whole word, or spell it with the keys.</i>
recall-sure = ✅ You knew it: { $word }.
recall-shaky = 👍 You got there: { $word }.
recall-forgotten = 🔁 Not yet: { $word }. It will come back.
recall-passed = It will come back.
progress-known =
    { $count ->
        [one] { $count } word known
       *[other] { $count } words known
    }
progress-days =
    { $days ->
        [one] 🔥 { $days } day
       *[other] 🔥 { $days } days in a row
    }
progress-row = { $name }: { $known } of { $total }
card-known = Words known
card-days = Days in a row
card-due = Due now
card-by-level = By level and topic
setting-learning-reminder = Learning reminder
about-learning-reminder = At this hour I remind you of your course, without a sound, unless you have studied that day. I stop after a week with no answer.
tip-learn = 💡 I can teach you another language, eight words at a time: /learn
button-start-lesson = ▶ Start
button-know-these = I know these
button-pass = 🤷 I don't know
button-practise =
    { $count ->
        [one] 🔁 Practise { $count } word
       *[other] 🔁 Practise { $count } words
    }
button-new-words = ▶ Next lesson
button-topics = Topics
button-progress = 📈 Progress
button-picture = As a picture
button-level = Change level
button-languages = Other languages
