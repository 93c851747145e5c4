# en 064659d1
about-time-zone = לפיו נקבעים היום, השבוע והחודש בצ׳אט הזה, וגם המילה היומית.
# en 7dfd468c
time-zone-is = אזור הזמן: <b>{ $zone }</b>, והשעה שם עכשיו { $time }.
# en 5d7d7b82
time-zone-how = כתבו שם של עיר גדולה או הפרש שעות: <code>/timezone{ $at } Madrid</code> או <code>/timezone{ $at } UTC+2</code>. עם עיר, גם שעון הקיץ מתעדכן.
# en 76d28a56
time-zone-unknown = אני לא מכיר אזור זמן בשם { $name }, ולכן שום דבר לא השתנה.
# en 47353a2b
time-zone-several = השם הזה מתאים לכמה אזורי זמן. איזה מהם שלכם?
# en dd517b88
time-zone-near = לזה התכוונתם?
# en 4ceb2217
setting-time-zone = אזור זמן
