# en eb1e48c1
mode-practice = תרגול
# en c6b2b31e
alone-summary = פתרתם <b>{ $solved }</b> מתוך { $total }.
# en f5f7b69f
alone-missed = פספסתם:
# en 26a7c1be
practice-changed = חלק מהמילים האלה נמחקו עם הרשימה שלהן. שלחו /practice כדי לתרגל את השאר.
# en 38cc66ed
practice-empty = אין מה לתרגל. מילה שהפסדתם בה, או שנזקקתם בה לעזרה, תחזור לכאן.
# en bbf9d123
practice-next = אין מה לתרגל כרגע. המילה הבאה תגיע { $when }.
# en baaab85f
private-only = הפקודה הזאת מיועדת לצ׳אט הפרטי איתי. שלחו לי אותה שם.
# en c083fb49
button-continue = ▶ להמשיך
# en a4c66b04
button-retry = ▶ לנסות אותן שוב
