# en 064659d1
about-time-zone = इस चैट का दिन, हफ़्ता और महीना इसी से चलता है, और आज का शब्द भी।
# en 7dfd468c
time-zone-is = टाइम ज़ोन: <b>{ $zone }</b>, जहाँ अभी { $time } बजे हैं।
# en 5d7d7b82
time-zone-how = अंग्रेज़ी में किसी बड़े शहर का नाम, या UTC से फ़र्क लिखें: <code>/timezone{ $at } Kolkata</code>, <code>/timezone{ $at } UTC+5:30</code>। शहर चुनने पर डेलाइट सेविंग टाइम भी अपने आप लागू होता है।
# en 76d28a56
time-zone-unknown = मैं { $name } नाम का कोई टाइम ज़ोन नहीं जानता, इसलिए कुछ नहीं बदला।
# en 47353a2b
time-zone-several = इस नाम के कई टाइम ज़ोन हैं। आपका कौन-सा है?
# en dd517b88
time-zone-near = क्या आपका मतलब यह था?
# en 4ceb2217
setting-time-zone = टाइम ज़ोन
