about-time-zone = This chat's day, week and month follow it, and so does the daily word.
time-zone-is = Time zone: <b>{ $zone }</b>, where it is { $time } now.
time-zone-how = Name a large city or an offset: <code>/timezone{ $at } Madrid</code>, <code>/timezone{ $at } UTC+2</code>. A city also follows summer time.
time-zone-unknown = I know no time zone called { $name }, so nothing has changed.
time-zone-several = That name fits several time zones. Which one is yours?
time-zone-near = Did you mean this?
setting-time-zone = Time zone
