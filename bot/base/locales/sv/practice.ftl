# en eb1e48c1
mode-practice = Övning
# en c6b2b31e
alone-summary = Du löste <b>{ $solved }</b> av { $total }.
# en f5f7b69f
alone-missed = Du missade:
# en 26a7c1be
practice-changed = Några av orden försvann med sin lista. Skicka /practice för att öva på resten.
# en 38cc66ed
practice-empty = Det finns inget att öva på. Ord som du inte klarar eller behöver tips till kommer tillbaka här.
# en bbf9d123
practice-next = Inget att öva på just nu. Ditt nästa ord kommer { $when }.
# en baaab85f
private-only = Det kommandot fungerar i en privat chatt med mig. Skicka det där.
# en c083fb49
button-continue = ▶ Fortsätt
# en a4c66b04
button-retry = ▶ Ta dem igen
