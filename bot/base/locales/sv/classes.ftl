# en 2177ea9b
class-how = Skapa en klass genom att skicka klassens namn: <code>/class 7B</code>. Du får en länk till dina elever och kan ge dem läxor från dina listor (/lists) eller mina kurser. Elever går med via lärarens länk.
# en 51e4e02b
class-yours = <b>Dina klasser</b>
# en 71fcb8c2
class-size =
    { $count ->
        [one] { $count } elev
       *[other] { $count } elever
    }
# en 577baa70
class-link =
    Eleverna går med via den här länken, och det räcker att göra det en gång:
    { $link }
# en d17ededc
class-link-is-closed = Länken är stängd, så inga nya kan gå med.
# en 32cc2e42
class-is-archived = Klassen är arkiverad. Resultaten finns kvar, men ingen kan gå med eller göra läxor.
# en 8034ccc9
class-kept = Jag sparar varje läxa och dess resultat i ett år efter sista dagen. En klass som inte har haft någon läxa på ett år raderas.
# en f81cf64c
class-gone = Du har ingen sådan klass nu. /class visar dina klasser.
# en 9fe1ff7d
class-limit = Du undervisar { $limit } klasser, och fler går inte. Radera en först.
# en 0b8f7b9c
class-renew-ask = Vill du skapa en ny länk? Den gamla slutar fungera. Eleverna är kvar, och de du har tagit bort kan gå med via den nya.
# en e8735841
class-delete-ask = Vill du radera klassen med alla läxor och resultat, för alla lärare och elever? Det går inte att ångra.
# en c806c65e
class-deleted = Klassen är raderad.
# en 80323eb6
class-teachers-link =
    Skicka den här länken till den andra läraren och ingen annan. Den som öppnar den först ser alla namn och resultat och kan göra allt som du kan. Länken gäller i en vecka.
    { $link }
# en a294e6a1
class-new-teacher = { $name } undervisar nu klassen tillsammans med dig.
# en 9bd5b38a
class-not-for-pupils = Den länken är avsedd för en lärare, och du har varit elev i klassen.
# en 63137a66
class-link-closed = Den klasslänken fungerar inte längre. Be läraren om en ny.
# en 880f5bd2
class-full = Klassen är full: den har { $limit } elever. Jag har sagt till läraren.
# en a6c9ec8c
class-full-teacher = Någon kunde inte gå med, eftersom klassen har { $limit } elever och fler inte får plats. Ta bort en elev eller skapa en klass till.
# en 2ee04c42
class-too-many = Du är med i { $limit } klasser, och fler går inte. Lämna en först, under /class.
# en aad0cb49
class-too-many-teacher = Någon som redan är med i { $limit } klasser kunde inte gå med. Eleven måste lämna en av dem först.
# en 336f6e95
class-joined =
    🏫 Du har gått med i { $name }. Lärare: { $teachers }.
    Din lärare ser ditt namn och dina läxor, men inget annat som du spelar. Andra elever ser inget av det. Jag skickar nya läxor hit. Under /class ser du dem, och där kan du tysta eller lämna klassen.
# en 2ee44bbb
class-muted = Jag skickar inget till dig om den här klassen. Läxorna syns fortfarande under /class.
# en 66b2134b
class-unmuted = Jag säger till om nya läxor igen.
# en 9dc591ca
class-leave-ask = Vill du lämna { $name }? Läraren har kvar dina resultat i 90 dagar, och du får tillbaka dem om du går med igen.
# en 91efffc1
class-left = Du har lämnat { $name }.
# en 56d94e3e
class-removed = En lärare har tagit bort dig från { $name }.
# en 1f918de5
pupils-how = Tryck på någon för att ange det riktiga namnet eller ta bort personen.
# en f9cb69d6
pupil-name-ask = Skicka det riktiga namnet på { $title }, med högst 40 bokstäver.
# en 54005bca
pupil-name-timed-out = Jag har slutat vänta på namnet.
# en f6e3bdd6
pupil-remove-ask = Vill du ta bort eleven och radera resultaten? Eleven kan inte gå med igen förrän du förnyar länken.
# en b6df9dc5
teacher-remove-ask = Vill du ta bort läraren? Läraren kan då inte längre se klassen.
# en e6c59d72
pupil-gone = Personen är inte med i klassen längre.
# en 99e592d4
assign-which-class = Till vilken klass?
# en 12836420
assign-what = Vad ska de göra? Välj en lista, eller ett språk för att ta orden från språkkursen.
# en 4c4e3bed
assign-words =
    { $count ->
        [one] { $name } · { $count } ord
       *[other] { $name } · { $count } ord
    }
