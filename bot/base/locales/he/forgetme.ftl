# en e5d911ad
forget-ask = { $name }, למחוק את השם שלכם, את התוצאות בכל הצ׳אטים, את המשחקים, את הרשימות ואת המילים שקבעתם? אי אפשר לבטל את זה.
# en c1fcf736
forget-done = זהו. מחקתי את הנתונים שלכם.
# en cc6c412c
forget-under-way = אני מוחק את הנתונים שלכם, ואודיע כשאסיים.
# en da077fc5
forget-failed = סליחה, משהו השתבש ולא מחקתי את כל הנתונים שלכם. שלחו שוב /forgetme.
# en 096c22b5
forget-cancelled = שום דבר לא נמחק.
# en 43fd05af
forget-needs-person = שלחו /forgetme{ $at } מהחשבון האישי שלכם.
# en 4fc2a4bb
button-forget = למחוק את הנתונים
# en a1d58d86
button-keep = להשאיר
