mode-study = List
about-list = Choose the list that /play{ $at } list deals from, or send me a new one in private.
list-ask =
    Send me the list for { $title }: a word or phrase on each line, with a clue after a semicolon if you like.

    <i>volcano; A mountain that erupts
    desert; Very dry land</i>

    For a long list, upload a text or CSV file of up to 1 MB and 20,000 entries.
list-waiting = I am waiting for the word list for { $title }. Send it as text or as a file and save it, or send /cancel.
list-not-saved-yet = Nothing is saved until you tap “{ button-save }”.
list-preview-adding = To add to { $name }: { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
list-heading = 📚 { $name } · { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
list-save-first = Tap “{ button-save }” under the list, or send /cancel.
list-remove-ask =
    { $count ->
        [one] Remove this chat's list of { $count } word? It cannot be brought back.
       *[other] Remove this chat's list of { $count } words? It cannot be brought back.
    }
list-empty = I found no word that can be played.
list-not-fetched = I could not download that file.
list-unchanged = Nothing has changed. Send another list, or /cancel.
list-more-notes = … and { $count } more.
list-timed-out = I have stopped waiting for your list, and saved nothing. Send it again when you are ready.
list-withdrawn = { $name }, I have cancelled your request to send a word list.
list-choose-columns = How should the list begin? Each button shows a word, and then its clue.
list-alphabets-fit = Several alphabets fit its letters. I would use { $alphabet }; “{ button-list-alphabet }” has the others: { $others }
list-choose-alphabet = Which alphabet should it be played in?
list-saved = Saved: { list-heading }
list-link =
    Anyone with this link can play it through, and /report shows you how they did:
    { $link }
list-link-closed = Its link is closed.
list-how = /lists has all your lists. To use this one in a group, choose “{ setting-list }” in the group's /settings.
list-in-group = It is now the current list in { $title }. /lists has all your lists.
list-attached = 📚 { $name } is now this chat's list: /play{ $at } list. Its owner sees who missed which word.
list-detach-ask = Take { $name } ({ $count ->
        [one] { $count } word
       *[other] { $count } words
    }) out of this chat? Its owner keeps it.
list-delete-ask =
    { list-heading }
    Delete it, with its link and its results, here and in every group? This cannot be undone.
list-which = Which list? Add its name after the word “list”:
list-ended = 📚 That was the list's last word. The next game starts it again.
list-owner-sees = The list's owner sees your name and your results. /forgetme removes them.
list-full = { $name }, { $list } has recorded { $limit } players, which is its limit. You can play it, but its owner will not see your results.
list-name-ask = Send me the new name for { $title }.
list-name-waiting = I am waiting for the new name for { $title }. Send it as text, or send /cancel.
list-name-timed-out = I have stopped waiting for the list's new name.
lists-title = <b>Your lists</b>
lists-none = You have no list yet.
lists-how = To make one, send me a spreadsheet or a text file, or paste three or more lines: a word on each, with a clue if you like.
report-which = Which list?
report-title = 📊 Report on { $name }
report-empty = Nobody has played it yet.
report-word = { $word } · failed by { $failed } of { $count }
report-finished = Finished ({ $count }): { $names }
report-begun = Not yet ({ $count }): { $names }
report-cut = The file holds at most { $limit } results, so it leaves some players out.
report-full = This list has recorded { $limit } players, which is its limit. Anybody new is left out, and is told so. For them, save it again as a new list.
report-columns = Name, Word, Tries, Failed, Hints
list-not-text = That is not a text file or a workbook that I can read. Save it as .xlsx, CSV or plain text.
list-unknown-format = That is a web page, XML or data that I can't read as a list. Save it as .xlsx, CSV or plain text.
list-unpacks-too-big = That workbook unpacks to over { $megabytes } MB, or spans over a million cells. Copy the words to a new one.
list-too-big = That file is over the limit of { $megabytes } MB.
list-too-long = That list is over the limit of { $limit } entries.
line-is-heading = It looks like a heading.
line-in-other-alphabet = It does not fit the list's alphabet, and is played in another ({ $language }).
line-is-duplicate = It repeats line { $line }.
line-skipped = Line { $line } skipped: { $why }
line-taken = Line { $line } taken: { $why }
line-without-clue = Line { $line } taken without its clue: { $why }
assumed-encoding = I assumed that the file is in { $name }. If its accents look wrong, save it as UTF-8.
assumed-every-cell = I assumed that every cell is a word, and that none is a clue.
assumed-columns = I assumed that column { $word } has the words, and column { $clue } their clues.
assumed-not-chinese = Chinese characters cannot be guessed letter by letter, so I took the words from another column. “{ button-list-columns }” changes which.
assumed-sheet = I read the sheet “{ $name }”.
list-sheet-unread = I could not read the sheet “{ $name }”. { $why }
lists-busy = I am still reading another list, so I did not take this one. Send it again in a minute.
lists-in-a-group = Lists are made in my private chat. An admin chooses this chat's under “{ setting-list }” in /settings{ $at }.
list-none-here = There is no such list here. Send me one in private, or choose “{ setting-list }” in /settings{ $at }.
list-limit = You have { $limit } lists, which is the limit. Delete one in /lists, and then save this one.
list-paste-too-long = That paste is over the limit of { $limit } characters. Send it as a file.
list-superseded = A newer list has taken that one's place. Use the buttons under it.
list-gone = That list no longer exists.
list-closed = That list's owner has closed its link.
list-deleted = The list has been deleted.
setting-list = Own list
see-below = See my message below.
button-back = ‹ Back
button-save = Save
button-list-update = Update { $name }
button-list-other = Another way…
button-list-edit = ✏️ Edit words
button-undo = ↩ Undo
button-list-swap = ⇄ Swap
button-list-columns = Columns…
button-list-alphabet = Alphabet…
button-list-notes = Skipped lines
button-list-every-cell = Every cell is a word
button-list-no-clues = { $word } (no clues)
button-list-report = Report
button-list-action =
    { $name ->
        [add] Add words
        [rename] Rename
        [download] Download
        [close] Close the link
        [open] Open the link
        [delete] Delete
       *[other] { $name }
    }
button-word-action =
    { $name ->
        [respell] Change the word
        [remove] Remove the word
        [clue] Add a clue
        [reclue] Change the clue
        [unclue] Remove the clue
       *[other] { $name }
    }
list-doubt = I can read this list in more than one way. Which is right? Each button shows a word, and then its clue.
list-bad-date = Cell { $cell } holds a date that is out of range. Correct it, or format it as text.
list-no-such-part = The list has no such sheet, row or column.
line-is-no-entry = It is not one of the list's entries.
line-is-hidden = It is hidden in the sheet.
line-has-alternatives = It has alternatives, and I took the first.
line-and-more = (And { $count } more like it.)
list-is-like = It looks like a new version of your list { $name }. Updating that keeps its link and results; “{ button-save }” makes another list.
list-is-same = Your list { $name } has just these words already.
list-look-again = That list has changed meanwhile. Please look again.
list-removal-ask =
    { $count ->
        [one] This removes { $count } word from the list. Go ahead?
       *[other] This removes { $count } words from the list. Go ahead?
    }
list-saved-already = It is saved.
list-no-change = Nothing has changed.
list-undo-late = That is no longer the last change, so I have not undone it.
list-last-word = A list needs at least one word. To be rid of it, delete the list.
list-worn-out = A list can have had { $limit } words in all, with those removed. Save these as a new list.
list-tap-a-word = Tap a word to change or remove it.
words-changed = { $count } changed
words-added = { $count } added
words-removed = { $count } removed
word-ask = Send me the right spelling for { $title }. Its results stay with it.
word-waiting = I am waiting for the right spelling for { $title }. Send it as text, or send /cancel.
word-clue-ask = Send me the clue for { $title }.
word-clue-waiting = I am waiting for the clue for { $title }. Send it as text, or send /cancel.
word-timed-out = I have stopped waiting, and the word is as it was.
word-is-there = The list has that word already.
word-gone = That word is no longer in the list.
word-remove-ask = Remove { $word }? It leaves the report and everyone's practice too.
word-mended = ✏️ The list's owner has corrected this word, so it starts again.
words-alphabet = alphabet: { $name }
word-loses-clue = { $word } loses its clue
list-has-them = The list has all of these already.
list-borrows-clues =
    { $count ->
        [one] { $count } word has no clue, so it takes mine.
       *[other] { $count } words have no clue, so they take mine.
    }
list-translated = Translations ({ $language }) as clues: { $count } of { $total }.
list-translate-into = Which language shall the clues be in?
button-list-translate = Translations as clues
button-list-translate-other = Translate into another language
button-list-no-borrow = Leave them without clues
button-list-borrow = Add the bot's clues