# en 3113be20
assign-part = Här finns { $total } ord, och en läxa kan ha högst { $limit }. Välj samma en gång till, så får de orden som står på tur.
# en 3f471af7
assign-rules = Försök: { $attempts }. Ledtrådar: { $clues }. Under /settings väljer du vad som gäller för nya läxor.
# en c43e1a06
assign-day = <b>Vilken dag ska läxan senast vara klar?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Eller välj bara en lektion i kategorin, nedanför dagarna.
# en b7acb515
assign-day-gone = Den dagen har redan varit. Välj igen under /class.
# en 44d68170
assign-limit = En klass kan ha högst { $limit } läxor. Ladda ner resultatboken och dra tillbaka några gamla.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Läxan är utlagd. Eleverna får den när de går med.
       *[other] ✅ Läxan är utlagd, och jag säger till eleverna.
    }
# en 70ef4e86
mode-homework = Läxa
# en b284b04b
homework-line =
    { $count ->
        [one] 📝 { $name } · { $count } ord · senast { $day }
       *[other] 📝 { $name } · { $count } ord · senast { $day }
    }
# en bdf1aab8
homework-again = { $name } (svåraste orden)
# en 48d1485b
homework-new = Ny läxa. Det är första omgången som räknas.
# en 15902463
homework-moved = Sista dagen har ändrats.
# en c6ce8ad2
homework-withdrawn = Läxan är tillbakadragen.
# en 7c8d3c66
homework-reminder = Den här ska vara klar i morgon.
# en 02145171
homework-study = <a href="{ $link }">Titta på orden först</a>
# en 9f07a6bb
homework-nothing = Inget att göra just nu.
# en c76fc0ff
homework-none = Klassen har inte haft någon läxa än.
# en 6aeda89b
homework-gone = Den läxan är inte öppen längre.
# en bc26af2d
homework-not-yours = Den läxan gäller inte dig, åtminstone inte längre. /class visar dina läxor.
# en 8a59c579
homework-handed-in = Det är ditt resultat, och din lärare har fått det. Fler omgångar räknas som övning.
# en f970a6c6
homework-handed-in-late = Det är ditt resultat, och din lärare har fått det, markerat som sent. Fler omgångar räknas som övning.
# en e848ace6
homework-finished = Klara: { $count } av { $total }
# en eb58f9b8
homework-withdraw-ask = Vill du dra tillbaka läxan? Resultaten raderas, och elever som inte är klara får besked.
# en 776456a4
mark-begun = har börjat
# en b005bbb7
mark-not-begun = har inte börjat
# en ea894756
mark-late = sent
# en 71e456c2
mark-second-try = andra omgången
# en ff57a36a
mark-practised = 🔁 har övat
# en 48cdf274
mark-not-reachable = 🚫 går inte att nå
# en b5880b4b
mark-left = har lämnat klassen
# en d134f93c
book-marks = Resultat
# en 0a41558c
book-words = Ord
# en e964cdbc
book-mark-labels = Elev, Senast, Ord, Totalt, Av, %, Sent, Anteckning
# en 55132cbd
book-word-columns = Ord, Ledtråd, Läxa, Missat, Spelat
# en a2c22d5c
forget-classes =
    { $count ->
        [one] Då raderas också { $count } klass som inte har någon annan lärare, med läxorna och alla elevers resultat.
       *[other] Då raderas också { $count } klasser som inte har någon annan lärare, med läxorna och alla elevers resultat.
    }
# en 20a524dd
forget-homework = I klasser som har en lärare till stängs läxorna från dina listor, men resultaten finns kvar.
# en ffdbff4c
button-assign = 📝 Ge läxa
# en 829a0d8d
button-assign-again = 📝 Ge dem i läxa igen
# en d93551f1
button-results = 📊 Resultat
# en 2ea50b8d
button-pupils = Elever
# en da30a2d4
button-mark-book = Resultatbok
# en 3aa5e3f5
button-today = I dag
# en 1c389d52
button-tomorrow = I morgon
# en 24fd74f3
button-earlier = ‹ Tidigare
# en d68e3d6a
button-later = Senare ›
# en 20e8271c
button-move-day = Byt dag
# en 6efee060
button-withdraw-homework = Dra tillbaka
# en 3c1ae01f
button-homework = ▶ Gör den nu
# en 1f1fc062
button-close-link = Stäng länken
# en a2f45230
button-open-link = Öppna länken
# en 997fd75b
button-renew-link = Förnya länken
# en 6728e836
button-add-teacher = Lägg till lärare
# en 7d1e3022
button-archive = Arkivera
# en f98452b7
button-unarchive = Återställ
# en f05fd9b3
button-delete-class = Radera
# en ba0988ae
button-real-name = Riktigt namn
# en abeda2c7
button-remove-member = Ta bort
# en 826cdbe7
button-mute = 🔕 Tysta
# en f99b00d4
button-unmute = 🔔 Sluta tysta
