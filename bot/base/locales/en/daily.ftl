mode-daily = Daily word
daily-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
daily-done = That was your try for today. Each day's word comes at midnight ({ $zone }).
daily-one-try = There is one try a day for all languages, and today's is in { $language }.
daily-nobody = Nobody here has finished it yet.
reminder = 🔔 Today's word is waiting for you.
reminder-last = After a week with no answer, this is my last reminder. /settings turns them on again.
reminder-zone = These hours are in { $zone }. /timezone changes that.
about-reminder = At this hour I remind you of the daily word, without a sound, unless you have played it. I stop after a week with no answer.
daily-title = Daily hangman { $day }
reminder-on = I will remind you at { $time } ({ $zone }).
reminder-off = The reminder is off.
setting-reminder = Daily reminder
button-reminder = 🔔 Remind me
button-reminder-stop = Stop reminding me
button-daily = Play today's word
