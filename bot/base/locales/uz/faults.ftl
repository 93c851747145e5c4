# en eb8149c5
toast-fault = Xatolik yuz berdi. Qayta urinib koʻring.
# en 4d3950a7
message-fault = Kechirasiz, menda xatolik yuz berdi va hech narsa bajarilmadi. Qayta urinib koʻring. Takrorlanaversa, /exit{ $at } bu yerda qotib qolgan narsani tozalaydi.
# en ba35e3b6
damaged-game = Bu yerdagi oʻyin menda buzilib qoldi, uni bekor qilishga toʻgʻri keldi. Kechirasiz! /play{ $at } yangisini boshlaydi.
# en 6d005507
damaged-run = Poyga yoki boshqa koʻp soʻzli oʻyin menda buzilib qoldi va bekor qilindi. Kechirasiz!
# en 9e0f284a
damaged-runner = Poyga yoki boshqa koʻp soʻzli oʻyindagi ishtirokingiz menda buzilib qoldi, endi uni davom ettira olmaysiz. Kechirasiz! Topgan soʻzlaringiz hisobda qoladi.
# en eac27415
damaged-settings = Bu chatning ayrim sozlamalari menda buzilib, dastlabki holiga qaytdi. Kechirasiz! /settings{ $at } orqali koʻrib chiqing.
# en ad998335
damaged-question = Sizdan nima soʻraganimni unutib qoʻydim. Kechirasiz! Boshidan boshlang.
# en 756cfedc
banned =
    { $who ->
        [chat] Bot egasi bu chatni bloklagan. Faqat /forgetme{ $at } buyrugʻiga javob beraman.
       *[player] Bot egasi sizni bloklagan. Faqat /forgetme{ $at } buyrugʻiga javob beraman.
    }
# en 3949e425
damaged-list = { $name } roʻyxatingizdagi ayrim soʻzlar menda buzilib, yoʻqoldi. Kechirasiz! Ularni tiklash uchun roʻyxatni qayta yuboring.
