# en 064659d1
about-time-zone = Την ακολουθούν η μέρα, η εβδομάδα και ο μήνας αυτής της συνομιλίας, όπως και η λέξη της ημέρας.
# en 7dfd468c
time-zone-is = Ζώνη ώρας: <b>{ $zone }</b>. Η ώρα εκεί είναι { $time }.
# en 5d7d7b82
time-zone-how = Γράψε μια μεγάλη πόλη ή τη διαφορά ώρας: <code>/timezone{ $at } Αθήνα</code>, <code>/timezone{ $at } UTC+2</code>. Η πόλη ακολουθεί και τη θερινή ώρα.
# en 76d28a56
time-zone-unknown = Δεν ξέρω ζώνη ώρας με το όνομα { $name }, οπότε δεν άλλαξε τίποτα.
# en 47353a2b
time-zone-several = Αυτό το όνομα ταιριάζει σε πολλές ζώνες ώρας. Ποια είναι η δική σου;
# en dd517b88
time-zone-near = Μήπως εννοείς αυτό;
# en 4ceb2217
setting-time-zone = Ζώνη ώρας
