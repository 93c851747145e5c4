class-how = To make a class, send its name: <code>/class 7B</code>. You get a link for your pupils, and can set them homework from your /lists or from my courses. Pupils join by their teacher's link.
class-yours = <b>Your classes</b>
class-size =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
class-link =
    Pupils join once, by this link:
    { $link }
class-link-is-closed = Its link is closed, so nobody new can join.
class-is-archived = This class is archived. Its marks stay, and nobody can join or do homework.
class-kept = I keep each piece of homework and its marks for a year after it is due. A class that has had none for a year is deleted.
class-gone = You have no such class now. /class shows yours.
class-limit = You teach { $limit } classes, which is the limit. Delete one first.
class-renew-ask = Make a new link? The old one will stop working. Pupils stay, and anyone you removed can join by the new one.
class-delete-ask = Delete this class, with all its homework and marks, for every teacher and pupil? This cannot be undone.
class-deleted = The class is deleted.
class-teachers-link =
    Send this link to the other teacher, and to nobody else. Whoever opens it first sees every name and mark, and can do all that you can. It lasts a week.
    { $link }
class-new-teacher = { $name } now teaches this class with you.
class-not-for-pupils = That link is for a teacher, and you have been a pupil in that class.
class-link-closed = That link to a class no longer works. Ask the teacher for a new one.
class-full = That class is full: it has { $limit } pupils. I have told its teacher.
class-full-teacher = Somebody could not join, because the class has { $limit } pupils, which is the limit. Remove one, or make another class.
class-too-many = You are in { $limit } classes, which is the limit. Leave one first, in /class.
class-too-many-teacher = Somebody could not join, because they are in { $limit } classes already. They have to leave one first.
class-joined =
    🏫 You have joined { $name }. Teacher: { $teachers }.
    Your teacher sees your name and your homework, and nothing else that you play. Other pupils see neither. I will send you new homework here; /class shows it, and lets you mute or leave.
class-muted = I will send you nothing for this class. /class still shows its homework.
class-unmuted = I will tell you of new homework again.
class-leave-ask = Leave { $name }? Its teacher keeps your marks for 90 days, and they are still yours if you come back.
class-left = You have left { $name }.
class-removed = A teacher has taken you out of { $name }.
pupils-how = Tap somebody to give them their real name, or to remove them.
pupil-name-ask = Send me the real name of { $title }, in up to 40 letters.
pupil-name-timed-out = I have stopped waiting for the name.
pupil-remove-ask = Remove this pupil, and delete their marks? They cannot join again until you renew the link.
teacher-remove-ask = Remove this teacher? They will no longer see the class.
pupil-gone = They are no longer in this class.
assign-which-class = For which class?
assign-what = What shall they do? Choose a list, or a language for the words of its course.
assign-words =
    { $count ->
        [one] { $name } · { $count } word
       *[other] { $name } · { $count } words
    }
assign-part = It has { $total } words, and homework at most { $limit }. Assign it again for the next ones.
assign-rules = Attempts: { $attempts }. Clues: { $clues }. Your /settings set these for new homework.
assign-day = <b>Due by the end of which day?</b> ({ $zone })
assign-or-lesson = Or choose just one lesson of this topic, below the days.
assign-day-gone = That day has passed. Choose again, from /class.
assign-limit = A class holds { $limit } pieces of homework. Download its mark book, and withdraw some old ones.
assign-done =
    { $count ->
        [0] ✅ It is set. Pupils get it when they join.
       *[other] ✅ It is set, and I am telling the pupils.
    }
mode-homework = Homework
homework-line =
    { $count ->
        [one] 📝 { $name } · { $count } word · due { $day }
       *[other] 📝 { $name } · { $count } words · due { $day }
    }
homework-again = { $name } (hardest words)
homework-new = New homework. Your first try is your mark.
homework-moved = The due day has changed.
homework-withdrawn = This homework is withdrawn.
homework-reminder = This is due tomorrow.
homework-study = <a href="{ $link }">Look at the words first</a>
homework-nothing = Nothing to do just now.
homework-none = This class has had no homework yet.
homework-gone = That homework is no longer open.
homework-not-yours = That homework is not for you, or no longer is. /class shows yours.
homework-handed-in = That is your mark, and your teacher has it. Any more tries are practice.
homework-handed-in-late = That is your mark, and your teacher has it, marked late. Any more tries are practice.
homework-finished = Finished: { $count } of { $total }
homework-withdraw-ask = Withdraw this homework? Its marks will be deleted, and pupils who have not finished will be told.
mark-begun = begun
mark-not-begun = not begun
mark-late = late
mark-second-try = second try
mark-practised = 🔁 practised
mark-not-reachable = 🚫 not reachable
mark-left = left the class
book-marks = Marks
book-words = Words
book-mark-labels = Pupil, Due, Words, Total, Out of, %, Late, Note
book-word-columns = Word, Clue, Homework, Failed, Played
forget-classes =
    { $count ->
        [one] This also deletes { $count } class that has no other teacher, with its homework and every pupil's marks.
       *[other] This also deletes { $count } classes that have no other teacher, with their homework and every pupil's marks.
    }
forget-homework = In a class that has another teacher, homework from your lists closes, and its marks stay.
button-assign = 📝 Assign
button-assign-again = 📝 Assign these again
button-results = 📊 Results
button-pupils = Pupils
button-mark-book = Mark book
button-today = Today
button-tomorrow = Tomorrow
button-earlier = ‹ Earlier
button-later = Later ›
button-move-day = Move the day
button-withdraw-homework = Withdraw
button-homework = ▶ Do it now
button-close-link = Close the link
button-open-link = Open the link
button-renew-link = Renew the link
button-add-teacher = Add a teacher
button-archive = Archive
button-unarchive = Bring it back
button-delete-class = Delete
button-real-name = Real name
button-remove-member = Remove
button-mute = 🔕 Mute
button-unmute = 🔔 Unmute
