# en e5d911ad
forget-ask = { $name }، هل أمسح اسمك ونتائجك في كل المحادثات وألعابك وقوائمك والكلمات التي وضعتها؟ لا يمكن التراجع عن ذلك.
# en c1fcf736
forget-done = تم مسح بياناتك.
# en cc6c412c
forget-under-way = أمسح بياناتك الآن، وسأخبرك حين أنتهي.
# en da077fc5
forget-failed = عذرًا، حدث خطأ ولم أمسح كل بياناتك. أرسل /forgetme مرة أخرى من فضلك.
# en 096c22b5
forget-cancelled = لم أمسح شيئًا.
# en 43fd05af
forget-needs-person = أرسل /forgetme{ $at } من حسابك الشخصي.
# en 4fc2a4bb
button-forget = مسح بياناتي
# en a1d58d86
button-keep = الإبقاء عليها
