forget-ask = { $name }, shall I erase your name, your scores in every chat, your games, your lists and the words you have set? This cannot be undone.
forget-done = Done. I have erased your data.
forget-under-way = I am erasing your data, and will tell you when it is done.
forget-failed = Sorry, something went wrong, and I have not erased all your data. Please send /forgetme again.
forget-cancelled = Nothing was erased.
forget-needs-person = Send /forgetme{ $at } as yourself.
button-forget = Erase my data
button-keep = Keep it
