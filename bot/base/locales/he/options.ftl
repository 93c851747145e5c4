# en 34244685
variant-evil = מרושע
# en 2de8c7f8
category-names =
    { $name ->
        [animals] חיות
        [body] גוף
        [clothing] בגדים
        [countries] מדינות
        [food] אוכל
        [home] בית
        [jobs] מקצועות
        [music] מוזיקה
        [nature] טבע
        [phrases] ביטויים
        [programming] תכנות
        [school] לימודים
        [sports] ספורט
        [transport] תחבורה
        [actions] פעולות
        [art] אמנות
        [city] עיר
        [colors] צבעים
        [drinks] משקאות
        [family] משפחה
        [feelings] רגשות
        [games] משחקים
        [health] בריאות
        [kitchen] מטבח
        [numbers] מספרים
        [people] אנשים
        [plants] צמחים
        [qualities] תכונות
        [science] מדע
        [shopping] קניות
        [technology] טכנולוגיה
        [time] זמן
        [tools] כלים
        [travel] טיולים
        [weather] מזג אוויר
        [work] עבודה
        [list] רשימה
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] קל
        [medium] בינוני
        [hard] קשה
        [adaptive] מותאם
       *[other] { $name }
    }
